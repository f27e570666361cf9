#pragma once

#include <cstdint>
#include <map>
#include <span>

#include "model/base/flat_map.h"
#include "model/base/problem.h"
#include "model/compile/definitions.h"
#include "model/scene/scene.h"

namespace b2scene {

/// Box2D lists every two overlapping shapes before it filters them, and a pile takes time by the cube of its size.
constexpr std::size_t kMostPiledPairs = 2'000'000;
constexpr std::size_t kMostWideFilters = 8'192;

/// What only all bodies together can ask too much of: Box2D's broad phase, and the table of wide filters.
class WorldLoad {
public:
    /// Either may be null.
    void replace(const BodyDefinition* before, const BodyDefinition* after);

    /// `bodies` are those that were counted, by handle.
    void check(const Scene& scene, std::span<const std::shared_ptr<const BodyDefinition>> bodies, bool matrixIsWide,
               Problems& problems) const;

private:
    void addToPiles(const BodyDefinition& body);
    void takeFromPiles(const BodyDefinition& body);
    void checkPiles(const Scene& scene, std::span<const std::shared_ptr<const BodyDefinition>> bodies,
                    Problems& problems) const;

    FlatMap<std::size_t, std::uint32_t> piles_;  // how many shapes, by the hash of their place and size
    std::size_t piledPairs_ = 0;
    std::map<Filter, std::size_t> tabledFilters_;  // how many fixtures have each
};

}  // namespace b2scene
