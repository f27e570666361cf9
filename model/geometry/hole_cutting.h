#pragma once

#include <vector>

#include "model/base/progress.h"
#include "model/base/vec2.h"

namespace b2scene {

/// Cuts shapes through their holes, into outlines that have none and together cover the same. Solids come with a
/// positive area and holes with a negative one, and no two meet. Each x is a multiple of a quarter, as in a trace.
std::vector<Points> cutThroughHoles(const std::vector<Points>& outlines, const Progress& progress = {});

}  // namespace b2scene
