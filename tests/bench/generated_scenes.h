#pragma once

#include "model/geometry/bounds.h"
#include "model/scene/scene.h"

// Each is the same on every call, and has no errors or warnings.
namespace b2scene::bench {

constexpr int kBodiesInARoom = 1000;

/// Around the first room of a level. The others lie at least 10 m away.
constexpr Bounds kFirstRoom{{0, 0}, {80, 50}};

/// A game's level: named platforms, crates, balls, rocks, guards, coins, slopes and hinged doors in six categories,
/// with a joint to every ten bodies. It is filled room by room, so a small level is the start of a larger one.
Scene levelOf(int bodies);

/// Dynamic bodies that have those shapes in turn, turned at random, a metre apart in a block of 16 by 9.
Scene crowdOf(int bodies, const std::vector<Shape>& shapes);

/// About this many boxes in a pyramid on the ground. They never sleep.
Scene pyramidOf(int boxes);

}  // namespace b2scene::bench
