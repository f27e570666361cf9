#pragma once

#include <span>

#include "model/scene/scene.h"

namespace b2scene::edit {

/// A cell of the matrix, by the places of its two categories in the list, in either order.
struct Cell {
    std::size_t first = 0;
    std::size_t second = 0;

    Cell ordered() const { return {std::min(first, second), std::max(first, second)}; }
    auto operator<=>(const Cell&) const = default;
};

enum class Verdict { Pass, Collide };

void setCells(Collision& collision, std::span<const Cell> cells, Verdict verdict);

Change setCells(const Scene& scene, std::span<const Cell> cells, Verdict verdict);
Change setRow(const Scene& scene, std::size_t category, Verdict verdict);

/// The category's cell with every category, itself included.
std::vector<Cell> rowOf(const Collision& collision, std::size_t category);

}  // namespace b2scene::edit
