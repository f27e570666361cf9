#include "model/advice/convex.h"

#include <algorithm>
#include <utility>

#include "model/base/overloaded.h"

namespace b2scene {
namespace {

std::optional<Crossing> castAtCircle(Vec2 origin, Vec2 direction, const Convex& circle) {
    const Vec2 way = circle.corners[0] - origin;
    const double aside = cross(direction, way);
    if (std::abs(aside) >= circle.radius) return std::nullopt;
    const double half = std::sqrt(circle.radius * circle.radius - aside * aside);
    const double middle = dot(way, direction);
    return Crossing{middle - half, middle + half, normalized(direction * (middle - half) - way)};
}

std::optional<Crossing> castAtLine(Vec2 origin, Vec2 direction, const Convex& line) {
    const Vec2 span = line.corners[1] - line.corners[0];
    const double slant = cross(direction, span);
    if (slant == 0 || !line.isSolidFrom(origin)) return std::nullopt;
    const double share = cross(line.corners[0] - origin, direction) / slant;
    const double entry = cross(line.corners[0] - origin, span) / slant;
    return share < 0 || share > 1 ? std::nullopt
                                  : std::optional(Crossing{entry, entry, line.normalAt(slant < 0 ? 0 : 1)});
}

std::optional<Crossing> castAtPolygon(Vec2 origin, Vec2 direction, const Convex& polygon) {
    Crossing crossing{-Bounds::kInfinity, Bounds::kInfinity};
    for (std::size_t corner = 0; corner < polygon.count; ++corner) {
        const Vec2 normal = polygon.normalAt(corner);
        const double inside = dot(polygon.corners[corner] - origin, normal);
        const double slant = dot(direction, normal);
        if (slant == 0 && inside < 0) return std::nullopt;
        if (slant > 0) crossing.exit = std::min(crossing.exit, inside / slant);
        if (slant < 0 && inside / slant > crossing.entry) crossing = {inside / slant, crossing.exit, normal};
    }
    return crossing.entry <= crossing.exit ? std::optional(crossing) : std::nullopt;
}

}  // namespace

Convex Convex::of(const Piece& piece, std::size_t segment, const Pose& pose) {
    Convex made;
    const auto add = [&](Vec2f point) { made.corners.at(made.count++) = pose.toWorld(toVec2(point)); };
    made.kind = std::visit(Overloaded{
                               [&](const CirclePiece& circle) {
                                   add(circle.center);
                                   made.radius = circle.radius;
                                   return Kind::Circle;
                               },
                               [&](const PolygonPiece& polygon) {
                                   for (const PolygonPiece::Corner& corner : polygon.corners) add(corner.point);
                                   return Kind::Polygon;
                               },
                               [&](const EdgePiece& edge) {
                                   add(edge.start);
                                   add(edge.end);
                                   return Kind::Edge;
                               },
                               [&](const ChainPiece& chain) {
                                   add(chain.points[segment]);
                                   add(chain.points[(segment + 1) % chain.points.size()]);
                                   return chain.loop ? Kind::Loop : Kind::OpenChain;
                               },
                           },
                           piece.shape);
    return made;
}

double Convex::reachAlong(Vec2 direction) const {
    double reach = -Bounds::kInfinity;
    for (const Vec2 point : points()) reach = std::max(reach, dot(point, direction));
    return reach + radius;
}

std::size_t segmentCountOf(const Piece& piece) {
    const auto* chain = std::get_if<ChainPiece>(&piece.shape);
    return chain ? chain->points.size() - (chain->loop ? 0 : 1) : 1;
}

std::optional<double> loopAreaOf(const Piece& piece) {
    const auto* chain = std::get_if<ChainPiece>(&piece.shape);
    if (!chain || !chain->loop) return std::nullopt;
    double twice = 0;
    Vec2 last = toVec2(chain->points.back());
    for (const Vec2f point : chain->points) twice += cross(std::exchange(last, toVec2(point)), toVec2(point));
    return std::abs(twice) / 2;
}

std::optional<Vec2> wayOut(const Convex& a, const Convex& b) {
    double least = Bounds::kInfinity;
    Vec2 way;
    const auto offer = [&](Vec2 axis) {
        if (const double depth = b.reachAlong(axis) + a.reachAlong(-axis); depth < least) {
            least = depth;
            way = axis * depth;
        }
    };
    for (std::size_t corner = 0; corner < b.count; ++corner) {
        if (b.count > 1) offer(b.normalAt(corner));
        if (a.count == 1) offer(normalized(a.corners[0] - b.corners[corner]));
    }
    for (std::size_t corner = 0; a.count > 1 && corner < a.count; ++corner) {
        offer(-a.normalAt(corner));
        if (b.count == 1) offer(normalized(a.corners[corner] - b.corners[0]));
    }
    return least > 0 ? std::optional(way) : std::nullopt;
}

std::optional<Crossing> castRay(Vec2 origin, Vec2 direction, const Convex& shape) {
    const auto cast = shape.isLine() ? castAtLine : castAtPolygon;
    const auto crossing = (shape.kind == Convex::Kind::Circle ? castAtCircle : cast)(origin, direction, shape);
    return crossing && crossing->entry >= 0 ? crossing : std::nullopt;
}

}  // namespace b2scene
