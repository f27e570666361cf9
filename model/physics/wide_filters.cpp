#include "model/physics/wide_filters.h"

#include <stdexcept>

namespace b2scene {

b2Filter WideFilters::plain(const Filter& filter) {
    b2Filter narrow;
    narrow.categoryBits = static_cast<std::uint16_t>(filter.category);
    narrow.maskBits = static_cast<std::uint16_t>(filter.mask);
    narrow.groupIndex = static_cast<std::int16_t>(filter.group);
    return narrow;
}

b2Filter WideFilters::encode(const Filter& filter) {
    const bool looksLikeHandle =
        filter.category == 0 && filter.mask >= kFirstHandle && filter.mask < kFirstHandle + kMostHandles;
    if (!filter.usesWideBits() && filter.mask != kPlainBits && !looksLikeHandle) return plain(filter);

    const Filter ungrouped{filter.category, filter.mask};
    if (!indexes_.contains(ungrouped)) {
        if (table_.size() == kMostHandles)
            throw std::length_error(concat("More than ", kMostHandles, " different filters use bits above 15."));
        indexes_[ungrouped] = table_.size();
        table_.push_back(ungrouped);
    }
    return plain({0, kFirstHandle + indexes_[ungrouped], filter.group});
}

Filter WideFilters::decode(const b2Filter& filter) const {
    const auto index = static_cast<std::size_t>(filter.maskBits - kFirstHandle);
    if (filter.categoryBits == 0 && index < table_.size())
        return {table_[index].category, table_[index].mask, filter.groupIndex};
    return {filter.categoryBits, filter.maskBits == kPlainBits ? kAllBits : filter.maskBits, filter.groupIndex};
}

bool WideFilters::ShouldCollide(b2Fixture* a, b2Fixture* b) {
    return shouldCollide(decode(a->GetFilterData()), decode(b->GetFilterData()));
}

}  // namespace b2scene
