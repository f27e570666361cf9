#pragma once

#include "model/compile/definitions.h"
#include "model/geometry/bounds.h"
#include "model/motion/image_size.h"
#include "model/scene/scene.h"

namespace b2scene::edit {

/// As Box2D would have it: no mass for a body that is not dynamic, or that has errors.
MassData massOf(const BodyDefinition& body);
MassData massOf(const Scene& scene, BodyId body);

/// Of two parts as one rigid whole. Their centres are in one frame.
MassData combineMasses(const MassData& a, const MassData& b);

/// Of the fixtures and images. For a body without any, its origin.
Bounds worldBoundsOf(const Body& body, const NaturalSize& naturalSize);

/// The side of the square that stands for an instance which places nothing, in metres.
constexpr double kPlaceholderSize = 1;

/// Of a body, a part of one, a backdrop, a joint or an instance. Empty for what has no place.
Bounds worldBoundsOf(const Scene& scene, const ItemRef& item, const NaturalSize& naturalSize);

/// Of the fixtures, in the body's own frame. For a body without any, its origin.
Bounds localBoundsOf(const Body& body);

}  // namespace b2scene::edit
