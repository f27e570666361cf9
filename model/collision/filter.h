#pragma once

#include <compare>

#include "model/scene/collision.h"

namespace b2scene {

constexpr Bits kAllBits = ~Bits{0};
constexpr Bits kPlainBits = 0xFFFF;

/// Box2D's filter, with room for 64 categories.
struct Filter {
    Bits category = 1;
    Bits mask = kAllBits;
    int group = 0;

    bool usesWideBits() const { return category > kPlainBits || (mask != kAllBits && mask > kPlainBits); }
    auto operator<=>(const Filter&) const = default;
};

/// Box2D's pair rule.
constexpr bool shouldCollide(const Filter& a, const Filter& b) {
    if (a.group != 0 && a.group == b.group) return a.group > 0;
    return (a.mask & b.category) != 0 && (b.mask & a.category) != 0;
}

}  // namespace b2scene
