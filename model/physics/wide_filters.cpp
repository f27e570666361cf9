#include "model/physics/wide_filters.h"

#include <algorithm>
#include <span>
#include <stdexcept>

namespace b2scene {

using b2scene_filters_v1::kFirstHandle;

b2Filter WideFilters::plain(const Filter& filter) {
    b2Filter narrow;
    narrow.categoryBits = static_cast<std::uint16_t>(filter.category);
    narrow.maskBits = static_cast<std::uint16_t>(filter.mask);
    narrow.groupIndex = static_cast<std::int16_t>(filter.group);
    return narrow;
}

b2Filter WideFilters::encode(const Filter& filter) {
    const bool looksLikeHandle = filter.category == 0 && filter.mask - kFirstHandle < kMostHandles;
    if (!filter.usesWideBits() && filter.mask != kPlainBits && !looksLikeHandle) return plain(filter);

    const std::span entries(table_.entries, table_.size);
    const auto found = std::ranges::find_if(entries, [&filter](const auto& entry) {
        return entry.category == filter.category && entry.mask == filter.mask;
    });
    const auto index = static_cast<std::size_t>(found - entries.begin());
    if (index == kMostHandles)
        throw std::length_error(concat("More than ", kMostHandles, " different filters use bits above 15."));
    if (index == table_.size) table_.entries[table_.size++] = {filter.category, filter.mask};
    return plain({0, kFirstHandle + index, filter.group});
}

Filter WideFilters::decode(const b2Filter& filter) const {
    const std::size_t index = filter.maskBits - kFirstHandle;
    if (filter.categoryBits == 0 && index < table_.size)
        return {table_.entries[index].category, table_.entries[index].mask, filter.groupIndex};
    return {filter.categoryBits, filter.maskBits == kPlainBits ? kAllBits : filter.maskBits, filter.groupIndex};
}

bool WideFilters::ShouldCollide(b2Fixture* a, b2Fixture* b) {
    return shouldCollide(decode(a->GetFilterData()), decode(b->GetFilterData()));
}

}  // namespace b2scene
