#pragma once

#include <array>
#include <cmath>
#include <numbers>
#include <vector>

namespace b2scene {

/// Doubles, so that a typed value stays as typed until it enters Box2D.
struct Vec2 {
    double x = 0;
    double y = 0;
    bool operator==(const Vec2&) const = default;
};

using Points = std::vector<Vec2>;
using Segment = std::array<Vec2, 2>;

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 v) {
    return {-v.x, -v.y};
}
constexpr Vec2 operator*(Vec2 v, double factor) {
    return {v.x * factor, v.y * factor};
}
constexpr Vec2 operator/(Vec2 v, double divisor) {
    return {v.x / divisor, v.y / divisor};
}
constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
constexpr Vec2 leftOf(Vec2 v) {
    return {-v.y, v.x};
}
constexpr Vec2 midpoint(Vec2 a, Vec2 b) {
    return (a + b) / 2;
}
constexpr double toRadians(double degrees) {
    return degrees * (std::numbers::pi / 180);
}
constexpr double toDegrees(double radians) {
    return radians * (180 / std::numbers::pi);
}

inline double length(Vec2 v) {
    return std::sqrt(dot(v, v));
}
inline double distance(Vec2 a, Vec2 b) {
    return length(a - b);
}
inline double degreesOf(Vec2 v) {
    return toDegrees(std::atan2(v.y, v.x));
}
inline Vec2 direction(double degrees) {
    return {std::cos(toRadians(degrees)), std::sin(toRadians(degrees))};
}

/// The x axis for a vector of no length.
inline Vec2 normalized(Vec2 v) {
    const double size = length(v);
    return size > 0 ? v / size : Vec2{1, 0};
}

/// A frame of reference, such as a body's.
struct Pose {
    Vec2 origin;
    Vec2 xAxis{1, 0};  // unit length

    static Pose at(Vec2 origin, double degrees) { return {origin, direction(degrees)}; }

    constexpr Vec2 rotate(Vec2 v) const { return xAxis * v.x + leftOf(xAxis) * v.y; }
    constexpr Vec2 unrotate(Vec2 v) const { return {dot(v, xAxis), cross(xAxis, v)}; }
    constexpr Vec2 toWorld(Vec2 local) const { return origin + rotate(local); }
    constexpr Vec2 toLocal(Vec2 world) const { return unrotate(world - origin); }
    constexpr Pose toWorld(const Pose& local) const { return {toWorld(local.origin), rotate(local.xAxis)}; }
};

}  // namespace b2scene
