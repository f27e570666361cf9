#pragma once

#include <span>
#include <vector>

#include "model/geometry/bounds.h"

namespace b2scene {

/// For each box, how many of those that start left of it overlap it, so that the sum counts each pair once. It takes
/// n log n steps however many pairs there are.
std::vector<std::size_t> countEarlierOverlaps(std::span<const Bounds> boxes);

/// A quick test that boxes pass if they are spread out. Those that fail it may still have so few pairs.
bool haveSurelyFewOverlaps(std::span<const Bounds> boxes, std::size_t mostPairs);

}  // namespace b2scene
