#pragma once

#include <box2d/b2_fixture.h>
#include <box2d/b2_world_callbacks.h>

#include "model/collision/filter.h"
#include "model/physics/filter_table.h"

namespace b2scene {

using FilterTable = b2scene_filters_v1::Table;

/// Fits filters of 64 bits into Box2D's 16. Mask 0xFFFF means all 64 categories, and any other mask excludes bits 16
/// and up. A filter that this cannot express is stored as a handle into a table: no category, and a mask in a set
/// range.
class WideFilters : public b2ContactFilter {
public:
    static constexpr std::size_t kMostHandles = b2scene_filters_v1::kMostHandles;

    /// The table must outlive this.
    explicit WideFilters(FilterTable& table) : table_(table) {}

    /// For a world in which no bit above 15 is in use.
    static b2Filter plain(const Filter& filter);

    /// Throws std::length_error when the handles run out.
    b2Filter encode(const Filter& filter);
    Filter decode(const b2Filter& filter) const;

    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;

private:
    FilterTable& table_;
};

}  // namespace b2scene
