#include "render/canvas.h"

#include <QScopedValueRollback>
#include <numeric>
#include <utility>

#include "model/base/box2d_math.h"

namespace b2scene::render {
namespace {

constexpr double kPatternPitch = 9;     // logical pixels
constexpr double kShortestSegment = 1;  // device pixels; a path skips points that are nearer to the last

constexpr double kRimWidth = 1;         // logical pixels
constexpr double kSmallestRimmed = 12;  // logical pixels; a rim would swallow a smaller shape

Stroke rimOf(const Stroke& stroke) {
    return {theme::kCanvas.withOpacity(0.85 * stroke.color.alpha / 255), stroke.width + 2 * kRimWidth, stroke.pattern};
}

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
    isOverArt_ = false;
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
    if (isOverArt_) addLine(toDevice(from), toDevice(to), rimOf(stroke), 0);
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
    middle.*across += 1;
    if (isOverArt_) addRoundedBox({middle}, half, 0, {theme::kCanvas.withOpacity(color.alpha / 255.0)}, {});
}

void Canvas::rules(double spacing, Color color) {
    const double pitch = spacing * scale_;
    const Vec2 crossing{std::fmod(origin_.x, pitch), std::fmod(origin_.y, pitch)};
    const Color beside = isOverArt_ ? theme::kCanvas.withOpacity(color.alpha / 255.0) : theme::kClear;
    const std::array<Vec2, 4> corners = view_.corners();
    Quad& quad = addQuad();
    for (std::size_t i = 0; i < quad.size(); ++i)
        quad[i] = {toFloats(corners[i]),
                   toFloats(corners[i] - crossing),
                   {toFloat(pitch)},
                   color,
                   beside,
                   {static_cast<float>(Pattern::Grid), 0}};
}

void Canvas::path(std::span<const Vec2> points, const Stroke& stroke, const Pose& pose) {
    if (points.empty()) return;
    if (isOverArt_) addPath(points, points.size() - 1, rimOf(stroke), pose);
    addPath(points, points.size() - 1, stroke, pose);
}

void Canvas::loop(std::span<const Vec2> points, const Stroke& stroke, const Pose& pose) {
    if (isOverArt_) addPath(points, points.size(), rimOf(stroke), pose);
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
    const Pose device{toDevice(pose.origin), {pose.xAxis.x, -pose.xAxis.y}};
    const double radius = std::abs(cornerRadius) * scale_;
    if (isOverArt_ && stroke.color.alpha > 0 && 2 * std::max(half.x, half.y) >= kSmallestRimmed * pixelRatio_) {
        const double rim = kRimWidth * pixelRatio_;
        addRoundedBox(device, half + Vec2{rim, rim}, radius + rim, {}, rimOf(stroke));
    }
    addRoundedBox(device, half, radius, fill, stroke);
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
        Quad& quad = addQuad();
        quad.fill(inside);
        for (std::size_t corner = 0; corner < quad.size(); ++corner)
            quad[corner].position = toFloats(toDevice(pose.toWorld(corners[corner])));
    }
}

bool Canvas::roundPolygon(std::span<const Vec2> points, const Fill& fill, const Stroke& stroke, const Pose& pose) {
    constexpr double kFarthestEdge = 1000;  // device pixels; floats would lose the stroke
    const std::size_t count = points.size();
    if (isOverArt_ || count > b2_maxPolygonVertices) return false;
    const Vec2 middle = std::accumulate(points.begin(), points.end(), Vec2{}) / static_cast<double>(count);
    std::array<Vec2, b2_maxPolygonVertices> normals;
    std::array<double, b2_maxPolygonVertices> apothems{};  // m, from the middle to each edge
    for (std::size_t i = 0; i < count; ++i) {
        normals[i] = -leftOf(normalized(points[(i + 1) % count] - points[i]));
        apothems[i] = dot(points[i] - middle, normals[i]);
    }
    const auto [nearest, farthest] = std::ranges::minmax(std::span(apothems).first(count));
    if (!(farthest < 1.5 * nearest && farthest * scale_ < kFarthestEdge)) return false;

    // Each quad reaches from the middle to two edges, and poses as the corner of a large box that has those for sides.
    const double half = 8 * farthest * scale_;
    Vertex vertex{{},         {},           {toFloat(half), toFloat(half), 0, toFloat(stroke.width * pixelRatio_)},
                  fill.color, stroke.color, {static_cast<float>(fill.pattern), 0}};
    const double roomForEdge = 1 + 0.5 / (nearest * scale_);
    const auto spokeTo = [&](std::size_t corner) { return (points[corner % count] - middle) * roomForEdge; };
    for (std::size_t first = 0; first < count; first += 2) {
        const std::size_t second = std::min(first + 1, count - 1);
        const std::array spokes{Vec2{}, spokeTo(first), spokeTo(first + 1), spokeTo(second + 1)};
        Quad& quad = addQuad();
        for (std::size_t i = 0; i < quad.size(); ++i) {
            const auto along = [&](std::size_t edge) {
                return half + (dot(spokes[i], normals[edge]) - apothems[edge]) * scale_;
            };
            vertex.position = toFloats(toDevice(pose.toWorld(middle + spokes[i])));
            vertex.local = toFloats({along(first), along(second == first ? 0 : second)});
            quad[i] = vertex;
        }
    }
    return true;
}

void Canvas::marker(Vec2 at, Marker kind, double pixels, const Fill& fill, const Stroke& stroke) {
    const double size = camera_.metres(pixels);
    if (isOverArt_ && (pixels < kSmallestRimmed || stroke.color.alpha == 0)) {
        const double outer = camera_.metres(pixels + 2 * kRimWidth);
        const QScopedValueRollback plain(isOverArt_, false);
        box(Pose::at(at, kind == Marker::Diamond ? 45 : 0), {outer, outer}, {},
            rimOf(stroke.color.alpha > 0 ? stroke : Stroke{fill.color, 0}),
            kind == Marker::Dot ? outer / 2 : outer / 8);
    }
    box(Pose::at(at, kind == Marker::Diamond ? 45 : 0), {size, size}, fill, stroke,
        kind == Marker::Dot ? size / 2 : size / 8);
}

void Canvas::picture(const Sprite& sprite, const Affine& place, Color tint, Filtering filtering) {
    std::array<Vec2, 4> corners = Bounds{{0, 0}, {1, 1}}.corners();
    for (Vec2& corner : corners) corner = toDevice(place(corner));
    addPicture(sprite, corners, tint, filtering);
}

QRectF Canvas::text(QPointF screen, const QString& text, Color color, Qt::Alignment side, Color backing) {
    const Sheet image = labels_.picture(text, pixelRatio_);
    const Vec2 size{static_cast<double>(image->width()), static_cast<double>(image->height())};
    const auto share = [side](Qt::AlignmentFlag middle, Qt::AlignmentFlag end) {
        return (side.testFlag(middle) ? 0.5 : 0) + (side.testFlag(end) ? 1 : 0);
    };
    // On whole pixels, or it would blur.
    const Vec2 corner{std::round(screen.x() * pixelRatio_ - size.x * share(Qt::AlignHCenter, Qt::AlignRight)),
                      std::round(screen.y() * pixelRatio_ - size.y * share(Qt::AlignVCenter, Qt::AlignBottom))};
    if (backing.alpha > 0) {
        addRoundedBox({corner + size / 2}, size / 2 + Vec2{5, 3} * pixelRatio_, 4 * pixelRatio_, {backing}, {});
    } else if (isOverArt_ && toQColor(color).lightnessF() > 0.5) {  // dark text stands on something bright
        addRoundedBox({corner + size / 2}, size / 2 + Vec2{1, 0} * pixelRatio_, 3 * pixelRatio_,
                      {theme::kCanvas.withOpacity(0.8)}, {});
    }
    addPicture({image}, Bounds{corner, corner + size}.corners(), color, Filtering::Smooth);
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
    Quad& quad = addQuad();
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
        // Most of a level's ground is out of view.
        if (stroke.pattern == Pattern::Plain && !view_.overlaps(Bounds::between(from, to))) {
            from = to;
            continue;
        }
        const double span = distance(from, to);
        if (span < kShortestSegment && i < segments) continue;
        addLine(std::exchange(from, to), to, stroke, travelled);
        travelled += span;
    }
}

void Canvas::addPicture(const Sprite& sprite, const std::array<Vec2, 4>& corners, Color tint, Filtering filtering) {
    if (sprite.sheet->isNull() || !view_.overlaps(Bounds::of(corners))) return;
    const std::array<Vec2, 4> texture = sprite.area.corners();
    Quad& quad = addQuad(sprite.sheet, filtering);
    for (std::size_t i = 0; i < quad.size(); ++i) quad[i] = {toFloats(corners[i]), toFloats(texture[i]), {}, tint};
}

Quad& Canvas::addQuad(const Sheet& sheet, Filtering filtering) {
    if (batch_.runs.empty() || batch_.runs.back().sheet != sheet || batch_.runs.back().filtering != filtering)
        batch_.runs.push_back({sheet, filtering, batch_.quads.size()});
    return batch_.quads.emplace_back();
}

}  // namespace b2scene::render
