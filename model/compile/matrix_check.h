#pragma once

#include "model/collision/matrix.h"
#include "model/compile/report.h"

namespace b2scene {

void checkMatrix(const Scene& scene, const Matrix& matrix, Problems& problems);
void checkFilter(const Fixture& fixture, const Matrix& matrix, const Report& report);

/// Those that layers give to what their map adds.
void checkLayerCategories(const Scene& scene, const Matrix& matrix, Problems& problems);

}  // namespace b2scene
