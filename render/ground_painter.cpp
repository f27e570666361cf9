#include "render/ground_painter.h"

#include <algorithm>

namespace b2scene::render {
namespace {

/// An edge of a loop that passes through the view.
struct GroundEdge {
    Vec2 from;
    double slope = 0;
    int winding = 0;  // what passing it downward adds
    const Fill* fill = nullptr;

    double heightAt(double x) const { return from.y + (x - from.x) * slope; }
};

/// Solid between two edges, from a column on. Null stands for the top or the bottom of the view.
struct SolidStretch {
    const GroundEdge* top = nullptr;
    const GroundEdge* bottom = nullptr;
    std::size_t firstColumn = 0;
};

class GroundSweep {
public:
    explicit GroundSweep(Canvas& canvas)
        : canvas_(canvas),
          view_(canvas.camera().visible()),
          pixel_(1 / canvas.deviceScale()),
          columns_(static_cast<std::size_t>(canvas.batch().size.width()) + 1),
          windingSteps_(columns_.size() + 1) {}

    void add(Vec2 from, Vec2 to, const Fill& fill) {
        if (std::max(from.y, to.y) < view_.lower.y || std::max(from.x, to.x) < view_.lower.x ||
            std::min(from.x, to.x) > view_.upper.x)
            return;
        const std::size_t first = columnFrom(std::min(from.x, to.x));
        const std::size_t end = columnFrom(std::max(from.x, to.x));
        if (first == end) return;
        const int winding = to.x < from.x ? 1 : -1;
        if (std::min(from.y, to.y) > view_.upper.y) {
            windingSteps_[first] += winding;
            windingSteps_[end] -= winding;
            return;
        }
        for (std::size_t column = first; column < end; ++column) columns_[column].push_back(edges_.size());
        edges_.push_back({from, (to.y - from.y) / (to.x - from.x), winding, &fill});
    }

    /// `usual` is for what no edge in view bounds.
    void paint(const Fill& usual) {
        std::vector<SolidStretch> open;
        int windingAbove = 0;
        for (std::size_t column = 0; column <= columns_.size(); ++column) {
            windingAbove += windingSteps_[column];
            std::vector<SolidStretch> now =
                column < columns_.size() ? stretchesOf(column, windingAbove) : std::vector<SolidStretch>();
            auto from = now.begin();  // both run from the top down
            for (const SolidStretch& earlier : open) {
                const auto goesOn = std::find_if(from, now.end(), [&](const SolidStretch& one) {
                    return one.top == earlier.top && one.bottom == earlier.bottom;
                });
                goesOn == now.end() ? paintStretch(earlier, column, usual)
                                    : void((from = goesOn)->firstColumn = earlier.firstColumn);
            }
            open = std::move(now);
        }
    }

private:
    /// The first whose middle lies at or right of x.
    std::size_t columnFrom(double x) const {
        const double column = std::ceil((x - view_.lower.x) / pixel_ - 0.5);
        return column > 0 ? static_cast<std::size_t>(std::min(column, static_cast<double>(columns_.size()))) : 0;
    }
    double leftOfColumn(std::size_t column) const { return view_.lower.x + static_cast<double>(column) * pixel_; }

    std::vector<SolidStretch> stretchesOf(std::size_t column, int winding) {
        const double x = leftOfColumn(column) + pixel_ / 2;
        std::ranges::sort(columns_[column], {}, [&](std::size_t edge) { return -edges_[edge].heightAt(x); });
        std::vector<SolidStretch> stretches;
        if (winding > 0) stretches.push_back({.firstColumn = column});
        for (const std::size_t index : columns_[column]) {
            const bool wasSolid = winding > 0;
            winding += edges_[index].winding;
            if (!wasSolid && winding > 0) stretches.push_back({&edges_[index], nullptr, column});
            if (wasSolid && winding <= 0) stretches.back().bottom = &edges_[index];
        }
        return stretches;
    }

    void paintStretch(const SolidStretch& stretch, std::size_t endColumn, const Fill& usual) {
        const auto corner = [&](const GroundEdge* edge, double otherwise, std::size_t column) {
            // At the column's middle, since a steep edge would be far off at its side.
            const double x = leftOfColumn(column);
            const double inward = column == endColumn ? -pixel_ / 2 : pixel_ / 2;
            return Vec2{x, edge ? edge->heightAt(x + inward) : otherwise};
        };
        const std::array corners{corner(stretch.bottom, view_.lower.y, stretch.firstColumn),
                                 corner(stretch.bottom, view_.lower.y, endColumn),
                                 corner(stretch.top, view_.upper.y, endColumn),
                                 corner(stretch.top, view_.upper.y, stretch.firstColumn)};
        const GroundEdge* owner = stretch.top ? stretch.top : stretch.bottom;
        canvas_.convex(corners, owner ? *owner->fill : usual);
    }

    Canvas& canvas_;
    Bounds view_;
    double pixel_;  // m
    std::vector<GroundEdge> edges_;
    std::vector<std::vector<std::size_t>> columns_;  // the edges that cross each
    std::vector<int> windingSteps_;                  // from one column to the next, by the edges above the view
};

}  // namespace

void paintGround(Canvas& canvas, std::span<const GroundLoop> loops, const Pose& pose) {
    if (loops.empty()) return;
    GroundSweep sweep(canvas);
    for (const auto& [points, fill] : loops) {
        Vec2 from = pose.toWorld(points.back());
        for (const Vec2 point : points) {
            const Vec2 to = pose.toWorld(point);
            sweep.add(std::exchange(from, to), to, fill);
        }
    }
    sweep.paint(loops.front().fill);
}

}  // namespace b2scene::render
