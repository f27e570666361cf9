#pragma once

#include "model/geometry/bounds.h"
#include "model/scene/body.h"

// Loops that face outward enclose ground, and those inside them that face inward are its holes. It is drawn filled and
// picked by its inside, although Box2D knows only the lines.
namespace b2scene {

/// Among some fixtures of the body, those that bound its ground.
std::vector<std::size_t> groundLoopsAmong(const Body& body, std::span<const std::size_t> fixtures);

/// The fixtures whose bounds meet an area in the body's frame.
std::vector<std::size_t> fixturesNear(const Body& body, const Bounds& area);

/// The innermost loop around a point in the body's frame, if that lies in its ground. `near` are those near the point.
std::optional<std::size_t> groundAt(const Body& body, std::span<const std::size_t> near, Vec2 point);

}  // namespace b2scene
