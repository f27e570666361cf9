#include "model/compile/shape_compiler.h"

#include <algorithm>

#include "model/base/box2d_math.h"
#include "model/geometry/convex_pieces.h"

namespace b2scene {
namespace {

constexpr std::string_view kTooSmall =
    "it is too small for Box2D, or too small for its distance from the body's origin.";

ShapeDefinition faulty(std::string_view why, std::optional<Vec2> spot = std::nullopt) {
    return {{}, std::string(why), spot};
}

bool tooClose(const b2Vec2& a, const b2Vec2& b) {
    return b2DistanceSquared(a, b) <= b2_linearSlop * b2_linearSlop;
}

bool isSpeck(double radius) {
    return std::numbers::pi * radius * radius < kSmallestArea;
}

b2CircleShape circleShape(Vec2 center, double radius) {
    b2CircleShape shape;
    shape.m_p = toBox2D(center);
    shape.m_radius = toFloat(radius);
    return shape;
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
    return {{{circleShape(circle.center, circle.radius)}}};
}

ShapeDefinition compileKind(const Box& box) {
    const auto shape = boxShape(box);
    if (!shape) return faulty(kTooSmall);
    return {{{*shape}}};
}

ShapeDefinition compileKind(const Capsule& capsule) {
    const auto [start, end] = capsule.points;
    const double radius = capsule.radius;
    const double span = distance(start, end);
    if (span < 1e-4) return compileKind(Circle{radius, midpoint(start, end)});
    const auto middle = boxShape({{span, 2 * radius}, midpoint(start, end), degreesOf(end - start)});
    if (!middle || isSpeck(radius)) return faulty(kTooSmall);

    // The pieces overlap. Their densities give the true mass and, as nearly as densities can, the true inertia.
    const double boxArea = 2 * radius * span;
    const double discArea = std::numbers::pi * radius * radius;
    const double area = boxArea + discArea;
    const double boxGyration = (span * span + 4 * radius * radius) / 12;  // inertia per unit of mass
    const double discGyration = radius * radius / 2 + span * span / 4;
    const double gyration =
        (boxArea * boxGyration + discArea * discGyration + 4 * radius * radius * radius * span / 3) / area;
    const double boxPart = std::clamp((discGyration - gyration) / (discGyration - boxGyration), 0.0, 1.0);
    const float discShare = toFloat((1 - boxPart) * area / (2 * discArea));
    return {{{*middle, toFloat(boxPart * area / boxArea)},
             {circleShape(start, radius), discShare},
             {circleShape(end, radius), discShare}}};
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
    for (const Points& piece : split.pieces) definition.pieces.push_back({polygonShape(piece)});
    return definition;
}

ShapeDefinition compileKind(const Edge& edge) {
    b2EdgeShape shape;
    shape.SetTwoSided(toBox2D(edge.points[0]), toBox2D(edge.points[1]));
    if (tooClose(shape.m_vertex1, shape.m_vertex2)) return faulty("the ends of an edge must be more than 5 mm apart.");
    return {{{shape}}};
}

ShapeDefinition compileKind(const Chain& chain) {
    ChainPiece piece{.loop = chain.loop};
    std::vector<b2Vec2>& points = piece.points;
    for (const Vec2 point : chain.points) {
        if (points.empty() || !tooClose(points.back(), toBox2D(point))) points.push_back(toBox2D(point));
    }
    while (chain.loop && points.size() > 1 && tooClose(points.back(), points.front())) points.pop_back();
    if (points.size() < (chain.loop ? 3U : 2U)) {
        return faulty(concat(chain.loop ? "a loop needs at least 3" : "a chain needs at least 2",
                             " points that are more than 5 mm apart."));
    }
    piece.previous = chain.previous ? toBox2D(*chain.previous) : 2 * points[0] - points[1];
    piece.next = chain.next ? toBox2D(*chain.next) : 2 * points.back() - points[points.size() - 2];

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
    return std::visit([](const auto& kind) { return compileKind(kind); }, shape);
}

}  // namespace b2scene
