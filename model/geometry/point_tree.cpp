#include "model/geometry/point_tree.h"

#include <bit>
#include <numeric>

#include "model/geometry/outline.h"

namespace b2scene {
namespace {

bool liesRightOf(const Bounds& bounds, Vec2 from, Vec2 to) {
    const Vec2 leftmost{to.y > from.y ? bounds.lower.x : bounds.upper.x,
                        to.x > from.x ? bounds.upper.y : bounds.lower.y};
    return turnAt(from, to, leftmost) < 0;
}

}  // namespace

PointTree::PointTree(std::span<const Vec2> points)
    : points_(points), leaves_(points.size()), marked_(2 * std::bit_ceil(points.size())) {
    std::vector<std::size_t> all(points.size());
    std::iota(all.begin(), all.end(), 0);
    if (!all.empty()) build(kRoot, all);
}

void PointTree::setMarked(std::size_t point, bool marked) {
    std::size_t node = leaves_[point];
    if (marked_[node].empty() != marked) return;
    marked_[node] = marked ? Bounds::around(points_[point]) : Bounds();
    while ((node /= 2) >= kRoot) marked_[node] = Bounds(marked_[2 * node]).include(marked_[2 * node + 1]);
}

void PointTree::build(std::size_t node, std::span<std::size_t> members) {
    if (members.size() == 1) {
        leaves_[members.front()] = node;
        return;
    }
    Bounds bounds;
    for (const std::size_t point : members) bounds.include(points_[point]);
    const auto axis = bounds.size().x > bounds.size().y ? &Vec2::x : &Vec2::y;
    const std::span lower = members.first(members.size() / 2);
    std::ranges::nth_element(members, lower.end(), {}, [&](std::size_t point) { return points_[point].*axis; });
    build(2 * node, lower);
    build(2 * node + 1, members.subspan(lower.size()));
}

bool PointTree::search(std::size_t node, const Triangle& triangle, const Bounds& area) const {
    const Bounds& bounds = marked_[node];
    const auto& [a, b, c] = triangle;
    if (!bounds.overlaps(area) || liesRightOf(bounds, a, b) || liesRightOf(bounds, b, c) || liesRightOf(bounds, c, a))
        return false;
    if (bounds.lower == bounds.upper) return std::ranges::find(triangle, bounds.lower) == triangle.end();
    return search(2 * node, triangle, area) || search(2 * node + 1, triangle, area);
}

}  // namespace b2scene
