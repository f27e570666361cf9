#include "model/geometry/simplification.h"

#include <tuple>

#include "model/geometry/bounds_tree.h"
#include "model/geometry/outline.h"

namespace b2scene {
namespace {

/// Douglas and Peucker's method, followed by repairs.
class Simplifier {
public:
    Simplifier(const Contour& contour, double tolerance)
        : points_(contour.points), closed_(contour.closed), tolerance_(tolerance), kept_(points_.size()) {}

    Points run() {
        if (closed_) {
            // The leftmost point is a corner for certain, as the first may not be.
            const auto leftmost = std::ranges::min_element(points_, {}, [](Vec2 p) { return std::pair(p.x, p.y); });
            const auto start = static_cast<std::size_t>(leftmost - points_.begin());
            kept_[start] = true;
            split({start, start + points_.size()});
        } else {
            kept_.front() = kept_.back() = true;
            refine({0, points_.size() - 1});
        }
        for (bool repaired = true; repaired;) {
            repaired = false;
            for (const Stretch stretch : faultyStretches()) repaired = split(stretch) || repaired;
        }
        return keptPoints();
    }

private:
    /// From one kept point to the next. Indexes go on past the end of a closed line.
    struct Stretch {
        std::size_t from = 0;
        std::size_t to = 0;
    };

    Vec2 at(std::size_t index) const { return points_[index % points_.size()]; }

    /// The index of the point that strays farthest, and by how much.
    std::pair<std::size_t, double> worstOf(Stretch stretch) const {
        std::pair worst{stretch.from, -1.0};
        const Vec2 from = at(stretch.from);
        const Vec2 to = at(stretch.to);
        for (std::size_t index = stretch.from + 1; index < stretch.to; ++index) {
            const double stray = distance(at(index), nearestOnSegment(at(index), from, to));
            if (stray > worst.second) worst = {index, stray};
        }
        return worst;
    }

    void refine(Stretch whole) {
        for (std::vector<Stretch> pending{whole}; !pending.empty();) {
            const Stretch stretch = pending.back();
            pending.pop_back();
            const auto [index, stray] = worstOf(stretch);
            if (stray <= tolerance_) continue;
            kept_[index % points_.size()] = true;
            pending.insert(pending.end(), {{stretch.from, index}, {index, stretch.to}});
        }
    }

    /// Keeps one more point whatever the tolerance. Returns false if the stretch has none to keep.
    bool split(Stretch stretch) {
        const std::size_t index = worstOf(stretch).first;
        if (index == stretch.from) return false;
        kept_[index % points_.size()] = true;
        refine({stretch.from, index});
        refine({index, stretch.to});
        return true;
    }

    Points keptPoints() const {
        Points points;
        for (std::size_t index = 0; index < points_.size(); ++index) {
            if (kept_[index]) points.push_back(points_[index]);
        }
        return points;
    }

    std::vector<Stretch> stretches() const {
        std::vector<Stretch> all;
        for (std::size_t index = 0; index < points_.size(); ++index) {
            if (!kept_[index]) continue;
            if (!all.empty()) all.back().to = index;
            all.push_back({index});
        }
        all.back().to = all.front().from + points_.size();
        if (!closed_) all.pop_back();
        return all;
    }

    std::vector<Stretch> faultyStretches() const {
        std::vector<Stretch> all = stretches();
        const Points outline = keptPoints();
        if (closed_ && signedArea(outline) * signedArea(points_) <= 0) return all;

        std::vector<bool> crosses(all.size());
        BoundsTree earlier(meanEdgeLength(outline));
        for (std::size_t index = 0; index < all.size(); ++index) {
            const Vec2 from = at(all[index].from);
            const Vec2 to = at(all[index].to);
            earlier.query(Bounds::between(from, to), [&](std::size_t other) {
                const bool neighbour = other + 1 == index || (closed_ && other == 0 && index + 1 == all.size());
                if (!neighbour && meetingPoint(from, to, at(all[other].from), at(all[other].to)))
                    crosses[index] = crosses[other] = true;
                return true;
            });
            earlier.place(index, Bounds::between(from, to));
        }
        std::vector<Stretch> faulty;
        for (std::size_t index = 0; index < all.size(); ++index) {
            if (crosses[index]) faulty.push_back(all[index]);
        }
        return faulty;
    }

    const Points& points_;
    bool closed_;
    double tolerance_;
    std::vector<bool> kept_;
};

}  // namespace

Points simplified(const Contour& contour, double tolerance) {
    if (contour.points.size() <= (contour.closed ? 3U : 2U)) return contour.points;
    return Simplifier(contour, std::max(0.0, tolerance)).run();
}

}  // namespace b2scene
