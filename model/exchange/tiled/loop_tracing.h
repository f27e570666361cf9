#pragma once

#include <compare>
#include <cstdint>

#include "model/base/vec2.h"

// From loose edges to the lines that they make.
namespace b2scene::tiled {

/// Whole numbers, so that the edges of neighbouring cells meet exactly.
struct GridPoint {
    static constexpr double kUnitsPerPixel = 1024;

    std::int64_t y = 0;
    std::int64_t x = 0;

    Vec2 inPixels() const { return Vec2{static_cast<double>(x), static_cast<double>(y)} / kUnitsPerPixel; }
    GridPoint operator+(GridPoint other) const { return {y + other.y, x + other.x}; }
    auto operator<=>(const GridPoint&) const = default;
};

struct GridEdge {
    GridPoint from;
    GridPoint to;
    auto operator<=>(const GridEdge&) const = default;
};

/// The edges have the solid on their left. So have the loops, which are in pixels, never meet themselves, and have no
/// point in the middle of a straight stretch. Each starts at its least point, by y and then x, and they are in that
/// order.
std::vector<Points> traceLoops(std::vector<GridEdge> edges);

/// The edges have no direction. A line ends where no other edge meets it, or several do. One that is closed ends on its
/// first point.
std::vector<Points> traceLines(std::vector<GridEdge> edges);

}  // namespace b2scene::tiled
