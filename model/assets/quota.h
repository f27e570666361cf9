#pragma once

#include "model/assets/source_error.h"
#include "model/base/text.h"
#include "model/scene/limits.h"

namespace b2scene {

/// Counts one kind of item against its limit.
class Quota {
public:
    constexpr Quota(std::size_t most, std::string_view items) : most_(most), items_(items) {}

    /// Throws SourceError at `offset` once there are too many.
    void add(std::size_t count, std::size_t offset) {
        count_ += count;
        if (count_ > most_)
            throw SourceError(ProblemCode::OverLimit, offset, concat("There are more than ", most_, " ", items_, "."));
    }

private:
    std::size_t most_;
    std::string_view items_;
    std::size_t count_ = 0;
};

/// Stops an import at the place in its source where it passes a scene's limits, before it has filled the memory.
struct SceneQuotas {
    Quota bodies{kMostBodies, "bodies"};
    Quota joints{kMostJoints, "joints"};
    Quota fixtures{kMostFixtures, "fixtures"};
    Quota images{kMostImages, "images"};
    Quota points{kMostPoints, "points"};

    void addPolygon(std::size_t count, std::size_t offset) {
        Quota(kMostPolygonPoints, "points in one polygon").add(count, offset);
        points.add(count, offset);
    }
    void addChain(std::size_t count, std::size_t offset) {
        Quota(kMostChainPoints, "points in one chain").add(count, offset);
        points.add(count, offset);
    }
};

}  // namespace b2scene
