#include "model/exchange/tiled/loop_tracing.h"

#include <algorithm>
#include <map>

#include "model/geometry/outline.h"

namespace b2scene::tiled {
namespace {

constexpr double kStraightEnough = 0.02;  // pixels; cutting a slope at a cell's border moves it by far less

bool liesBetween(Vec2 point, Vec2 from, Vec2 to) {
    return distance(point, nearestOnSegment(point, from, to)) <= kStraightEnough;
}

/// Keeps both ends.
Points straightened(std::span<const GridPoint> line) {
    Points kept;
    for (const GridPoint exact : line) {
        const Vec2 point = exact.inPixels();
        while (kept.size() >= 2 && liesBetween(kept.back(), kept[kept.size() - 2], point)) kept.pop_back();
        kept.push_back(point);
    }
    return kept;
}

Points straightenedLoop(std::vector<GridPoint> loop) {
    std::rotate(loop.begin(), std::ranges::min_element(loop), loop.end());
    loop.push_back(loop.front());
    Points points = straightened(loop);
    points.pop_back();
    // Rounding can make a point in the middle of a level stretch the least.
    if (points.size() > 3 && liesBetween(points.front(), points.back(), points[1])) points.erase(points.begin());
    return points;
}

/// Sorted edges, each of which is walked once.
class EdgeWalk {
public:
    explicit EdgeWalk(std::vector<GridEdge> edges) : edges_(std::move(edges)), walked_(edges_.size()) {
        std::ranges::sort(edges_);
    }

    const std::vector<GridEdge>& edges() const { return edges_; }
    std::span<const GridEdge> leaving(GridPoint point) const {
        return {std::ranges::lower_bound(edges_, point, {}, &GridEdge::from),
                std::ranges::upper_bound(edges_, point, {}, &GridEdge::from)};
    }
    bool isWalked(const GridEdge& edge) const { return walked_[indexOf(edge)]; }
    void walk(const GridEdge& edge) { walked_[indexOf(edge)] = true; }

    /// Of those that are not walked yet, the one that turns farthest left, which keeps solids that meet at a corner
    /// apart.
    const GridEdge* next(const GridEdge& last, std::span<const GridEdge> ways) const {
        const auto headingOf = [](const GridEdge& edge) { return edge.to.inPixels() - edge.from.inPixels(); };
        const auto turnTo = [&](const GridEdge& edge) {
            return std::atan2(cross(headingOf(last), headingOf(edge)), dot(headingOf(last), headingOf(edge)));
        };
        const GridEdge* best = nullptr;
        for (const GridEdge& way : ways) {
            if (!isWalked(way) && (!best || turnTo(way) > turnTo(*best))) best = &way;
        }
        return best;
    }

private:
    std::size_t indexOf(const GridEdge& edge) const { return static_cast<std::size_t>(&edge - edges_.data()); }

    std::vector<GridEdge> edges_;
    std::vector<bool> walked_;
};

void traceFrom(const GridEdge& first, EdgeWalk& walk, std::vector<Points>& loops) {
    std::vector<GridPoint> path{first.from};
    std::map<GridPoint, std::size_t> junctions{{first.from, 0}};  // on the path, with their places in it
    for (const GridEdge* edge = &first; edge;) {
        walk.walk(*edge);
        const auto ways = walk.leaving(edge->to);
        if (const auto earlier = junctions.find(edge->to); earlier != junctions.end()) {
            const std::size_t start = earlier->second;
            std::vector<GridPoint> loop(path.begin() + static_cast<std::ptrdiff_t>(start), path.end());
            for (; path.size() > start + 1; path.pop_back()) junctions.erase(path.back());
            if (Points points = straightenedLoop(std::move(loop)); points.size() >= 3)
                loops.push_back(std::move(points));
            if (start == 0) return;
        } else {
            if (ways.size() > 1) junctions.emplace(edge->to, path.size());
            path.push_back(edge->to);
        }
        edge = walk.next(*edge, ways);
    }
}

Points lineFrom(const GridEdge& first, EdgeWalk& walk) {
    std::vector<GridPoint> line{first.from};
    for (const GridEdge* edge = &first; edge;) {
        const auto ways = walk.leaving(edge->to);
        walk.walk(*edge);
        walk.walk(*std::ranges::find(ways, edge->from, &GridEdge::to));
        line.push_back(edge->to);
        edge = ways.size() == 2 ? walk.next(*edge, ways) : nullptr;
    }
    return straightened(line);
}

}  // namespace

std::vector<Points> traceLoops(std::vector<GridEdge> edges) {
    EdgeWalk walk(std::move(edges));
    std::vector<Points> loops;
    for (const GridEdge& edge : walk.edges()) {
        if (!walk.isWalked(edge)) traceFrom(edge, walk, loops);
    }
    std::ranges::stable_sort(loops, {}, [](const Points& loop) { return std::pair(loop.front().y, loop.front().x); });
    return loops;
}

std::vector<Points> traceLines(std::vector<GridEdge> edges) {
    std::erase_if(edges, [](const GridEdge& edge) { return edge.from == edge.to; });
    for (std::size_t index = 0, count = edges.size(); index < count; ++index)
        edges.push_back({edges[index].to, edges[index].from});
    std::ranges::sort(edges);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());

    EdgeWalk walk(std::move(edges));
    std::vector<Points> lines;
    for (const bool closed : {false, true}) {
        for (const GridEdge& edge : walk.edges()) {
            if (!walk.isWalked(edge) && (closed || walk.leaving(edge.from).size() != 2))
                lines.push_back(lineFrom(edge, walk));
        }
    }
    return lines;
}

}  // namespace b2scene::tiled
