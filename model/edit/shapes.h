#pragma once

#include "model/edit/selection.h"

// Those that take a selection apply to each of its fixtures that they suit, and are refused if none does.
namespace b2scene::edit {

/// Inserts a point on the nearest edge, and selects it. A box becomes a polygon, and an edge a two-sided chain.
Edited insertPoint(const Scene& scene, FixtureRef fixture, Vec2 world);

/// From boxes, circles, capsules and chains of three points or more.
Change convertToPolygon(const Scene& scene, const Selection& selection);

/// From any shape with an area, to a loop that keeps things out.
Change convertToLoop(const Scene& scene, const Selection& selection);

/// Swaps the solid side.
Change flipChains(const Scene& scene, const Selection& selection);

/// Drops points of polygons and chains. No outline strays by more than `tolerance` metres, or comes to cross itself.
Change simplify(const Scene& scene, const Selection& selection, double tolerance);

/// An open chain whose solid side faces up, whichever way it was drawn.
Chain groundChain(Points points);

enum class LoopSide { KeepsOut, HoldsIn };
Chain loopChain(Points points, LoopSide side);

}  // namespace b2scene::edit
