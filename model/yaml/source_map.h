#pragma once

#include <string_view>
#include <vector>

#include "model/base/problem.h"

namespace b2scene {

/// Where each item of a scene, and each of its keys, stood in the file when it was read.
class SourceMap {
public:
    /// The key must outlive the map, as those of the field tables do. An empty one stands for the item.
    void add(const ItemRef& item, std::string_view key, Position position) { marks_.push_back({item, key, position}); }

    /// The key's position, or else the item's.
    Position find(const ItemRef& item, std::string_view key) const;

private:
    struct Mark {
        ItemRef item;
        std::string_view key;
        Position position;
    };

    // Sorted at the first look-up, which a sound scene never makes.
    mutable std::vector<Mark> marks_;
    mutable std::size_t sortedCount_ = 0;
};

}  // namespace b2scene
