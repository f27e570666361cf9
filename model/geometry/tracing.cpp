#include "model/geometry/tracing.h"

#include <algorithm>

#include "model/geometry/outline.h"
#include "model/geometry/simplification.h"

namespace b2scene {
namespace {

/// The mask within a clear frame. Pixels that touch at a corner belong to one island.
class IslandMap {
public:
    IslandMap(const AlphaMask& mask, std::uint8_t threshold, const Progress& progress)
        : stride_(mask.width + 2), cells_(static_cast<std::size_t>(stride_ * (mask.height + 2)), Cell::Enclosed) {
        auto alpha = mask.alpha.begin();
        for (int y = 1; y <= mask.height; ++y) {
            for (int x = 1; x <= mask.width; ++x) {
                if (*alpha++ >= threshold) cell(y * stride_ + x) = Cell::Opaque;
            }
        }
        floodOutside(progress);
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
    enum class Cell : std::uint8_t { Outside, Enclosed, Opaque, TopTraced };

    /// A corner of a pixel, or a step between two.
    struct Spot {
        std::ptrdiff_t x = 0;
        std::ptrdiff_t y = 0;
        bool operator==(const Spot&) const = default;
    };

    Cell& cell(std::ptrdiff_t index) { return cells_[static_cast<std::size_t>(index)]; }
    bool isSolid(std::ptrdiff_t index) { return cell(index) != Cell::Outside; }

    void reportCells(const Progress& progress, std::size_t done) const {
        constexpr std::size_t kCellsPerReport = 65536;
        if (done % kCellsPerReport == 0) progress.report(done, cells_.size());
    }

    /// The pixel that lies diagonally from a corner.
    std::ptrdiff_t pixelAt(Spot corner, Spot diagonal) const {
        return (corner.y - (diagonal.y < 0 ? 1 : 0)) * stride_ + corner.x - (diagonal.x < 0 ? 1 : 0);
    }

    /// A step past the end of a row lands on the frame again, so it does no harm.
    void floodOutside(const Progress& progress) {
        std::size_t flooded = 0;
        cell(0) = Cell::Outside;
        for (std::vector<std::ptrdiff_t> pending{0}; !pending.empty();) {
            const std::ptrdiff_t index = pending.back();
            pending.pop_back();
            reportCells(progress, ++flooded);
            for (const std::ptrdiff_t next : {index - stride_, index + stride_, index - 1, index + 1}) {
                if (next < 0 || next >= std::ssize(cells_) || cell(next) != Cell::Enclosed) continue;
                cell(next) = Cell::Outside;
                pending.push_back(next);
            }
        }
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

}  // namespace

std::vector<Points> traceOutlines(const AlphaMask& mask, std::uint8_t threshold, const Progress& progress) {
    if (mask.width <= 0 || mask.height <= 0 || std::ssize(mask.alpha) < std::ptrdiff_t{mask.width} * mask.height)
        return {};
    std::vector<std::pair<double, Points>> islands;
    for (Points& outline : IslandMap(mask, threshold, progress.stage(0, 0.7)).outlines(progress.stage(0.7, 1))) {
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
    std::vector<Points> kept;
    std::size_t done = 0;
    for (const Points& outline : outlines) {
        progress.report(done++, outlines.size());
        const Vec2 size = Bounds::of(outline).size();
        if (std::max(size.x, size.y) >= tolerance) kept.push_back(simplified({outline}, tolerance));
    }
    return kept;
}

}  // namespace b2scene
