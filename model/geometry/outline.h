#pragma once

#include <optional>
#include <span>

#include "model/base/vec2.h"

// An outline is a closed run of points; the last joins the first.
namespace b2scene {

using Outline = std::span<const Vec2>;

/// Box2D merges a polygon's points that are nearer than this.
constexpr double kWeldDistance = 0.0025;  // m

/// Twice the triangle's area; positive if the path turns left at b.
constexpr double turnAt(Vec2 a, Vec2 b, Vec2 c) {
    return cross(b - a, c - b);
}

/// Positive if the outline runs counter-clockwise.
double signedArea(Outline outline);
double meanEdgeLength(Outline outline);
bool encloses(Outline outline, Vec2 point);
Vec2 nearestOnSegment(Vec2 point, Vec2 from, Vec2 to);

/// Where the segment from a to b crosses or touches that from c to d.
std::optional<Vec2> meetingPoint(Vec2 a, Vec2 b, Vec2 c, Vec2 d);

/// Without the points that lie on a neighbour, or in line with both.
Points withoutIdlePoints(Outline outline);

/// A place where the outline crosses or touches itself.
std::optional<Vec2> findCrossing(Outline outline);

}  // namespace b2scene
