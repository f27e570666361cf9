#include "model/advice/filter_census.h"

#include <algorithm>

namespace b2scene {

void FilterCensus::replace(const BodyDefinition* before, const BodyDefinition* after) {
    // In this order, so that a body that only moved leaves the revision alone.
    if (after) count(*after, 1);
    if (before) count(*before, -1);
}

bool FilterCensus::hasPartner(const Filter& filter, BodyType type) const {
    return std::ranges::any_of(counts_.at(static_cast<std::size_t>(type)),
                               [&filter](const auto& entry) { return shouldCollide(filter, entry.first); });
}

void FilterCensus::count(const BodyDefinition& body, int step) {
    auto& counts = counts_.at(static_cast<std::size_t>(body.type));
    for (const FixtureDefinition& fixture : body.fixtures) {
        if (fixture.sensor && body.type != BodyType::Dynamic) continue;
        const auto [entry, isNew] = counts.try_emplace({fixture.filter.category, fixture.filter.mask}, 0);
        entry->second += step;
        if (isNew || entry->second == 0) ++revision_;
        if (entry->second == 0) counts.erase(entry);
    }
}

}  // namespace b2scene
