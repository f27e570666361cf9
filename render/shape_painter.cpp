#include "render/shape_painter.h"

#include <utility>

#include <box2d/b2_settings.h>

#include "model/base/overloaded.h"
#include "model/geometry/shape_geometry.h"

namespace b2scene::render {
namespace {

template <class Visit>
void forEachPolygonPiece(const ShapeDefinition& compiled, Visit visit) {
    for (const Piece& piece : compiled.pieces) {
        const auto* polygon = std::get_if<PolygonPiece>(&piece.shape);
        if (!polygon) continue;
        std::array<Vec2, b2_maxPolygonVertices> points;
        const std::size_t count = polygon->corners.size();
        for (std::size_t i = 0; i < count; ++i) points[i] = toVec2(polygon->corners[i].point);
        visit(std::span<const Vec2>(points.data(), count));
    }
}

/// Ticks that point away from the solid side, as hatching under ground does on a drawing.
void paintBackOfChain(Canvas& canvas, const Chain& chain, const Pose& pose, Color color) {
    const Camera& camera = canvas.camera();
    const double gap = camera.metres(10);
    const Bounds view = camera.visible().grown(gap);
    const double viewRadius = length(view.size()) / 2;
    const std::size_t count = chain.points.size();
    double travelled = 0;
    for (std::size_t i = 0; i + (chain.loop ? 0 : 1) < count; ++i) {
        const Vec2 from = pose.toWorld(chain.points[i]);
        const Vec2 to = pose.toWorld(chain.points[(i + 1) % count]);
        const Pose segment{from, normalized(to - from)};
        const double start = std::exchange(travelled, travelled + distance(from, to));
        if (!view.overlaps(Bounds::between(from, to))) continue;
        const double middleOfView = segment.toLocal(view.center()).x;
        const double first = std::ceil((start + std::max(0.0, middleOfView - viewRadius)) / gap) * gap - start;
        const double span = std::min(distance(from, to), middleOfView + viewRadius) - first;
        const int ticks = static_cast<int>(std::clamp(std::ceil(span / gap), 0.0, 1000.0));
        for (int tick = 0; tick < ticks; ++tick) {
            const double along = first + tick * gap;
            canvas.line(segment.toWorld(Vec2{along, 0}), segment.toWorld(Vec2{along + gap / 2, gap * 0.6}), {color, 1});
        }
    }
}

/// False for a shape that is no rounded box.
bool paintAsRoundedBox(Canvas& canvas, const Shape& shape, const Pose& pose, const Fill& fill, const Stroke& stroke) {
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        canvas.circle(pose.toWorld(circle->center), circle->radius, fill, stroke);
    } else if (const auto* box = std::get_if<Box>(&shape)) {
        canvas.box(pose.toWorld(box->angle == 0 ? Pose{box->center} : Pose::at(box->center, box->angle)), box->size,
                   fill, stroke);
    } else if (const auto* capsule = std::get_if<Capsule>(&shape)) {
        canvas.capsule({pose.toWorld(capsule->points[0]), pose.toWorld(capsule->points[1])}, capsule->radius, fill,
                       stroke);
    } else {
        return false;
    }
    return true;
}

bool paintAsRoundPolygon(Canvas& canvas, const ShapeDefinition& compiled, const Pose& pose, const Fill& fill,
                         const Stroke& stroke) {
    if (stroke.pattern != Pattern::Plain || compiled.pieces.size() != 1) return false;
    bool isPainted = false;
    forEachPolygonPiece(
        compiled, [&](std::span<const Vec2> points) { isPainted = canvas.roundPolygon(points, fill, stroke, pose); });
    return isPainted;
}

/// False for a shape that is large enough to show its form. Otherwise one blot does for all of its edges and dashes.
bool paintAsSpeck(Canvas& canvas, const Shape& shape, const Pose& pose, const Stroke& stroke) {
    constexpr double kLargestSpeck = 2.5;  // pixels
    const Bounds bounds = boundsOf(shape, {});
    if (bounds.empty() || std::max(bounds.size().x, bounds.size().y) > canvas.camera().metres(kLargestSpeck))
        return false;
    const Vec2 size = bounds.grown(canvas.camera().metres(stroke.width / 2)).size();
    canvas.box(pose.toWorld(Pose{bounds.center()}), size, {stroke.color}, {}, std::min(size.x, size.y) / 2);
    return true;
}

void paintEdges(Canvas& canvas, const Shape& shape, const Pose& pose, const Stroke& stroke) {
    if (const auto* chain = std::get_if<Chain>(&shape))  // without a copy, since it may be a whole level's
        return chain->loop ? canvas.loop(chain->points, stroke, pose) : canvas.path(chain->points, stroke, pose);
    const Contour contour = contourOf(shape);
    contour.closed ? canvas.loop(contour.points, stroke, pose) : canvas.path(contour.points, stroke, pose);
}

}  // namespace

void paintShape(Canvas& canvas, const Shape& shape, const ShapeDefinition& compiled, const Pose& pose, const Fill& fill,
                const Stroke& stroke) {
    if (stroke.pattern == Pattern::Plain && paintAsRoundedBox(canvas, shape, pose, fill, stroke)) return;
    if (paintAsSpeck(canvas, shape, pose, stroke) || paintAsRoundPolygon(canvas, compiled, pose, fill, stroke)) return;
    if (const auto* chain = std::get_if<Chain>(&shape); chain && !chain->twoSided) {
        paintBackOfChain(canvas, *chain, pose, stroke.color.withOpacity(0.55));
    } else if (!paintAsRoundedBox(canvas, shape, pose, fill, {})) {
        forEachPolygonPiece(compiled, [&](std::span<const Vec2> points) { canvas.convex(points, fill, pose); });
    }
    paintEdges(canvas, shape, pose, {stroke.color, stroke.width + (isLine(shape) ? 0.5 : 0), stroke.pattern});
}

void paintContour(Canvas& canvas, const Shape& shape, const Pose& pose, const Stroke& stroke) {
    if (stroke.pattern == Pattern::Plain && paintAsRoundedBox(canvas, shape, pose, {}, stroke)) return;
    if (!paintAsSpeck(canvas, shape, pose, stroke)) paintEdges(canvas, shape, pose, stroke);
}

void paintPieces(Canvas& canvas, const ShapeDefinition& compiled, const Pose& pose, const Stroke& stroke) {
    if (compiled.pieces.size() < 2) return;
    forEachPolygonPiece(compiled, [&](std::span<const Vec2> points) { canvas.loop(points, stroke, pose); });
}

}  // namespace b2scene::render
