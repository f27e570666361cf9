#include "model/edit/shapes.h"

#include "model/base/refusal.h"
#include "model/edit/targets.h"
#include "model/geometry/outline.h"
#include "model/geometry/simplification.h"
#include "model/motion/motion.h"
#include "model/motion/rounding.h"
#include "model/scene/scene_edit.h"
#include "model/scene/shape_points.h"

namespace b2scene::edit {
namespace {

/// `reshape` gives nothing for a shape that it does not suit.
Change reshapeEach(const Scene& scene, const Selection& selection, const char* whatToSelect,
                   const std::function<std::optional<Shape>(const Shape&)>& reshape) {
    SceneEdit edit(scene);
    bool suited = false;
    for (const FixtureRef ref : fixturesIn(scene, unlockedIn(scene, selection))) {
        if (auto shape = reshape(scene[ref].shape)) {
            replaceShape(edit[ref], std::move(*shape));
            suited = true;
        }
    }
    if (!suited) throw Refusal(whatToSelect);
    return edit.finish();
}

/// The shape's own points, or else few enough along its contour that they can be edited.
Points editablePoints(const Shape& shape) {
    Contour contour = contourOf(shape);
    if (isLine(shape) || std::holds_alternative<Polygon>(shape)) return contour.points;
    if (!std::holds_alternative<Box>(shape)) {
        const Vec2 size = Bounds::of(contour.points).size();
        const auto* capsule = std::get_if<Capsule>(&shape);
        contour.points = simplified(contour, 0.03 * (capsule ? capsule->radius : size.x / 2));
    }
    for (Vec2& point : contour.points) point = roundLength(point);
    return contour.points;
}

/// The index that a point takes when it is put on the nearest edge.
std::size_t placeOnNearestEdge(const Contour& contour, Vec2 point) {
    const Points& points = contour.points;
    std::size_t place = points.size();
    double nearest = Bounds::kInfinity;
    for (std::size_t end = 1; end < points.size() + (contour.closed ? 1 : 0); ++end) {
        const double gap = distance(point, nearestOnSegment(point, points[end - 1], points[end % points.size()]));
        if (gap < nearest) {
            nearest = gap;
            place = end;
        }
    }
    return place;
}

}  // namespace

Edited insertPoint(const Scene& scene, FixtureRef fixture, Vec2 world) {
    if (unlockedIn(scene, {fixture}).empty()) throw Refusal("That shape is locked or gone.");
    Shape shape = scene[fixture].shape;
    if (std::holds_alternative<Circle>(shape) || std::holds_alternative<Capsule>(shape))
        throw Refusal("A round shape takes no points. Convert it to a polygon first.");
    if (std::holds_alternative<Box>(shape)) shape = Polygon{editablePoints(shape)};
    if (std::holds_alternative<Edge>(shape)) shape = Chain{.points = editablePoints(shape), .twoSided = true};

    Vec2 point = frameOf(scene, fixture.body).toLocal(world);
    const std::size_t place = placeOnNearestEdge(contourOf(shape), point);
    auto* chain = std::get_if<Chain>(&shape);
    Points& points = chain ? chain->points : std::get<Polygon>(shape).points;
    if (points.size() >= 2) {
        const Vec2 from = points[place - 1];
        const Vec2 to = points[place % points.size()];
        point = nearestOnSegment(point, from, to);
        if (point == from || distance(point, to) < 1e-9) point = midpoint(from, to);
    }
    points.insert(points.begin() + static_cast<std::ptrdiff_t>(place), roundLength(point));

    SceneEdit edit(scene);
    replaceShape(edit[fixture], std::move(shape));
    return {edit.finish(), {PointRef{fixture, place}}};
}

Change convertToPolygon(const Scene& scene, const Selection& selection) {
    return reshapeEach(scene, selection, "Select a box, a circle, a capsule, or a chain of three points or more.",
                       [](const Shape& shape) -> std::optional<Shape> {
                           Points points = editablePoints(shape);
                           if (std::holds_alternative<Polygon>(shape) || points.size() < 3) return std::nullopt;
                           return Polygon{std::move(points)};
                       });
}

Change convertToLoop(const Scene& scene, const Selection& selection) {
    return reshapeEach(scene, selection, "Select a box, a circle, a capsule or a polygon.",
                       [](const Shape& shape) -> std::optional<Shape> {
                           if (isLine(shape)) return std::nullopt;
                           return loopChain(editablePoints(shape), LoopSide::KeepsOut);
                       });
}

Change flipChains(const Scene& scene, const Selection& selection) {
    return reshapeEach(scene, selection, "Select a chain to flip.", [](Shape shape) -> std::optional<Shape> {
        auto* chain = std::get_if<Chain>(&shape);
        if (!chain) return std::nullopt;
        reverseChain(*chain);
        return shape;
    });
}

Change simplify(const Scene& scene, const Selection& selection, double tolerance) {
    return reshapeEach(scene, selection, "Select a polygon or a chain to simplify.",
                       [tolerance](Shape shape) -> std::optional<Shape> {
                           auto* polygon = std::get_if<Polygon>(&shape);
                           auto* chain = std::get_if<Chain>(&shape);
                           if (!polygon && !chain) return std::nullopt;
                           (polygon ? polygon->points : chain->points) = simplified(contourOf(shape), tolerance);
                           return shape;
                       });
}

Chain groundChain(Points points) {
    if (!points.empty() && points.front().x < points.back().x) std::ranges::reverse(points);
    return {std::move(points)};
}

Chain loopChain(Points points, LoopSide side) {
    if ((signedArea(points) > 0) != (side == LoopSide::KeepsOut)) std::ranges::reverse(points);
    return {std::move(points), true};
}

}  // namespace b2scene::edit
