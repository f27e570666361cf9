#pragma once

#include "model/collision/matrix.h"

namespace b2scene::codegen {

/// The grid and the bits as lines of text, with one label for each of the matrix's filters.
Names drawMatrix(const Matrix& matrix, const Names& labels);

/// The filters' own names, each on one line.
Names plainLabels(const Matrix& matrix);

/// With as many digits as the matrix's highest bit needs, so that columns line up.
std::string alignedBits(const Matrix& matrix, Bits bits);

}  // namespace b2scene::codegen
