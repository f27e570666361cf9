#pragma once

#include "model/edit/selection.h"

namespace b2scene::edit {

/// Replaces the selected solid shapes of static bodies by chain loops around their union, on which nothing catches as
/// it does on the seams between tiles. Holes face inward. Shapes that differ in material, filter or tags are merged
/// apart. The first body of each kind takes its loops, and the pictures of those that have no
/// shape left, which then go. Selects the loops.
Edited mergeIntoLoops(const Scene& scene, const Selection& selection);

}  // namespace b2scene::edit
