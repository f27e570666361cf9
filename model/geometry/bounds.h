#pragma once

#include <algorithm>
#include <limits>
#include <span>

#include "model/geometry/affine.h"

namespace b2scene {

/// An upright rectangle; empty until it includes something.
struct Bounds {
    static constexpr double kInfinity = std::numeric_limits<double>::infinity();

    Vec2 lower{kInfinity, kInfinity};
    Vec2 upper{-kInfinity, -kInfinity};

    static Bounds around(Vec2 point, double radius = 0) { return Bounds{point, point}.grown(radius); }
    static Bounds between(Vec2 a, Vec2 b) { return around(a).include(b); }
    static Bounds of(std::span<const Vec2> points) {
        Bounds bounds;
        for (const Vec2 point : points) bounds.include(point);
        return bounds;
    }

    Bounds& include(Vec2 point) { return include(Bounds{point, point}); }
    Bounds& include(const Bounds& other) {
        lower = {std::min(lower.x, other.lower.x), std::min(lower.y, other.lower.y)};
        upper = {std::max(upper.x, other.upper.x), std::max(upper.y, other.upper.y)};
        return *this;
    }

    bool empty() const { return lower.x > upper.x; }
    Vec2 center() const { return midpoint(lower, upper); }
    Vec2 size() const { return upper - lower; }
    std::array<Vec2, 4> corners() const { return {lower, {upper.x, lower.y}, upper, {lower.x, upper.y}}; }
    Bounds grown(double margin) const { return {lower - Vec2{margin, margin}, upper + Vec2{margin, margin}}; }

    /// What both cover. Where that is nothing, its size is negative in x or in y.
    Bounds within(const Bounds& other) const {
        return {{std::max(lower.x, other.lower.x), std::max(lower.y, other.lower.y)},
                {std::min(upper.x, other.upper.x), std::min(upper.y, other.upper.y)}};
    }
    /// Around what a map makes of it.
    Bounds mapped(const Affine& map) const {
        Bounds bounds;
        for (const Vec2 corner : corners()) bounds.include(map(corner));
        return bounds;
    }

    bool overlaps(const Bounds& other) const {
        return lower.x <= other.upper.x && other.lower.x <= upper.x && lower.y <= other.upper.y &&
               other.lower.y <= upper.y;
    }
    bool contains(const Bounds& other) const {
        return lower.x <= other.lower.x && other.upper.x <= upper.x && lower.y <= other.lower.y &&
               other.upper.y <= upper.y;
    }
};

}  // namespace b2scene
