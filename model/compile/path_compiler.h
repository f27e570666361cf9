#pragma once

#include "model/compile/definitions.h"

namespace b2scene {

/// Its numbers are in range, and it has a point.
PathDefinition compilePath(const BodyPath& path);

/// The offsets that it stops at in one round, the start first.
Points stopsOf(const BodyPath& path);

}  // namespace b2scene
