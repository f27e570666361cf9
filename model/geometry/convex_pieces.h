#pragma once

#include <optional>
#include <vector>

#include "model/geometry/outline.h"

namespace b2scene {

/// Box2D aborts on a polygon of 1.19e-7 m² or less, as it sums it in floats.
constexpr double kSmallestArea = 5e-7;  // m²

struct ConvexPieces {
    std::vector<Points> pieces;    // each is safe for b2PolygonShape::Set; none if the outline is unusable
    std::optional<Vec2> crossing;  // the cause, if it is that the outline crosses itself
};

/// Splits an outline into few, fat convex pieces. One that Box2D takes as it is comes back whole and unchanged.
ConvexPieces splitOutline(Outline outline);

}  // namespace b2scene
