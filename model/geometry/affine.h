#pragma once

#include "model/base/vec2.h"

namespace b2scene {

/// A map of the plane that may stretch and mirror, as a Pose may not.
struct Affine {
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};
    Vec2 offset;

    static constexpr Affine shift(Vec2 offset) { return {.offset = offset}; }
    static constexpr Affine stretch(Vec2 factors) { return {{factors.x, 0}, {0, factors.y}}; }
    static constexpr Affine toWorld(const Pose& pose) { return {pose.xAxis, leftOf(pose.xAxis), pose.origin}; }
    static constexpr Affine toLocal(const Pose& pose) {
        return {pose.unrotate({1, 0}), pose.unrotate({0, 1}), pose.toLocal({})};
    }

    constexpr Vec2 ofVector(Vec2 v) const { return xAxis * v.x + yAxis * v.y; }
    constexpr Vec2 operator()(Vec2 point) const { return ofVector(point) + offset; }

    constexpr Affine then(const Affine& next) const {
        return {next.ofVector(xAxis), next.ofVector(yAxis), next(offset)};
    }
    constexpr Affine linearPart() const { return {xAxis, yAxis}; }
    constexpr Affine about(Vec2 pivot) const { return shift(-pivot).then(*this).then(shift(pivot)); }
    /// The same map for points that are given in a frame.
    constexpr Affine seenFrom(const Pose& frame) const { return toWorld(frame).then(*this).then(toLocal(frame)); }

    constexpr Affine inverse() const {
        const double area = cross(xAxis, yAxis);
        const Affine linear{Vec2{yAxis.y, -xAxis.y} / area, Vec2{-yAxis.x, xAxis.x} / area};
        return shift(-offset).then(linear);
    }

    bool keepsRightAngles() const { return std::abs(dot(xAxis, yAxis)) <= 1e-9 * areaFactor(); }
    bool keepsProportions() const {
        return keepsRightAngles() && std::abs(length(xAxis) - length(yAxis)) <= 1e-9 * length(xAxis);
    }
    constexpr bool mirrors() const { return cross(xAxis, yAxis) < 0; }
    double areaFactor() const { return std::abs(cross(xAxis, yAxis)); }
    double factorAlong(Vec2 v) const { return length(ofVector(normalized(v))); }
};

}  // namespace b2scene
