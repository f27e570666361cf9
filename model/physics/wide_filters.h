#pragma once

#include <map>
#include <vector>

#include <box2d/b2_fixture.h>
#include <box2d/b2_world_callbacks.h>

#include "model/collision/filter.h"

namespace b2scene {

/// Fits filters of 64 bits into Box2D's 16. Mask 0xFFFF means all 64 categories, and any other mask excludes bits 16
/// and up. A filter that this cannot express is stored as a handle into a table: no category, and a mask in a set
/// range.
class WideFilters : public b2ContactFilter {
public:
    static constexpr std::uint16_t kFirstHandle = 0x5001;
    static constexpr std::size_t kMostHandles = 0x2000;

    /// For a world in which no bit above 15 is in use.
    static b2Filter plain(const Filter& filter);

    /// Throws std::length_error when the handles run out.
    b2Filter encode(const Filter& filter);
    Filter decode(const b2Filter& filter) const;

    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;

private:
    std::vector<Filter> table_;
    std::map<Filter, std::size_t> indexes_;
};

}  // namespace b2scene
