#include "model/geometry/shape_geometry.h"

#include "model/base/overloaded.h"
#include "model/geometry/outline.h"

namespace b2scene {
namespace {

constexpr int kSegmentsInHalfTurn = 24;

Points roundedContour(const Segment& ends, double radius) {
    const double heading = degreesOf(ends[1] - ends[0]);
    const int last = ends[0] == ends[1] ? kSegmentsInHalfTurn - 1 : kSegmentsInHalfTurn;
    Points points;
    for (const auto& [center, start] : {std::pair(ends[1], heading - 90), std::pair(ends[0], heading + 90)}) {
        for (int i = 0; i <= last; ++i)
            points.push_back(center + direction(start + 180.0 * i / kSegmentsInHalfTurn) * radius);
    }
    return points;
}

Bounds boundsOfPoints(std::span<const Vec2> points, const Pose& pose) {
    Bounds bounds;
    for (const Vec2 point : points) bounds.include(pose.toWorld(point));
    return bounds;
}

}  // namespace

std::array<Vec2, 4> cornersOf(const Box& box) {
    const Pose pose = Pose::at(box.center, box.angle);
    std::array<Vec2, 4> corners = Bounds{box.size / -2, box.size / 2}.corners();
    for (Vec2& corner : corners) corner = pose.toWorld(corner);
    return corners;
}

Contour contourOf(const Shape& shape) {
    return std::visit(
        Overloaded{
            [](const Circle& circle) {
                return Contour{roundedContour({circle.center, circle.center}, circle.radius)};
            },
            [](const Box& box) {
                const auto corners = cornersOf(box);
                return Contour{{corners.begin(), corners.end()}};
            },
            [](const Capsule& capsule) { return Contour{roundedContour(capsule.points, capsule.radius)}; },
            [](const Polygon& polygon) { return Contour{polygon.points}; },
            [](const Edge& edge) {
                return Contour{{edge.points[0], edge.points[1]}, false};
            },
            [](const Chain& chain) {
                return Contour{chain.points, chain.loop};
            },
        },
        shape);
}

Bounds boundsOf(const Shape& shape, const Pose& pose) {
    return std::visit(
        Overloaded{
            [&](const Circle& circle) { return Bounds::around(pose.toWorld(circle.center), std::abs(circle.radius)); },
            [&](const Box& box) { return boundsOfPoints(cornersOf(box), pose); },
            [&](const Capsule& capsule) {
                return boundsOfPoints(capsule.points, pose).grown(std::abs(capsule.radius));
            },
            [&](const auto& other) { return boundsOfPoints(other.points, pose); },
        },
        shape);
}

double distanceTo(const Shape& shape, Vec2 point) {
    if (const auto* circle = std::get_if<Circle>(&shape))
        return std::max(0.0, distance(point, circle->center) - std::abs(circle->radius));
    const Contour contour = contourOf(shape);
    if (!isLine(shape) && encloses(contour.points, point)) return 0;

    double nearest = Bounds::kInfinity;
    const std::size_t count = contour.points.size();
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t next = contour.closed ? (i + 1) % count : std::min(i + 1, count - 1);
        nearest = std::min(nearest, distance(point, nearestOnSegment(point, contour.points[i], contour.points[next])));
    }
    return nearest;
}

}  // namespace b2scene
