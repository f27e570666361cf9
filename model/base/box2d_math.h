#pragma once

#include <box2d/b2_math.h>

#include "model/base/vec2.h"

namespace b2scene {

inline float toFloat(double value) {
    return static_cast<float>(value);
}
inline float toFloatRadians(double degrees) {
    return toFloat(toRadians(degrees));
}
inline b2Vec2 toBox2D(Vec2 v) {
    return {toFloat(v.x), toFloat(v.y)};
}
inline Vec2 fromBox2D(const b2Vec2& v) {
    return {v.x, v.y};
}
inline Pose fromBox2D(const b2Transform& frame) {
    return {fromBox2D(frame.p), {frame.q.c, frame.q.s}};
}

}  // namespace b2scene
