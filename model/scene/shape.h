#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "model/base/vec2.h"

// Lengths are metres and angles degrees, in the body's frame.
namespace b2scene {

struct Circle {
    double radius = 0.5;
    Vec2 center;
    bool operator==(const Circle&) const = default;
};

struct Box {
    Vec2 size{1, 1};  // full width and height
    Vec2 center;
    double angle = 0;
    bool operator==(const Box&) const = default;
};

struct Capsule {
    double radius = 0.5;
    Segment points;  // the centres of its two ends
    bool operator==(const Capsule&) const = default;
};

/// Any simple outline, in either winding.
struct Polygon {
    Points points;
    bool operator==(const Polygon&) const = default;
};

/// Solid on both sides.
struct Edge {
    Segment points;
    bool operator==(const Edge&) const = default;
};

/// Solid on the right of its direction.
struct Chain {
    Points points;
    bool loop = false;
    std::optional<Vec2> previous;  // ghost points; unset, the end segments continue straight
    std::optional<Vec2> next;
    bool twoSided = false;
    bool operator==(const Chain&) const = default;
};

using Shape = std::variant<Circle, Box, Capsule, Polygon, Edge, Chain>;

/// In the order of Shape's alternatives.
constexpr std::array<std::string_view, std::variant_size_v<Shape>> kShapeKeys{"circle",  "box",  "capsule",
                                                                              "polygon", "edge", "chain"};

/// Edges and chains have no area, so no mass, and never touch each other.
inline bool isLine(const Shape& shape) {
    return std::holds_alternative<Edge>(shape) || std::holds_alternative<Chain>(shape);
}

}  // namespace b2scene
