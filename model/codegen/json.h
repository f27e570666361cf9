#pragma once

#include <string>

#include "model/collision/matrix.h"

namespace b2scene::codegen {

/// Each filter with its bits and partners, and the named groups. It ends with a line break.
std::string matrixAsJson(const Matrix& matrix);

}  // namespace b2scene::codegen
