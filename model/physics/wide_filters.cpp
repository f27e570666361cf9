#include "model/physics/wide_filters.h"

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
    b2Filter encoded = plain(filter);
    if (!b2scene_filters_v2::Encode({filter.category, filter.mask}, table_, encoded))
        throw std::length_error(concat("More than ", kMostHandles, " different filters use bits above 15."));
    return encoded;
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
