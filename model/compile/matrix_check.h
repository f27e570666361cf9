#pragma once

#include "model/collision/matrix.h"
#include "model/compile/report.h"

namespace b2scene {

/// If so, that one problem stands for every name that cannot be looked up.
inline bool isMatrixMissing(const Collision& collision) {
    return collision.link && !collision.link->failure.empty();
}

void checkMatrix(const Scene& scene, const Matrix& matrix, Problems& problems);
void checkFilter(const Fixture& fixture, const Matrix& matrix, const Report& report);

}  // namespace b2scene
