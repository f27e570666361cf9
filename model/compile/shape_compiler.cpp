#include "model/compile/shape_compiler.h"

#include <algorithm>

#include "model/base/box2d_math.h"
#include "model/compile/box2d_pieces.h"
#include "model/geometry/convex_pieces.h"

namespace b2scene {
namespace {

constexpr std::string_view kTooSmall =
    "it is too small for Box2D, or too small for its distance from the body's origin.";

ShapeDefinition faulty(std::string_view why, std::optional<Vec2> spot = std::nullopt) {
    return {{}, std::string(why), spot};
}

bool tooClose(Vec2f a, Vec2f b) {
    return b2DistanceSquared(lowered(a), lowered(b)) <= b2_linearSlop * b2_linearSlop;
}

bool isSpeck(double radius) {
    return std::numbers::pi * radius * radius < kSmallestArea;
}

CirclePiece circlePiece(Vec2 center, double radius) {
    return {toVec2f(center), toFloat(radius)};
}

PolygonPiece polygonPiece(const b2PolygonShape& shape) {
    PolygonPiece piece{.centroid = lifted(shape.m_centroid), .skin = shape.m_radius};
    piece.corners.reserve(static_cast<std::size_t>(shape.m_count));
    for (int32 i = 0; i < shape.m_count; ++i)
        piece.corners.push_back({lifted(shape.m_vertices[i]), lifted(shape.m_normals[i])});
    return piece;
}

std::optional<b2PolygonShape> boxShape(const Box& box) {
    b2PolygonShape shape;
    const b2Vec2 half = toBox2D(box.size / 2);
    if (box.center == Vec2{} && box.angle == 0) {
        shape.SetAsBox(half.x, half.y);
    } else {
        shape.SetAsBox(half.x, half.y, toBox2D(box.center), toFloatRadians(box.angle));
    }
    std::array<Vec2, 4> corners;
    for (std::size_t i = 0; i < corners.size(); ++i) corners.at(i) = fromBox2D(shape.m_vertices[i]);
    // Box2D sums the area in floats, where that of a long, thin, slanted box can cancel to nothing.
    const double slant = std::abs(2 * shape.m_normals[0].x * shape.m_normals[0].y);  // 1 at 45°
    const double roundingError = 4 * b2_epsilon * dot(box.size, box.size) * slant;
    return signedArea(corners) >= kSmallestArea + roundingError ? std::optional(shape) : std::nullopt;
}

/// For strictly convex corners, in either winding.
b2PolygonShape polygonShape(const Points& convex) {
    std::vector<b2Vec2> corners(convex.size());
    std::ranges::transform(convex, corners.begin(), toBox2D);
    const auto count = static_cast<int32>(corners.size());
    b2PolygonShape shape;
    shape.Set(corners.data(), count);
    if (shape.m_count == count) return shape;

    // Box2D 2.4.2 drops corners that are 2 cm apart or 1 cm from a line, which opens gaps or leaves no polygon at all.
    if (signedArea(convex) < 0) std::ranges::reverse(corners);
    shape.m_count = count;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        shape.m_vertices[i] = corners[i];
        shape.m_normals[i] = b2Cross(corners[(i + 1) % corners.size()] - corners[i], 1.0F);
        shape.m_normals[i].Normalize();
    }
    b2MassData mass{};
    shape.ComputeMass(&mass, 1);
    shape.m_centroid = mass.center;
    return shape;
}

ShapeDefinition compileKind(const Circle& circle) {
    if (isSpeck(circle.radius)) return faulty(kTooSmall);
    return {{{circlePiece(circle.center, circle.radius)}}};
}

ShapeDefinition compileKind(const Box& box) {
    const auto shape = boxShape(box);
    if (!shape) return faulty(kTooSmall);
    return {{{polygonPiece(*shape)}}};
}

/// An area, and its inertia per unit of mass about the middle of a capsule.
struct Lamina {
    double area = 0;
    double gyration = 0;
};

/// A box of `span` by twice `halfWidth`, with two ends that make `whole` when they are put together. `reach` is how far
/// the centroid of each lies beyond the box.
Lamina boxWithEnds(double span, double halfWidth, const Lamina& whole, double reach) {
    const double box = 2 * halfWidth * span;
    const double inertia = box * (span * span + 4 * halfWidth * halfWidth) / 12 +
                           whole.area * (whole.gyration + span * (span / 4 + reach));
    return {box + whole.area, inertia / (box + whole.area)};
}

/// Its ends are pointed, since Box2D would let a flat end rest on a ledge that the circle around it has cleared.
std::optional<b2PolygonShape> pointedBar(const Segment& ends, double halfWidth) {
    const auto [start, end] = ends;
    const Vec2 along = normalized(end - start) * halfWidth;
    const Vec2 left = leftOf(along);
    const ConvexPieces split =
        splitOutline(Points{start - left, end - left, end + along, end + left, start + left, start - along});
    return split.pieces.size() == 1 ? std::optional(polygonShape(split.pieces.front())) : std::nullopt;
}

ShapeDefinition compileKind(const Capsule& capsule) {
    constexpr double kThinnestCore = 0.003;  // m, half of it
    const auto [start, end] = capsule.points;
    const double radius = capsule.radius;
    const double span = distance(start, end);
    if (span < 1e-4) return compileKind(Circle{radius, midpoint(start, end)});

    // With its skin, the bar stays as far inside the circles as Box2D lets those sink into what they slide along.
    const double endRadius = std::max(radius, kThinnestCore + b2_linearSlop);
    const double core = std::max(endRadius - b2_linearSlop - b2_polygonRadius, kThinnestCore);
    std::optional<b2PolygonShape> middle = pointedBar(capsule.points, core);
    if (!middle || isSpeck(radius)) return faulty(kTooSmall);
    if (core == kThinnestCore) middle->m_radius = toFloat(endRadius - b2_linearSlop - core);
    b2MassData ofMiddle{};
    middle->ComputeMass(&ofMiddle, 1);

    // The pieces overlap. Their densities give the true mass and, as nearly as densities can, the true inertia.
    constexpr double kPi = std::numbers::pi;
    const Lamina whole =
        boxWithEnds(span, radius, {kPi * radius * radius, radius * radius / 2}, 4 * radius / (3 * kPi));
    const Lamina bar = boxWithEnds(span, core, {2 * core * core, core * core / 3}, core / 3);
    const Lamina discs{2 * kPi * endRadius * endRadius, endRadius * endRadius / 2 + span * span / 4};
    const double barPart = std::clamp((discs.gyration - whole.gyration) / (discs.gyration - bar.gyration), 0.0, 1.0);
    const float discShare = toFloat((1 - barPart) * whole.area / discs.area);
    return {{{polygonPiece(*middle), toFloat(barPart * whole.area / ofMiddle.mass)},
             {circlePiece(start, endRadius), discShare},
             {circlePiece(end, endRadius), discShare}}};
}

ShapeDefinition compileKind(const Polygon& polygon) {
    if (polygon.points.size() < 3) return faulty("a polygon needs at least 3 points.");
    const ConvexPieces split = splitOutline(polygon.points);
    if (const auto spot = split.crossing) {
        const auto shown = [](double value) { return std::round(value * 1000) / 1000; };
        return faulty(
            concat("its outline crosses itself at [", shown(spot->x), ", ", shown(spot->y), "] in its body's frame."),
            spot);
    }
    if (split.pieces.empty())
        return faulty("its outline has no area: the points are in line, or less than 2.5 mm apart.");

    ShapeDefinition definition;
    for (const Points& piece : split.pieces) definition.pieces.push_back({polygonPiece(polygonShape(piece))});
    return definition;
}

ShapeDefinition compileKind(const Edge& edge) {
    const EdgePiece piece{toVec2f(edge.points[0]), toVec2f(edge.points[1])};
    if (tooClose(piece.start, piece.end)) return faulty("the ends of an edge must be more than 5 mm apart.");
    return {{{piece}}};
}

ShapeDefinition compileKind(const Chain& chain) {
    ChainPiece piece{.loop = chain.loop};
    std::vector<Vec2f>& points = piece.points;
    for (const Vec2 point : chain.points) {
        if (points.empty() || !tooClose(points.back(), toVec2f(point))) points.push_back(toVec2f(point));
    }
    while (chain.loop && points.size() > 1 && tooClose(points.back(), points.front())) points.pop_back();
    if (points.size() < (chain.loop ? 3U : 2U)) {
        return faulty(concat(chain.loop ? "a loop needs at least 3" : "a chain needs at least 2",
                             " points that are more than 5 mm apart."));
    }
    const auto beyond = [](Vec2f end, Vec2f inner) { return lifted(2 * lowered(end) - lowered(inner)); };
    piece.previous = chain.previous ? toVec2f(*chain.previous) : beyond(points[0], points[1]);
    piece.next = chain.next ? toVec2f(*chain.next) : beyond(points.back(), points[points.size() - 2]);

    ShapeDefinition definition{{{piece}}};
    if (chain.twoSided) {
        std::ranges::reverse(points);
        std::swap(piece.previous, piece.next);
        definition.pieces.push_back({piece});
    }
    return definition;
}

}  // namespace

ShapeDefinition compileShape(const Shape& shape) {
    ShapeDefinition definition = std::visit([](const auto& kind) { return compileKind(kind); }, shape);
    definition.drawn = shape;
    return definition;
}

}  // namespace b2scene
