#pragma once

#include "model/base/vec2.h"

// What an edit computes is rounded, so that files stay readable. What it leaves alone stays exact. A result that has
// overflowed is refused here, since no file could hold it.
namespace b2scene::edit {

/// To 0.1 mm.
double roundLength(double metres);
Vec2 roundLength(Vec2 metres);

/// To 0.01 degrees.
double roundAngle(double degrees);

/// For a value of any magnitude, such as a force.
double roundToDigits(double value, int significantDigits);

/// These round too, unless the result is the old value or its negative. Then they keep all of its digits.
void updateLength(double& value, double computed);
void updateLength(Vec2& value, Vec2 computed);
void updateAngle(double& value, double computed);
void updateRatio(double& value, double computed);

inline double snapToStep(double value, double step) {
    return std::round(value / step) * step;
}

}  // namespace b2scene::edit
