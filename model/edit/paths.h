#pragma once

#include "model/edit/selection.h"

// The paths of kinematic bodies. Points are given in the world.
namespace b2scene::edit {

/// Makes the body kinematic too. A path that it had keeps its speed, mode and wait. One that ends at its start is a
/// loop.
Change drawPath(const Scene& scene, BodyId body, const Points& points);

/// Throws Refusal if none of the selected bodies has one.
Change removePaths(const Scene& scene, const Selection& selection);

/// Removes the point that is within reach, or else inserts one on the stretch that is. Nothing if neither is.
std::optional<Change> togglePathPoint(const Scene& scene, BodyId body, Vec2 place, double reach);

/// The line that the body's origin follows, from its start. It has a path.
Points lineOfPath(const Body& body);

}  // namespace b2scene::edit
