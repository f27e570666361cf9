#include "model/exchange/draft_filters.h"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

#include "model/collision/matrix.h"
#include "model/edit/collision/categories.h"
#include "model/scene/names.h"

namespace b2scene::exchange {
namespace {

constexpr std::size_t kMostImportedPresets = 200;  // more would bury the matrix
constexpr Filter kUnfiltered{1, kPlainBits};

/// The fixtures that have one category and mask.
using FixturesByFilter = std::map<Filter, std::vector<Fixture*>>;

FixturesByFilter sortByFilter(Draft& draft) {
    FixturesByFilter sorted;
    for (DraftBody& entry : draft.bodies) {
        for (Fixture& fixture : entry.body.fixtures) {
            const Filter filter{std::get<Bits>(*fixture.category), std::get<Bits>(*fixture.mask)};
            sorted[filter].push_back(&fixture);
            fixture.category.reset();
            fixture.mask.reset();
        }
    }
    return sorted;
}

/// That of most of the fixtures that have this bit alone.
Filter usualFilterOf(int bit, const FixturesByFilter& sorted) {
    Filter usual{Bits{1} << bit, kPlainBits};
    std::size_t mostFixtures = 0;
    for (const auto& [filter, fixtures] : sorted) {
        if (filter.category != usual.category || fixtures.size() <= mostFixtures) continue;
        usual.mask = filter.mask;
        mostFixtures = fixtures.size();
    }
    return usual;
}

Collision makeGrid(const FixturesByFilter& sorted, Names bitNames, NameSource& names) {
    bitNames.resize(kPlainBitCount);
    Bits used = 0;
    for (const auto& entry : sorted) used |= entry.first.category;

    Collision collision;
    std::vector<Filter> usual;
    for (int bit = 0; bit < kPlainBitCount; ++bit) {
        std::string name = bitNames[static_cast<std::size_t>(bit)];
        if (name.empty() && (used >> bit & 1U) == 0) continue;
        if (name.empty()) name = bit == 0 ? std::string(edit::kDefaultCategory) : concat("Bit", bit);
        collision.categories.push_back({names.like(name), bit});
        usual.push_back(usualFilterOf(bit, sorted));
    }
    for (std::size_t a = 0; a < usual.size(); ++a) {
        for (std::size_t b = a; b < usual.size(); ++b) {
            if (shouldCollide(usual[a], usual[b]))
                collision.pairs.push_back({collision.categories[a].name, collision.categories[b].name});
        }
    }
    return collision;
}

/// By name if each bit has one.
CategorySet setOf(Bits bits, const Matrix& grid) {
    Names names = grid.namesOf(bits);
    const bool complete = !names.empty() && std::cmp_equal(names.size(), std::popcount(bits));
    return complete ? CategorySet(std::move(names)) : bits;
}

Preset presetFor(const Filter& filter, const Matrix& grid, NameSource& names) {
    const bool touchesAll = filter.mask == kPlainBits;
    const std::string kind = filter.category == 0 ? "None" : join(grid.namesOf(filter.category), "_");
    return {names.like(concat(kind, "_vs_", touchesAll ? "all" : formatBits(filter.mask))),
            setOf(filter.category, grid), touchesAll ? AllCategories{} : setOf(filter.mask, grid)};
}

}  // namespace

Collision nameFilters(Draft& draft) {
    const FixturesByFilter sorted = sortByFilter(draft);
    if (sorted.size() == sorted.count(kUnfiltered) && std::ranges::all_of(draft.bitNames, &std::string::empty))
        return {};

    NameSource names([](const std::string& /*name*/) { return false; });
    Collision collision = makeGrid(sorted, draft.bitNames, names);
    const Matrix grid(collision);
    const std::span<const NamedFilter> categories = grid.categories();
    for (const auto& [filter, fixtures] : sorted) {
        if (const auto row = std::ranges::find(categories, filter, &NamedFilter::filter); row != categories.end()) {
            for (Fixture* fixture : fixtures) fixture->category = Names{row->name};
        } else if (collision.presets.size() < kMostImportedPresets) {
            collision.presets.push_back(presetFor(filter, grid, names));
            for (Fixture* fixture : fixtures) fixture->preset = collision.presets.back().name;
        } else {
            for (Fixture* fixture : fixtures) {
                fixture->category = filter.category;
                fixture->mask = filter.mask;
            }
            draft.notes.add(
                concat("Beyond ", kMostImportedPresets, " presets, fixtures keep their filters as raw bits"));
        }
    }
    if (!collision.presets.empty())
        draft.notes.add(
            "Some filters do not fit the matrix, so they keep their exact bits as presets. Tidy turns them into "
            "categories");
    return collision;
}

}  // namespace b2scene::exchange
