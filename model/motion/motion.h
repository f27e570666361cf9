#pragma once

#include "model/geometry/affine.h"
#include "model/motion/image_size.h"
#include "model/scene/body.h"
#include "model/scene/instance.h"

// What a map of the plane does to each kind of value.
namespace b2scene::edit {

/// A body follows a motion with its position and angle as far as it can, and with its contents for the rest.
struct Motion {
    Affine map;       // of the world
    double turn = 0;  // degrees; the rotation in `map`, which may be more than a full turn

    double angleAfter(const Body& body) const { return (map.mirrors() ? -body.angle : body.angle) + turn; }
    /// What is left to do in the body's own frame.
    Affine within(const Body& body) const;

    /// These three are for a motion that keeps proportions.
    double scale() const { return std::sqrt(map.areaFactor()); }
    Motion inverse() const;
    /// An instance mirrors only left to right, so for any other mirror it turns by 180 degrees more.
    double extraTurnOfInstance() const;
};

/// From its prefab's frame to its scene's.
Motion motionOf(const SceneInstance& instance);

void applyMotion(Body& body, const Motion& motion, const NaturalSize& naturalSize = {});
/// The motion keeps proportions.
void applyMotion(SceneInstance& instance, const Motion& motion);

/// A circle keeps its share of the area. A box that is sheared becomes a polygon. A chain keeps its solid side.
void applyMap(Fixture& fixture, const Affine& map);
void applyMap(Image& image, const Affine& map, const NaturalSize& naturalSize = {});

/// Gives a fixture another kind of shape, and keeps the comments that stood at the old one.
void replaceShape(Fixture& fixture, Shape shape);

/// Swaps the solid side.
void reverseChain(Chain& chain);

}  // namespace b2scene::edit
