#pragma once

#include "model/play/run.h"

namespace b2scene {

/// Moves the scene's bodies to where the run has them at its cursor. A joint's length that followed from the old
/// positions is written down, so that a stretched spring keeps its length at rest.
Change keepPose(const Scene& scene, const Run& run);

}  // namespace b2scene
