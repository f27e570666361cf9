#include "model/edit/collision/pairs.h"

#include <set>

#include "model/collision/matrix.h"
#include "model/scene/scene_edit.h"

namespace b2scene::edit {
namespace {

std::optional<Cell> cellOf(const Matrix& matrix, const Pair& pair) {
    const auto first = matrix.findCategory(pair.first);
    const auto second = matrix.findCategory(pair.second);
    return first && second ? std::optional(Cell{*first, *second}.ordered()) : std::nullopt;
}

}  // namespace

void setCells(Collision& collision, std::span<const Cell> cells, Verdict verdict) {
    const Matrix matrix(collision);
    std::set<Cell> pending;
    for (const Cell cell : cells) pending.insert(cell.ordered());
    if (verdict == Verdict::Pass) {
        std::erase_if(collision.pairs, [&](const Pair& pair) {
            const auto cell = cellOf(matrix, pair);
            return cell && pending.contains(*cell);
        });
        return;
    }

    for (const Pair& pair : collision.pairs) {
        if (const auto cell = cellOf(matrix, pair)) pending.erase(*cell);
    }
    // A list in the grid's order stays so, and two people who tick different cells change different lines.
    std::vector<Pair> merged;
    auto next = pending.begin();
    const auto addUpTo = [&](Cell limit) {
        for (; next != pending.end() && *next < limit; ++next)
            merged.push_back({collision.categories[next->first].name, collision.categories[next->second].name});
    };
    for (Pair& pair : collision.pairs) {
        addUpTo(cellOf(matrix, pair).value_or(Cell{}));
        merged.push_back(std::move(pair));
    }
    addUpTo({collision.categories.size(), 0});
    collision.pairs = std::move(merged);
}

Change setCells(const Scene& scene, std::span<const Cell> cells, Verdict verdict) {
    SceneEdit edit(scene);
    setCells(edit.collision(), cells, verdict);
    return edit.finish();
}

Change setRow(const Scene& scene, std::size_t category, Verdict verdict) {
    return setCells(scene, rowOf(scene.collision, category), verdict);
}

std::vector<Cell> rowOf(const Collision& collision, std::size_t category) {
    std::vector<Cell> cells;
    for (std::size_t other = 0; other < collision.categories.size(); ++other) cells.push_back({category, other});
    return cells;
}

}  // namespace b2scene::edit
