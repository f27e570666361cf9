#pragma once

#include <box2d/b2_math.h>

#include "model/base/vec2.h"

// Box2D's floats as a scene's doubles: with the fewest digits that become the same float again. 0.2F gives 0.2, not
// 0.20000000298023224.
namespace b2scene::exchange {

double shortest(float value);
Vec2 shortest(const b2Vec2& vector);
double shortestDegrees(float radians);

/// Keeps so many significant digits.
double withDigits(double value, int digits);

}  // namespace b2scene::exchange
