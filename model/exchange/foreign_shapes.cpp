#include "model/exchange/foreign_shapes.h"

#include <algorithm>

#include "model/base/box2d_math.h"
#include "model/compile/shape_compiler.h"
#include "model/exchange/exact_numbers.h"
#include "model/geometry/outline.h"
#include "model/scene/field.h"

namespace b2scene::exchange {
namespace {

bool makesCorners(const Box& box, const Points& corners) {
    const ShapeDefinition made = compileShape(box);
    return !made.pieces.empty() && std::ranges::equal(corners, std::get<PolygonPiece>(made.pieces[0].shape).corners, {},
                                                      toVec2f, &PolygonPiece::Corner::point);
}

/// One half of Andrew's monotone chain, without its last point.
void appendHalfHull(const Points& sorted, Points& hull) {
    const std::size_t start = hull.size();
    for (const Vec2 point : sorted) {
        while (hull.size() >= start + 2 && turnAt(hull[hull.size() - 2], hull.back(), point) <= 0) hull.pop_back();
        hull.push_back(point);
    }
    hull.pop_back();
}

}  // namespace

std::optional<Box> boxWithCorners(const Points& corners) {
    const auto isInRange = [](Vec2 corner) { return length(corner) < kLargestLength / 2; };
    if (corners.size() != 4 || !std::ranges::all_of(corners, isInRange)) return std::nullopt;
    const Box centered{shortest(2 * toBox2D(corners[2]))};
    if (centered.size.x > 0 && centered.size.y > 0 && makesCorners(centered, corners)) return centered;

    // Otherwise the corners are sums, from which only round numbers can be told again.
    for (const double steps : {1e2, 1e3, 1e4}) {
        const auto round = [steps](Vec2 v) { return Vec2{std::round(v.x * steps), std::round(v.y * steps)} / steps; };
        const Box box{round({distance(corners[0], corners[1]), distance(corners[1], corners[2])}),
                      round(midpoint(corners[0], corners[2])),
                      std::round(degreesOf(corners[1] - corners[0]) * 100) / 100};
        if (box.size.x > 0 && box.size.y > 0 && makesCorners(box, corners)) return box;
    }
    return std::nullopt;
}

std::optional<Points> hullIfConcave(const Points& points) {
    if (points.size() <= 3) return std::nullopt;
    Points sorted = points;
    std::ranges::sort(sorted, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    Points hull;
    appendHalfHull(sorted, hull);
    std::ranges::reverse(sorted);
    appendHalfHull(sorted, hull);
    const double hullArea = signedArea(hull);
    const bool same = std::abs(std::abs(signedArea(points)) - hullArea) <= 1e-6 * hullArea;
    return same || hull.size() < 3 ? std::nullopt : std::optional(hull);
}

Chain closedIfLoop(Chain chain) {
    Points& points = chain.points;
    if (points.size() >= 4 && points.front() == points.back() && chain.previous == points[points.size() - 2] &&
        chain.next == points[1]) {
        points.pop_back();
        chain.loop = true;
        chain.previous.reset();
        chain.next.reset();
    }
    return chain;
}

}  // namespace b2scene::exchange
