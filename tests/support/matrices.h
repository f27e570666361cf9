#pragma once

#include "model/collision/matrix.h"

namespace b2scene::test {

/// Categories Kind0, Kind1, ... on bits from 0, with an irregular pattern of ticks.
Collision patternedMatrix(int categoryCount);

/// Sixteen categories whose names no language takes as they are, presets, and the groups "rag doll" and "class".
Collision awkwardMatrix();

/// A line for each filter: its name, a tab, and 1 or 0 for each filter that it does or does not collide with.
std::string verdictsOf(const Matrix& matrix);

}  // namespace b2scene::test
