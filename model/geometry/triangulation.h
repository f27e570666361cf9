#pragma once

#include <optional>
#include <vector>

#include "model/geometry/outline.h"

namespace b2scene {

/// One side of an edge, running counter-clockwise around its face.
struct HalfEdge {
    std::size_t from = 0;  // an index into the outline
    std::size_t next = 0;
    std::size_t previous = 0;
    std::optional<std::size_t> twin;  // none on the outline itself
};

/// The constrained Delaunay triangulation of a simple, counter-clockwise outline: the one with the fattest triangles.
/// Empty if the outline is too degenerate.
std::vector<HalfEdge> triangulate(Outline outline);

/// Makes `second` follow `first` around their face.
inline void chainEdges(std::vector<HalfEdge>& mesh, std::size_t first, std::size_t second) {
    mesh[first].next = second;
    mesh[second].previous = first;
}

}  // namespace b2scene
