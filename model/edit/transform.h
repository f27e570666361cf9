#pragma once

#include "model/edit/selection.h"
#include "model/geometry/bounds.h"
#include "model/motion/image_size.h"
#include "model/motion/motion.h"
#include "model/scene/scene_edit.h"

// These take any mix of bodies, fixtures, points, images, joints and instances, and work in the world's frame. Nothing
// moves twice, locked bodies stay, and joints adapt so that the scene still starts as it is drawn.
namespace b2scene::edit {

/// The direction of the mirror's line: Vertical swaps left and right.
enum class Axis { Vertical, Horizontal };

/// For edits that move several things, each in its own way. No joint may lie between two of those.
void transform(SceneEdit& edit, const Selection& selection, const Motion& motion, const NaturalSize& naturalSize = {});

Change move(const Scene& scene, const Selection& selection, Vec2 offset);

/// Counter-clockwise. Turning one body of a hinge poses it, and its limits stay.
Change rotate(const Scene& scene, const Selection& selection, Vec2 pivot, double degrees);

/// A negative factor mirrors too; zero is refused, and so are two sizes of factor for an instance.
Change scale(const Scene& scene, const Selection& selection, Vec2 pivot, Vec2 factors,
             const NaturalSize& naturalSize = {});

/// Limits, motors, gears, velocities, paths, conveyors and chain sides follow. So does a key's speed for a hinge with
/// limits, such as a flipper's; one for a wheel does not, so Right still drives to the right.
Change mirror(const Scene& scene, const Selection& selection, Axis axis, Vec2 pivot);

/// Empty if nothing in the selection has a place.
Bounds boundsOf(const Scene& scene, const Selection& selection, const NaturalSize& naturalSize = {});

}  // namespace b2scene::edit
