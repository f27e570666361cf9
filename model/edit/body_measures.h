#pragma once

#include "model/geometry/bounds.h"
#include "model/scene/scene.h"

namespace b2scene::edit {

/// As Box2D would have it: no mass for a body that is not dynamic, or that has errors.
MassData massOf(const Scene& scene, BodyId body);

/// Of the fixtures, in the body's own frame. For a body without any, its origin.
Bounds localBoundsOf(const Body& body);

}  // namespace b2scene::edit
