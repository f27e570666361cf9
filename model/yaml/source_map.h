#pragma once

#include <cstdint>
#include <deque>
#include <string_view>

#include "model/base/flat_map.h"
#include "model/base/problem.h"

namespace b2scene {

/// Where each item of a scene, and each of its keys, stood in the file when it was read.
class SourceMap {
public:
    /// The key must outlive the map, as those of the field tables do. An empty one stands for the item.
    void add(const ItemRef& item, std::string_view key, Position position);

    /// The key's position, or else the item's.
    Position find(const ItemRef& item, std::string_view key) const;

private:
    enum class KeyNumber : std::uint16_t {};

    /// Marks in a row that belong to one item. A large scene has a million marks, so they hold no item or text.
    struct Stretch {
        ItemRef item;
        std::uint32_t first = 0;
        std::uint32_t end = 0;
    };

    FlatMap<std::string_view, KeyNumber> keys_;
    // A mark is one of each. In one struct, a sixth would be padding.
    std::deque<KeyNumber> markKeys_;
    std::deque<Position> markPositions_;
    // Sorted at the first look-up, which a sound scene never makes.
    mutable std::deque<Stretch> stretches_;
    mutable std::size_t sortedCount_ = 0;
};

}  // namespace b2scene
