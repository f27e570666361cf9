#pragma once

#include "model/compile/definitions.h"

namespace b2scene {

/// Repairs what can be repaired without changing the meaning. The shape's numbers must be in range.
ShapeDefinition compileShape(const Shape& shape);

}  // namespace b2scene
