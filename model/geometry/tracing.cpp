#include "model/geometry/tracing.h"

#include <algorithm>
#include <set>

#include "model/geometry/bounds_tree.h"
#include "model/geometry/hole_cutting.h"
#include "model/geometry/outline.h"
#include "model/geometry/simplification.h"

namespace b2scene {
namespace {

/// The mask within a clear frame. Pixels that touch at a corner belong to one island.
class IslandMap {
public:
    IslandMap(const AlphaMask& mask, std::uint8_t threshold)
        : stride_(mask.width + 2), cells_(static_cast<std::size_t>(stride_ * (mask.height + 2)), Cell::Clear) {
        auto alpha = mask.alpha.begin();
        for (int y = 1; y <= mask.height; ++y) {
            for (int x = 1; x <= mask.width; ++x) {
                if (*alpha++ >= threshold) cell(y * stride_ + x) = Cell::Opaque;
            }
        }
    }

    std::vector<Points> outlines(const Progress& progress) {
        std::vector<Points> found;
        for (std::ptrdiff_t index = stride_; index < std::ssize(cells_); ++index) {
            reportCells(progress, static_cast<std::size_t>(index));
            if (cell(index) == Cell::Opaque && !isSolid(index - stride_))
                found.push_back(walkFrom({index % stride_, index / stride_}));
        }
        return found;
    }

private:
    enum class Cell : std::uint8_t { Clear, Opaque, TopTraced };

    /// A corner of a pixel, or a step between two.
    struct Spot {
        std::ptrdiff_t x = 0;
        std::ptrdiff_t y = 0;
        bool operator==(const Spot&) const = default;
    };

    Cell& cell(std::ptrdiff_t index) { return cells_[static_cast<std::size_t>(index)]; }
    bool isSolid(std::ptrdiff_t index) { return cell(index) != Cell::Clear; }

    void reportCells(const Progress& progress, std::size_t done) const {
        constexpr std::size_t kCellsPerReport = 65536;
        if (done % kCellsPerReport == 0) progress.report(done, cells_.size());
    }

    /// The pixel that lies diagonally from a corner.
    std::ptrdiff_t pixelAt(Spot corner, Spot diagonal) const {
        return (corner.y - (diagonal.y < 0 ? 1 : 0)) * stride_ + corner.x - (diagonal.x < 0 ? 1 : 0);
    }

    /// Follows the pixels' edges with the island on its right, from the top left corner of one of them.
    Points walkFrom(Spot start) {
        constexpr Spot kEast{1, 0};
        Points corners;
        Spot at = start;
        Spot heading = kEast;
        do {
            if (heading == kEast) cell(pixelAt(at, {1, 1})) = Cell::TopTraced;
            at = {at.x + heading.x, at.y + heading.y};
            const Spot right{-heading.y, heading.x};
            const Spot aheadRight{heading.x + right.x, heading.y + right.y};
            const bool solidLeft = isSolid(pixelAt(at, {heading.x - right.x, heading.y - right.y}));
            const bool solidRight = isSolid(pixelAt(at, aheadRight));
            if (!solidLeft && solidRight) continue;
            // Where two pixels meet only at a corner, the outline leaves a waist so that it does not touch itself.
            const Vec2 waist = solidLeft && !solidRight ? toVec2(aheadRight) / 4 : Vec2{};
            corners.push_back(toVec2(at) - Vec2{1, 1} - waist);
            heading = solidLeft ? Spot{-right.x, -right.y} : right;
        } while (at != start || heading != kEast);
        return corners;
    }

    static Vec2 toVec2(Spot spot) { return {static_cast<double>(spot.x), static_cast<double>(spot.y)}; }

    std::ptrdiff_t stride_;
    std::vector<Cell> cells_;
};

/// The outlines that cross or touch another.
std::set<std::size_t> outlinesThatMeet(const std::vector<Points>& outlines) {
    std::set<std::size_t> meeting;
    std::vector<std::pair<std::size_t, Segment>> edges;
    BoundsTree earlier;
    for (std::size_t own = 0; own < outlines.size(); ++own) {
        const Points& outline = outlines[own];
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const Vec2 from = outline[index];
            const Vec2 to = outline[(index + 1) % outline.size()];
            earlier.query(Bounds::between(from, to), [&](std::size_t key) {
                const auto& [other, edge] = edges[key];
                if (other != own && meetingPoint(from, to, edge[0], edge[1])) meeting.insert({own, other});
                return true;
            });
            earlier.place(edges.size(), Bounds::between(from, to));
            edges.emplace_back(own, Segment{from, to});
        }
    }
    return meeting;
}

}  // namespace

std::vector<Points> traceOutlines(const AlphaMask& mask, std::uint8_t threshold, const Progress& progress) {
    if (mask.width <= 0 || mask.height <= 0 || std::ssize(mask.alpha) < std::ptrdiff_t{mask.width} * mask.height)
        return {};
    std::vector<std::pair<double, Points>> islands;
    for (Points& outline : IslandMap(mask, threshold).outlines(progress)) {
        const double area = std::abs(signedArea(outline));
        islands.emplace_back(area, std::move(outline));
    }
    std::ranges::stable_sort(islands, std::greater(), &std::pair<double, Points>::first);
    std::vector<Points> outlines;
    outlines.reserve(islands.size());
    for (auto& island : islands) outlines.push_back(std::move(island.second));
    return outlines;
}

std::vector<Points> simplifyTraced(const std::vector<Points>& outlines, double tolerance, const Progress& progress) {
    constexpr double kExact = 0.1;  // pixels; no corner of a trace strays less
    std::vector<const Points*> exact;
    for (const Points& outline : outlines) {
        const Vec2 size = Bounds::of(outline).size();
        if (std::max(size.x, size.y) >= tolerance) exact.push_back(&outline);
    }
    std::vector<Points> kept(exact.size());
    std::vector<double> tolerances(exact.size(), tolerance);
    std::set<std::size_t> pending;
    for (std::size_t index = 0; index < exact.size(); ++index) pending.insert(index);
    // Outlines that come to meet would breach a thin wall or close a narrow gap, so they are done again more finely.
    while (!pending.empty()) {
        std::size_t done = exact.size() - pending.size();
        for (const std::size_t index : pending) {
            progress.stage(0, 0.7).report(done++, exact.size());
            kept[index] = tolerances[index] < kExact ? *exact[index] : simplified({*exact[index]}, tolerances[index]);
        }
        pending = outlinesThatMeet(kept);
        std::erase_if(pending, [&tolerances](std::size_t index) { return tolerances[index] < kExact; });
        for (const std::size_t index : pending) tolerances[index] /= 2;
    }
    return cutThroughHoles(kept, progress.stage(0.7, 1));
}

}  // namespace b2scene
