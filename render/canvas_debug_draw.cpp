// The b2Draw half of Canvas, through which b2World::DebugDraw() draws.
#include "model/base/box2d_math.h"
#include "render/canvas.h"

namespace b2scene::render {
namespace {

constexpr double kDebugFillOpacity = 0.4;
constexpr double kDebugAxisLength = 0.4;  // m

Color colorFrom(const b2Color& color) {
    return fromQColor(QColor::fromRgbF(color.r, color.g, color.b, color.a));
}

Points pointsFrom(const b2Vec2* vertices, int32 count) {
    Points points;
    for (const b2Vec2& vertex : std::span(vertices, static_cast<std::size_t>(count)))
        points.push_back(fromBox2D(vertex));
    return points;
}

}  // namespace

void Canvas::DrawPolygon(const b2Vec2* vertices, int32 count, const b2Color& color) {
    loop(pointsFrom(vertices, count), {colorFrom(color), 1});
}

void Canvas::DrawSolidPolygon(const b2Vec2* vertices, int32 count, const b2Color& color) {
    const Points points = pointsFrom(vertices, count);
    convex(points, {colorFrom(color).withOpacity(kDebugFillOpacity)});
    loop(points, {colorFrom(color)});
}

void Canvas::DrawCircle(const b2Vec2& center, float radius, const b2Color& color) {
    circle(fromBox2D(center), radius, {}, {colorFrom(color)});
}

void Canvas::DrawSolidCircle(const b2Vec2& center, float radius, const b2Vec2& axis, const b2Color& color) {
    circle(fromBox2D(center), radius, {colorFrom(color).withOpacity(kDebugFillOpacity)}, {colorFrom(color)});
    DrawSegment(center, center + radius * axis, color);
}

void Canvas::DrawSegment(const b2Vec2& from, const b2Vec2& to, const b2Color& color) {
    line(fromBox2D(from), fromBox2D(to), {colorFrom(color)});
}

void Canvas::DrawTransform(const b2Transform& frame) {
    const Pose pose = fromBox2D(frame);
    line(pose.origin, pose.toWorld(Vec2{kDebugAxisLength, 0}), {theme::kError});
    line(pose.origin, pose.toWorld(Vec2{0, kDebugAxisLength}), {theme::kJoint});
}

void Canvas::DrawPoint(const b2Vec2& point, float size, const b2Color& color) {
    marker(fromBox2D(point), Marker::Dot, size, {colorFrom(color)});
}

}  // namespace b2scene::render
