#include "model/exchange/tiled/object_shapes.h"

#include "model/assets/tiled/limits.h"
#include "model/exchange/tiled/tile_ground.h"
#include "model/geometry/outline.h"

namespace b2scene::tiled {
namespace {

constexpr int kEllipseSegments = 24;

Points mappedBy(const Affine& map, Points points) {
    std::ranges::transform(points, points.begin(), map);
    return points;
}

Shape lineThrough(Points points) {
    if (points.size() == 2) return Edge{{points[0], points[1]}};
    const bool closed = points.size() > 3 && points.front() == points.back();
    if (closed) points.pop_back();
    return Chain{.points = std::move(points), .loop = closed, .twoSided = true};
}

Shape rectangleShape(Vec2 size, const Affine& map) {
    const auto corners = Bounds{{}, size}.corners();
    if (!map.keepsRightAngles()) return Polygon{mappedBy(map, {corners.begin(), corners.end()})};
    Box box{{std::abs(size.x) * length(map.xAxis), std::abs(size.y) * length(map.yAxis)}, map(size / 2)};
    const double turn = degreesOf(map.xAxis);
    box.angle = std::remainder(turn, 90);
    if (std::lround((turn - box.angle) / 90) % 2 != 0) std::swap(box.size.x, box.size.y);
    return box;
}

Shape ellipseShape(Vec2 size, const Affine& map) {
    const Affine fromUnitCircle = Affine::stretch(size / 2).then(Affine::shift(size / 2)).then(map);
    if (fromUnitCircle.keepsProportions()) return Circle{length(fromUnitCircle.xAxis), fromUnitCircle.offset};
    const double step = 2 * std::numbers::pi / kEllipseSegments;
    const double radius = std::sqrt(step / std::sin(step));  // with which the polygon has the ellipse's area
    Points points;
    for (int index = 0; index < kEllipseSegments; ++index)
        points.push_back(direction(360.0 * index / kEllipseSegments) * radius);
    return Polygon{mappedBy(fromUnitCircle, std::move(points))};
}

Shape capsuleShape(Vec2 size, const Affine& map) {
    const Bounds bounds = Bounds::between({}, size);
    const double radius = std::min(bounds.size().x, bounds.size().y) / 2;
    const Bounds core = bounds.grown(-radius);
    if (distance(core.lower, core.upper) == 0) return ellipseShape(size, map);
    if (map.keepsProportions()) return Capsule{radius * length(map.xAxis), {map(core.lower), map(core.upper)}};
    return Polygon{mappedBy(map, contourOf(Capsule{radius, {core.lower, core.upper}}).points)};
}

std::vector<Shape> polygonShapes(const Points& drawn, const Affine& map) {
    const Points outline = withoutIdlePoints(drawn);
    if (outline.size() < 3) return {lineThrough(mappedBy(map, drawn))};
    if (!findCrossing(outline)) return {Polygon{mappedBy(map, outline)}};
    if (outline.size() > kMostCrossingPoints) return {};
    std::vector<Shape> lobes;
    for (const Points& winding : {outline, Points(outline.rbegin(), outline.rend())}) {
        for (Points& lobe : polygonsOf({winding})) lobes.emplace_back(Polygon{mappedBy(map, std::move(lobe))});
    }
    return lobes;
}

}  // namespace

bool hasOwnShape(const Object& object) {
    switch (object.form) {
        case Form::Rectangle:
        case Form::Ellipse:
        case Form::Capsule: return object.size != Vec2{};
        case Form::Polygon:
        case Form::Polyline: return object.points.size() >= 2;
        default: return false;
    }
}

std::vector<Shape> shapesOf(const Object& object, const Affine& map) {
    if (!hasOwnShape(object)) return {};
    if (object.form == Form::Polygon) return polygonShapes(object.points, map);
    if (object.form == Form::Polyline) return {lineThrough(mappedBy(map, object.points))};
    if (object.size.x == 0 || object.size.y == 0) return {Edge{{map({}), map(object.size)}}};
    if (object.form == Form::Ellipse) return {ellipseShape(object.size, map)};
    return {object.form == Form::Capsule ? capsuleShape(object.size, map) : rectangleShape(object.size, map)};
}

Object rectangleOf(Vec2 pixels) {
    return {.size = pixels};
}

}  // namespace b2scene::tiled
