#pragma once

#include "model/compile/definitions.h"

namespace b2scene {

/// Its numbers are in range, and it has a point.
PathDefinition compilePath(const BodyPath& path);

}  // namespace b2scene
