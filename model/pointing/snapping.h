#pragma once

#include <optional>

#include "model/edit/selection.h"
#include "model/pointing/spatial_index.h"

namespace b2scene {

struct SnapSettings {
    bool enabled = true;
    bool toPoints = true;
    double grid = 0.25;  // m
    double angle = 15;   // degrees
};

struct Snapped {
    Vec2 position;
    bool onPoint = false;  // of another shape, and not of the grid
};

/// To another shape's point within reach, or else to the grid. Shapes that are in `moving` attract nothing.
Snapped snapPosition(const Scene& scene, const SpatialIndex& index, const SnapSettings& settings, Vec2 position,
                     double reach, const Selection& moving);

/// The selection's own point that is nearest to where it was grabbed. That point is the one to snap as it moves.
Vec2 gripOf(const Scene& scene, const SpatialIndex& index, const Selection& selection, Vec2 grabbed);

/// The offset, turned onto the nearest multiple of the angle and shortened to its part along that.
Vec2 constrainDirection(Vec2 offset, double degreesStep);

}  // namespace b2scene
