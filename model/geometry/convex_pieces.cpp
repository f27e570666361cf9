#include "model/geometry/convex_pieces.h"

#include <algorithm>
#include <numeric>

#include "model/base/box2d_math.h"
#include "model/geometry/triangulation.h"

namespace b2scene {
namespace {

constexpr std::size_t kMostCorners = b2_maxPolygonVertices;

Vec2 asFloats(Vec2 point) {
    // Without volatile, GCC 12's vectoriser drops the round trip at -O2.
    const volatile float x = toFloat(point.x);
    const volatile float y = toFloat(point.y);
    return {x, y};
}

/// For a simple outline.
bool isConvex(Outline outline) {
    const double winding = signedArea(outline);
    const std::size_t count = outline.size();
    for (std::size_t i = 0; i < count; ++i) {
        if (turnAt(outline[i], outline[(i + 1) % count], outline[(i + 2) % count]) * winding <= 0) return false;
    }
    return true;
}

/// Leaves out a sliver that is thinner than Box2D can represent.
void addPiece(Outline convex, std::vector<Points>& pieces) {
    Points distinct;
    for (const Vec2 point : withoutIdlePoints(convex)) {
        const auto welds = [point](Vec2 other) { return distance(point, other) < kWeldDistance * 1.001; };
        if (std::ranges::none_of(distinct, welds)) distinct.push_back(point);
    }
    if (std::abs(signedArea(distinct)) >= kSmallestArea) pieces.push_back(std::move(distinct));
}

Points faceAt(Outline points, const std::vector<HalfEdge>& mesh, std::size_t start) {
    Points face{points[mesh[start].from]};
    for (std::size_t edge = mesh[start].next; edge != start; edge = mesh[edge].next)
        face.push_back(points[mesh[edge].from]);
    return face;
}

/// Counts the corners of faces as they merge. Walking around each would take quadratic time, since any number of
/// points may lie along a side.
class CornerCounts {
public:
    /// The faces are triangles.
    explicit CornerCounts(const std::vector<HalfEdge>& mesh) : parents_(mesh.size()), counts_(mesh.size(), 3) {
        for (std::size_t edge = 0; edge < mesh.size(); ++edge)
            parents_[edge] = std::min({edge, mesh[edge].next, mesh[edge].previous});
    }

    /// Makes one face of those beside two half-edges, unless it would have too many corners.
    bool merge(std::size_t edge, std::size_t twin, std::size_t cornersLost) {
        const std::size_t kept = faceOf(edge);
        const std::size_t absorbed = faceOf(twin);
        const std::size_t corners = counts_[kept] + counts_[absorbed] - cornersLost;
        if (corners > kMostCorners) return false;
        parents_[absorbed] = kept;
        counts_[kept] = corners;
        return true;
    }

private:
    std::size_t faceOf(std::size_t edge) {
        while (parents_[edge] != edge) edge = parents_[edge] = parents_[parents_[edge]];
        return edge;
    }

    std::vector<std::size_t> parents_;  // by half-edge; they lead to the one that stands for its face
    std::vector<std::size_t> counts_;   // by that one
};

/// Hertel and Mehlhorn's method: drops each diagonal that no corner needs. The longest go first, as they bound slivers.
std::vector<Points> mergeTriangles(Outline points, std::vector<HalfEdge> mesh) {
    std::vector<std::pair<double, std::size_t>> diagonals;
    for (std::size_t edge = 0; edge < mesh.size(); ++edge) {
        const std::optional<std::size_t> twin = mesh[edge].twin;
        if (twin && edge < *twin)
            diagonals.emplace_back(distance(points[mesh[edge].from], points[mesh[*twin].from]), edge);
    }
    std::ranges::sort(diagonals, std::greater());

    const auto turnBetween = [&](std::size_t in, std::size_t out) {
        return turnAt(points[mesh[in].from], points[mesh[out].from], points[mesh[mesh[out].next].from]);
    };
    CornerCounts corners(mesh);
    std::vector<bool> used(mesh.size());
    for (const auto& [span, edge] : diagonals) {
        const std::size_t twin = *mesh[edge].twin;
        const HalfEdge near = mesh[edge];
        const HalfEdge far = mesh[twin];
        const std::array turns{turnBetween(near.previous, far.next), turnBetween(far.previous, near.next)};
        // At each end of the diagonal, two corners become one, or none if the sides there are in line.
        const auto cornersLost = static_cast<std::size_t>(2 + std::ranges::count(turns, 0.0));
        if (std::ranges::min(turns) < 0 || !corners.merge(edge, twin, cornersLost)) continue;
        chainEdges(mesh, near.previous, far.next);
        chainEdges(mesh, far.previous, near.next);
        used[edge] = used[twin] = true;
    }

    std::vector<Points> pieces;
    for (std::size_t start = 0; start < mesh.size(); ++start) {
        if (used[start]) continue;
        for (std::size_t edge = start; !used[edge]; edge = mesh[edge].next) used[edge] = true;
        addPiece(faceAt(points, mesh, start), pieces);
    }
    return pieces;
}

/// Cuts a convex, counter-clockwise outline like a cake. Triangles between its own points would leave a rim of slivers.
std::vector<Points> cutWedges(Outline points) {
    constexpr std::size_t kMostRimEdges = kMostCorners - 2;
    const std::size_t count = points.size();
    const std::size_t wedges = std::max<std::size_t>(3, (count + kMostRimEdges - 1) / kMostRimEdges);
    const std::size_t rimEdges = (count + wedges - 1) / wedges;
    const Vec2 hub = asFloats(std::accumulate(points.begin(), points.end(), Vec2{}) / static_cast<double>(count));

    std::vector<Points> pieces;
    for (std::size_t edge = 0; edge < count;) {
        Points wedge{hub, points[edge]};
        do {
            wedge.push_back(points[++edge % count]);
        } while (edge < count && wedge.size() < rimEdges + 2 && turnAt(points[(edge + 1) % count], hub, wedge[1]) > 0);
        addPiece(wedge, pieces);
    }
    return pieces;
}

}  // namespace

ConvexPieces splitOutline(Outline outline) {
    // Judge the points that Box2D will get, not the ones in the file.
    Points points(outline.size());
    std::ranges::transform(outline, points.begin(), asFloats);
    points = withoutIdlePoints(points);

    ConvexPieces result;
    if (points.size() < 3) return result;
    result.crossing = findCrossing(points);
    if (result.crossing) return result;

    const bool convex = isConvex(points);
    if (convex && points.size() <= kMostCorners) {
        addPiece(points, result.pieces);
    } else {
        if (signedArea(points) < 0) std::ranges::reverse(points);
        result.pieces = convex ? cutWedges(points) : mergeTriangles(points, triangulate(points));
    }
    return result;
}

}  // namespace b2scene
