#pragma once

#include "model/base/problem.h"
#include "model/collision/matrix.h"
#include "model/compile/definitions.h"
#include "model/scene/scene.h"

namespace b2scene {

/// Compiles as much as it can, so that a body with errors can still be drawn. Shapes that are the same as in `previous`
/// are not split again.
BodyDefinition compileBody(const Scene& scene, BodyId id, const Matrix& matrix, const BodyDefinition* previous,
                           Problems& problems);

}  // namespace b2scene
