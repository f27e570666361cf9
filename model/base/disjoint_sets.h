#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace b2scene {

/// The numbers below a count, in sets that can be joined.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), std::size_t{0});
    }

    /// The lowest number of its set.
    std::size_t leaderOf(std::size_t number) {
        while (parents_[number] != number) number = parents_[number] = parents_[parents_[number]];
        return number;
    }

    void join(std::size_t a, std::size_t b) {
        const std::size_t first = leaderOf(a);
        const std::size_t second = leaderOf(b);
        parents_[std::max(first, second)] = std::min(first, second);
    }

private:
    std::vector<std::size_t> parents_;
};

}  // namespace b2scene
