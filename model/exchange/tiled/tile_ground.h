#pragma once

#include <memory>

#include "model/assets/quota.h"
#include "model/assets/tiled/cell_grid.h"
#include "model/assets/tiled/limits.h"
#include "model/base/progress.h"
#include "model/geometry/shape_geometry.h"

namespace b2scene::tiled {

/// What all tile layers of a map share. Past these, SourceError is thrown.
struct GroundQuotas {
    Quota cells{kMostCells, "cells that the shapes of tiles reach into"};
    Quota points{kMostPoints / 5, "points in the different ways that the shapes of tiles overlap"};
    Quota edges{kMostGroundEdges, "edges around the shapes of tiles"};
};

/// Merges the shapes of tiles, in time that is linear in the cells. Each different content of a cell is worked out
/// once; the edges on which two cells meet then cancel each other. Lengths are pixels.
class TileGround {
public:
    enum class Stamp : std::size_t {};

    TileGround(Vec2 cellSize, GroundQuotas& quotas);
    TileGround(TileGround&& other) noexcept;
    ~TileGround();

    /// A tile's shapes, from the top left corner of its cell. No outline crosses itself.
    Stamp define(std::vector<Contour> shapes);
    void place(Stamp stamp, Cell cell);

    /// Those around solids have a positive area, and those around holes a negative one.
    std::vector<Points> loops() const;
    /// The same area as outlines that a polygon can have. A large one is cut along the borders of blocks.
    std::vector<Points> polygons(const Progress& progress) const;
    /// The open shapes, joined end to end.
    std::vector<Points> lines() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Cuts what such loops enclose into outlines that a polygon can have.
std::vector<Points> polygonsOf(const std::vector<Points>& loops);

}  // namespace b2scene::tiled
