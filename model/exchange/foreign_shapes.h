#pragma once

#include <optional>

#include "model/scene/shape.h"

// What Box2D made of a list of points, as a scene's shape.
namespace b2scene::exchange {

/// The box from which SetAsBox makes exactly these corners in this order. Another order would change a run.
std::optional<Box> boxWithCorners(const Points& corners);

/// Box2D wraps a polygon's points in their convex hull. Nothing if they are that already.
std::optional<Points> hullIfConcave(const Points& points);

/// Box2D stores a loop as a chain that ends on its first point, with its own points for ghosts.
Chain closedIfLoop(Chain chain);

}  // namespace b2scene::exchange
