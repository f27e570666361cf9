#include "model/geometry/triangulation.h"

#include <numeric>
#include <set>

#include "model/geometry/point_tree.h"

namespace b2scene {
namespace {

void closeTriangle(std::vector<HalfEdge>& mesh, std::size_t a, std::size_t b, std::size_t c) {
    chainEdges(mesh, a, b);
    chainEdges(mesh, b, c);
    chainEdges(mesh, c, a);
}

/// Cuts off the smallest ear first, which keeps each search for obstructing points local.
class EarClipper {
public:
    explicit EarClipper(Outline outline) : points_(outline), corners_(outline.size()), reflex_(outline) {
        const std::size_t count = outline.size();
        for (std::size_t i = 0; i < count; ++i)
            corners_[i] = {(i + count - 1) % count, (i + 1) % count, 0, std::nullopt};
        for (std::size_t i = 0; i < count; ++i) classify(i);
    }

    std::vector<HalfEdge> run() {
        for (std::size_t left = points_.size(); left >= 3;) {
            if (candidates_.empty()) return {};
            const std::size_t tip = candidates_.extract(candidates_.begin()).value().second;
            if (left > 3 && isObstructed(tip)) continue;
            clip(tip, left-- == 3);
        }
        return std::move(mesh_);
    }

private:
    struct Corner {
        std::size_t previous = 0;
        std::size_t next = 0;
        double span = 0;                     // between its neighbours; its key in candidates_
        std::optional<std::size_t> outside;  // the half-edge across the side that starts here
    };

    void classify(std::size_t index) {
        Corner& corner = corners_[index];
        candidates_.erase({corner.span, index});
        const bool convex = turnAt(points_[corner.previous], points_[index], points_[corner.next]) > 0;
        reflex_.setMarked(index, !convex);
        if (!convex) return;
        corner.span = distance(points_[corner.previous], points_[corner.next]);
        candidates_.emplace(corner.span, index);
    }

    bool isObstructed(std::size_t tip) const {
        return reflex_.hasMarkedIn({points_[corners_[tip].previous], points_[tip], points_[corners_[tip].next]});
    }

    void clip(std::size_t tip, bool last) {
        const std::size_t before = corners_[tip].previous;
        const std::size_t after = corners_[tip].next;
        const std::size_t first = mesh_.size();
        addEdge(before, corners_[before].outside);
        addEdge(tip, corners_[tip].outside);
        addEdge(after, last ? corners_[after].outside : std::nullopt);
        closeTriangle(mesh_, first, first + 1, first + 2);

        corners_[before].next = after;
        corners_[before].outside = first + 2;
        corners_[after].previous = before;
        classify(before);
        classify(after);
    }

    void addEdge(std::size_t from, std::optional<std::size_t> twin) {
        if (twin) mesh_[*twin].twin = mesh_.size();
        mesh_.push_back({from, 0, 0, twin});
    }

    Outline points_;
    std::vector<Corner> corners_;
    PointTree reflex_;
    std::set<std::pair<double, std::size_t>> candidates_;
    std::vector<HalfEdge> mesh_;
};

/// The triangle's angle that faces this edge, in radians.
double oppositeAngle(Outline points, const std::vector<HalfEdge>& mesh, std::size_t edge) {
    const Vec2 apex = points[mesh[mesh[edge].previous].from];
    const Vec2 toStart = points[mesh[edge].from] - apex;
    const Vec2 toEnd = points[mesh[mesh[edge].next].from] - apex;
    return std::atan2(std::abs(cross(toStart, toEnd)), dot(toStart, toEnd));
}

void flipToDelaunay(Outline points, std::vector<HalfEdge>& mesh) {
    constexpr double kFlipAbove = std::numbers::pi + 1e-6;  // the margin stops points on one circle flipping for ever
    std::vector<std::size_t> doubtful(mesh.size());
    std::iota(doubtful.begin(), doubtful.end(), 0);
    while (!doubtful.empty()) {
        const std::size_t edge = doubtful.back();
        doubtful.pop_back();
        if (!mesh[edge].twin) continue;
        const std::size_t twin = *mesh[edge].twin;
        if (oppositeAngle(points, mesh, edge) + oppositeAngle(points, mesh, twin) <= kFlipAbove) continue;

        const HalfEdge near = mesh[edge];
        const HalfEdge far = mesh[twin];
        mesh[edge].from = mesh[far.previous].from;
        mesh[twin].from = mesh[near.previous].from;
        closeTriangle(mesh, edge, near.previous, far.next);
        closeTriangle(mesh, twin, far.previous, near.next);
        doubtful.insert(doubtful.end(), {near.next, near.previous, far.next, far.previous});
    }
}

}  // namespace

std::vector<HalfEdge> triangulate(Outline outline) {
    std::vector<HalfEdge> mesh = EarClipper(outline).run();
    flipToDelaunay(outline, mesh);
    return mesh;
}

}  // namespace b2scene
