#include "render/canvas.h"

#include <utility>

#include "model/base/box2d_math.h"

namespace b2scene::render {
namespace {

constexpr double kPatternPitch = 9;     // logical pixels
constexpr double kShortestSegment = 1;  // device pixels; a path skips points that are nearer to the last

std::array<float, 2> toFloats(Vec2 v) {
    return {toFloat(v.x), toFloat(v.y)};
}

/// The part of a line that lies in the view, as shares of its length. A far end would cost a float its precision.
std::pair<double, double> clipToView(Vec2 from, Vec2 along, const Bounds& view) {
    std::pair part(0.0, 1.0);
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        if (along.*axis == 0) continue;
        const double first = (view.lower.*axis - from.*axis) / along.*axis;
        const double second = (view.upper.*axis - from.*axis) / along.*axis;
        part = {std::max(part.first, std::min(first, second)), std::min(part.second, std::max(first, second))};
    }
    return part;
}

}  // namespace

void Canvas::begin(const Camera& camera, double pixelRatio) {
    camera_ = camera;
    pixelRatio_ = pixelRatio;
    scale_ = camera.scale * pixelRatio;
    const QPointF origin = camera.toScreen({}) * pixelRatio;
    origin_ = {origin.x(), origin.y()};
    batch_.quads.clear();
    batch_.runs.clear();
    batch_.size = (camera.size * pixelRatio).toSize();
    view_ = Bounds{{}, {camera.size.width() * pixelRatio, camera.size.height() * pixelRatio}}.grown(8 * pixelRatio);
    const double pitch = std::round(kPatternPitch * pixelRatio);
    batch_.patternPitch = toFloat(pitch);
    batch_.patternOrigin = {std::fmod(std::round(origin_.x), pitch),
                            std::fmod(batch_.size.height() - std::round(origin_.y), pitch)};
}

void Canvas::line(Vec2 from, Vec2 to, const Stroke& stroke) {
    addLine(toDevice(from), toDevice(to), stroke, 0);
}

void Canvas::rule(Qt::Orientation orientation, double at, Color color) {
    const Vec2 device = toDevice({at, at});
    Vec2 middle = view_.center();
    Vec2 half = view_.size() / 2;
    const auto across = orientation == Qt::Vertical ? &Vec2::x : &Vec2::y;
    middle.*across = std::floor(device.*across) + 0.5;
    half.*across = 0.5;
    addRoundedBox({middle}, half, 0, {color}, {});
}

void Canvas::path(std::span<const Vec2> points, const Stroke& stroke, const Pose& pose) {
    if (!points.empty()) addPath(points, points.size() - 1, stroke, pose);
}

void Canvas::loop(std::span<const Vec2> points, const Stroke& stroke, const Pose& pose) {
    addPath(points, points.size(), stroke, pose);
}

void Canvas::arc(Vec2 center, double radius, double fromDegrees, double toDegrees, const Stroke& stroke) {
    constexpr double kDegreesPerSegment = 6;
    const double sweep = std::clamp(toDegrees - fromDegrees, -360.0, 360.0);
    const int segments = 1 + static_cast<int>(std::abs(sweep) / kDegreesPerSegment);
    Points points;
    for (int i = 0; i <= segments; ++i)
        points.push_back(center + direction(fromDegrees + sweep * i / segments) * radius);
    path(points, stroke);
}

void Canvas::arrow(Vec2 from, Vec2 to, const Stroke& stroke) {
    line(from, to, stroke);
    const double size = std::min(camera_.metres(6), distance(from, to) / 2);
    const Pose tip{to, normalized(to - from)};
    path(std::array{Vec2{-size, size * 0.6}, Vec2{}, Vec2{-size, -size * 0.6}}, {stroke.color, stroke.width}, tip);
}

void Canvas::box(const Pose& pose, Vec2 size, const Fill& fill, const Stroke& stroke, double cornerRadius) {
    const Vec2 half = Vec2{std::abs(size.x), std::abs(size.y)} * (scale_ / 2);
    addRoundedBox({toDevice(pose.origin), {pose.xAxis.x, -pose.xAxis.y}}, half, std::abs(cornerRadius) * scale_, fill,
                  stroke);
}

void Canvas::circle(Vec2 center, double radius, const Fill& fill, const Stroke& stroke) {
    box({center}, {2 * radius, 2 * radius}, fill, stroke, radius);
}

void Canvas::capsule(const Segment& ends, double radius, const Fill& fill, const Stroke& stroke) {
    const Vec2 along = ends[1] - ends[0];
    box({midpoint(ends[0], ends[1]), normalized(along)}, {length(along) + 2 * radius, 2 * radius}, fill, stroke,
        radius);
}

void Canvas::convex(std::span<const Vec2> points, const Fill& fill, const Pose& pose) {
    // The middle of a box, everywhere.
    const Vertex inside{{}, {0, 0}, {2, 2, 0, 0}, fill.color, theme::kClear, {static_cast<float>(fill.pattern), 0}};
    for (std::size_t i = 1; i + 1 < points.size(); i += 2) {
        const std::array corners{points[0], points[i], points[i + 1], points[std::min(i + 2, points.size() - 1)]};
        Quad& quad = addQuad({});
        quad.fill(inside);
        for (std::size_t corner = 0; corner < quad.size(); ++corner)
            quad[corner].position = toFloats(toDevice(pose.toWorld(corners[corner])));
    }
}

void Canvas::marker(Vec2 at, Marker kind, double pixels, const Fill& fill, const Stroke& stroke) {
    const double size = camera_.metres(pixels);
    box(Pose::at(at, kind == Marker::Diamond ? 45 : 0), {size, size}, fill, stroke,
        kind == Marker::Dot ? size / 2 : size / 8);
}

void Canvas::picture(const QImage& image, const Pose& pose, Vec2 size, Color tint) {
    std::array<Vec2, 4> corners = Bounds{{-size.x / 2, size.y / 2}, {size.x / 2, -size.y / 2}}.corners();
    for (Vec2& corner : corners) corner = toDevice(pose.toWorld(corner));
    addPicture(image, corners, tint);
}

QRectF Canvas::text(QPointF screen, const QString& text, Color color, Qt::Alignment side, Color backing) {
    const QImage image = labels_.picture(text, pixelRatio_);
    const Vec2 size{static_cast<double>(image.width()), static_cast<double>(image.height())};
    const auto share = [side](Qt::AlignmentFlag middle, Qt::AlignmentFlag end) {
        return (side.testFlag(middle) ? 0.5 : 0) + (side.testFlag(end) ? 1 : 0);
    };
    // On whole pixels, or it would blur.
    const Vec2 corner{std::round(screen.x() * pixelRatio_ - size.x * share(Qt::AlignHCenter, Qt::AlignRight)),
                      std::round(screen.y() * pixelRatio_ - size.y * share(Qt::AlignVCenter, Qt::AlignBottom))};
    if (backing.alpha > 0)
        addRoundedBox({corner + size / 2}, size / 2 + Vec2{5, 3} * pixelRatio_, 4 * pixelRatio_, {backing}, {});
    addPicture(image, Bounds{corner, corner + size}.corners(), color);
    return {QPointF(corner.x, corner.y) / pixelRatio_, QSizeF(size.x, size.y) / pixelRatio_};
}

void Canvas::addRoundedBox(const Pose& pose, Vec2 half, double radius, const Fill& fill, const Stroke& stroke,
                           double dashStart) {
    if (!view_.overlaps(Bounds::around(pose.origin, half.x + half.y))) return;
    half = {std::max(half.x, 0.5), std::max(half.y, 0.5)};  // so that nothing vanishes from afar
    const double strokeWidth = stroke.color.alpha > 0 ? stroke.width * pixelRatio_ : 0;
    Vertex vertex{{},         {},           {toFloat(half.x), toFloat(half.y), toFloat(radius), toFloat(strokeWidth)},
                  fill.color, stroke.color, {static_cast<float>(fill.pattern), toFloat(dashStart)}};
    const std::array<Vec2, 4> corners = Bounds{-half, half}.grown(0.5).corners();  // room for the smooth edge
    Quad& quad = addQuad({});
    for (std::size_t i = 0; i < quad.size(); ++i) {
        vertex.position = toFloats(pose.toWorld(corners[i]));
        vertex.local = toFloats(corners[i]);
        quad[i] = vertex;
    }
}

void Canvas::addLine(Vec2 from, Vec2 to, const Stroke& stroke, double dashStart) {
    const Vec2 along = to - from;
    const auto [first, last] = clipToView(from, along, view_);
    if (first > last) return;
    const double span = length(along);
    const double middle = (first + last) / 2;
    const double radius = stroke.width * pixelRatio_ / 2;
    addRoundedBox({from + along * middle, normalized(along)}, {span * (last - first) / 2 + radius, radius}, radius,
                  {stroke.color, stroke.pattern}, {}, std::fmod(dashStart + span * middle, batch_.patternPitch));
}

void Canvas::addPath(std::span<const Vec2> points, std::size_t segments, const Stroke& stroke, const Pose& pose) {
    if (segments == 0) return;
    double travelled = 0;
    Vec2 from = toDevice(pose.toWorld(points.front()));
    for (std::size_t i = 1; i <= segments; ++i) {
        const Vec2 to = toDevice(pose.toWorld(points[i % points.size()]));
        const double span = distance(from, to);
        if (span < kShortestSegment && i < segments) continue;
        addLine(std::exchange(from, to), to, stroke, travelled);
        travelled += span;
    }
}

void Canvas::addPicture(const QImage& image, const std::array<Vec2, 4>& corners, Color tint) {
    if (image.isNull() || !view_.overlaps(Bounds::of(corners))) return;
    const std::array<Vec2, 4> texture = Bounds{{0, 0}, {1, 1}}.corners();
    Quad& quad = addQuad(image);
    for (std::size_t i = 0; i < quad.size(); ++i) quad[i] = {toFloats(corners[i]), toFloats(texture[i]), {}, tint};
}

Quad& Canvas::addQuad(const QImage& picture) {
    if (batch_.runs.empty() || batch_.runs.back().picture.cacheKey() != picture.cacheKey())
        batch_.runs.push_back({picture, batch_.quads.size()});
    return batch_.quads.emplace_back();
}

}  // namespace b2scene::render
