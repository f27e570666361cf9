#pragma once

#include <vector>

#include "model/geometry/bounds.h"

namespace b2scene {

/// A k-d tree over fixed points, each of which is marked or not. It finds the marked ones in a triangle, and stays
/// quick for a long, slanting one, whose bounds would hold most of them.
class PointTree {
public:
    using Triangle = std::array<Vec2, 3>;  // counter-clockwise

    /// None is marked at first. The points must outlive the tree.
    explicit PointTree(std::span<const Vec2> points);

    void setMarked(std::size_t point, bool marked);

    /// Whether a marked point lies in the triangle or on its rim, other than at a corner.
    bool hasMarkedIn(const Triangle& triangle) const { return search(kRoot, triangle, Bounds::of(triangle)); }

private:
    static constexpr std::size_t kRoot = 1;  // the children of node n are 2n and 2n + 1

    void build(std::size_t node, std::span<std::size_t> members);
    bool search(std::size_t node, const Triangle& triangle, const Bounds& area) const;

    std::span<const Vec2> points_;
    std::vector<std::size_t> leaves_;  // by point
    std::vector<Bounds> marked_;       // by node, around the marked points below it
};

}  // namespace b2scene
