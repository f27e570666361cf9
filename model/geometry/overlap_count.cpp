#include "model/geometry/overlap_count.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace b2scene {
namespace {

/// A Fenwick tree: a changing multiset of numbers that are known beforehand.
class RankedSet {
public:
    explicit RankedSet(std::vector<double> values) : values_(std::move(values)), counts_(values_.size() + 1) {
        std::ranges::sort(values_);
    }

    void add(double value, int step) {
        for (std::size_t at = rankOf(std::ranges::lower_bound(values_, value)) + 1; at < counts_.size(); at += at & -at)
            counts_[at] += step;
    }

    int countBelow(double value) const { return countBefore(std::ranges::lower_bound(values_, value)); }
    int countUpTo(double value) const { return countBefore(std::ranges::upper_bound(values_, value)); }

private:
    using Place = std::vector<double>::const_iterator;

    std::size_t rankOf(Place place) const { return static_cast<std::size_t>(place - values_.begin()); }

    int countBefore(Place place) const {
        int count = 0;
        for (std::size_t at = rankOf(place); at > 0; at &= at - 1) count += counts_[at];
        return count;
    }

    std::vector<double> values_;
    std::vector<int> counts_;
};

}  // namespace

std::vector<std::size_t> countEarlierOverlaps(std::span<const Bounds> boxes) {
    const auto orderBy = [boxes](Vec2 Bounds::*corner) {
        std::vector<std::size_t> order(boxes.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [=](std::size_t index) { return (boxes[index].*corner).x; });
        return order;
    };
    const auto heightsOf = [boxes](Vec2 Bounds::*corner) {
        std::vector<double> heights;
        for (const Bounds& box : boxes) heights.push_back((box.*corner).y);
        return RankedSet(std::move(heights));
    };

    // A line sweeps from left to right, and these hold the boxes that it crosses.
    RankedSet bottoms = heightsOf(&Bounds::lower);
    RankedSet tops = heightsOf(&Bounds::upper);
    const auto cross = [&](const Bounds& box, int step) {
        bottoms.add(box.lower.y, step);
        tops.add(box.upper.y, step);
    };

    std::vector<std::size_t> counts(boxes.size());
    const std::vector<std::size_t> byEnd = orderBy(&Bounds::upper);
    auto leaving = byEnd.begin();
    for (const std::size_t index : orderBy(&Bounds::lower)) {
        const Bounds& box = boxes[index];
        while (boxes[*leaving].upper.x < box.lower.x) cross(boxes[*leaving++], -1);
        counts[index] = static_cast<std::size_t>(bottoms.countUpTo(box.upper.y) - tops.countBelow(box.lower.y));
        cross(box, 1);
    }
    return counts;
}

bool haveSurelyFewOverlaps(std::span<const Bounds> boxes, std::size_t mostPairs) {
    if (boxes.size() * boxes.size() / 2 <= mostPairs) return true;
    Bounds all;
    for (const Bounds& box : boxes) all.include(box);
    if (!std::isnormal(all.size().x) || !std::isnormal(all.size().y)) return false;

    // Two boxes that overlap share a cell of a grid.
    const auto side = static_cast<std::size_t>(std::sqrt(static_cast<double>(boxes.size())));
    const auto cellOf = [&](Vec2 point, double Vec2::*axis) {
        const double share = (point.*axis - all.lower.*axis) / all.size().*axis;
        return std::min(static_cast<std::size_t>(share * static_cast<double>(side)), side - 1);
    };
    std::vector<std::size_t> counts(side * side);
    std::size_t pairs = 0;
    for (const Bounds& box : boxes) {
        const std::size_t left = cellOf(box.lower, &Vec2::x);
        const std::size_t right = cellOf(box.upper, &Vec2::x);
        for (std::size_t row = cellOf(box.lower, &Vec2::y); row <= cellOf(box.upper, &Vec2::y); ++row) {
            for (std::size_t column = left; column <= right; ++column) pairs += counts[row * side + column]++;
        }
        if (pairs > mostPairs) return false;
    }
    return true;
}

}  // namespace b2scene
