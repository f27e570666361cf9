#pragma once

#include <cstddef>

#include <box2d/box2d.h>

// For the library's own use. The loader shares Box2D's objects with the game, so both must see them alike.
namespace b2scene::detail {

/// Box2D as one source file sees it.
struct Box2DBuild {
    /// Tells the loader, which refuses to work if it was compiled with another.
    void announce() const;

    int motorJointType;  // 2.4.2 renumbered it, and no header names its release
    std::size_t bodyDataSize;
    std::size_t fixtureDataSize;
    std::size_t jointDataSize;
    int mostPolygonVertices;
    float lengthUnitsPerMeter;
};

static inline Box2DBuild box2DOfThisFile() {
    return {e_motorJoint,          sizeof(b2BodyUserData), sizeof(b2FixtureUserData), sizeof(b2JointUserData),
            b2_maxPolygonVertices, b2_lengthUnitsPerMeter};
}

[[maybe_unused]] static const bool kBox2DIsAnnounced = (box2DOfThisFile().announce(), true);

}  // namespace b2scene::detail
