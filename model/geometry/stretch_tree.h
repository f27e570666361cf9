#pragma once

#include <bit>
#include <vector>

#include "model/geometry/bounds.h"

namespace b2scene {

/// Finds items of a sequence in which each lies beside the next, as a chain's segments do. It holds the bounds of ever
/// longer stretches of them, and so is built in linear time.
class StretchTree {
public:
    template <class BoundsAt>
    StretchTree(std::size_t count, BoundsAt boundsAt)
        : count_(count), nodes_(2 * std::bit_ceil((count + kLeafLength - 1) / kLeafLength)) {
        for (std::size_t index = 0; index < count; ++index)
            nodes_[firstLeaf() + index / kLeafLength].include(boundsAt(index));
        for (std::size_t node = nodes_.size() - 1; node > kRoot; --node) nodes_[node / 2].include(nodes_[node]);
    }

    const Bounds& bounds() const { return nodes_[kRoot]; }

    /// Calls `visit(index)` in order for each item in or near the area, until it returns false. Says if it never did.
    template <class Visit>
    bool query(const Bounds& area, const Visit& visit, std::size_t node = kRoot) const {
        if (nodes_[node].empty() || !nodes_[node].overlaps(area)) return true;
        if (node < firstLeaf()) return query(area, visit, 2 * node) && query(area, visit, 2 * node + 1);
        const std::size_t first = (node - firstLeaf()) * kLeafLength;
        for (std::size_t index = first; index < std::min(first + kLeafLength, count_); ++index) {
            if (!visit(index)) return false;
        }
        return true;
    }

private:
    static constexpr std::size_t kLeafLength = 4;
    static constexpr std::size_t kRoot = 1;

    std::size_t firstLeaf() const { return nodes_.size() / 2; }

    std::size_t count_;
    std::vector<Bounds> nodes_;  // the children of n are 2n and 2n + 1
};

}  // namespace b2scene
