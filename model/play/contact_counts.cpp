#include "model/play/contact_counts.h"

#include <algorithm>
#include <bit>
#include <set>

#include "model/play/run.h"

namespace b2scene {
namespace {

Bits categoryInRun(const Run& run, FixtureRef fixture) {
    const CompiledScene& compiled = run.played().compiled();
    if (fixture.body == kBomb) return filterOf(*run.bomb(), compiled.matrix()).value_or(Filter{}).category;
    return compiled.body(fixture.body)->fixtures[fixture.index].filter.category;
}

std::set<std::pair<int, int>> cellsBetween(Bits first, Bits second) {
    std::set<std::pair<int, int>> cells;
    for (Bits a = first; a != 0; a &= a - 1) {
        for (Bits b = second; b != 0; b &= b - 1) cells.insert(std::minmax({std::countr_zero(a), std::countr_zero(b)}));
    }
    return cells;
}

}  // namespace

ContactCounts countContacts(const Run& run) {
    std::map<std::pair<Bits, Bits>, int> byFilter;
    for (const FixturePair& pair : run.recording().touchingAt(run.cursor()))
        ++byFilter[{categoryInRun(run, pair.a), categoryInRun(run, pair.b)}];
    ContactCounts counts;
    for (const auto& [categories, count] : byFilter) {
        for (const auto& cell : cellsBetween(categories.first, categories.second)) counts[cell] += count;
    }
    return counts;
}

}  // namespace b2scene
