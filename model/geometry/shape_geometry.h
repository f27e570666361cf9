#pragma once

#include "model/geometry/bounds.h"
#include "model/scene/shape.h"

namespace b2scene {

/// Counter-clockwise from the lower left.
std::array<Vec2, 4> cornersOf(const Box& box);

/// The line around a shape or along it, with curves as short segments.
struct Contour {
    Points points;
    bool closed = true;
};
Contour contourOf(const Shape& shape);

Bounds boundsOf(const Shape& shape, const Pose& pose);

/// From a point in the body's frame; 0 inside a shape that has an area.
double distanceTo(const Shape& shape, Vec2 point);

}  // namespace b2scene
