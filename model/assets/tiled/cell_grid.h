#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <vector>

namespace b2scene::tiled {

/// Sorts row by row, with y down.
struct Cell {
    int y = 0;
    int x = 0;
    auto operator<=>(const Cell&) const = default;
};

/// Both corners belong to it.
struct CellRange {
    Cell first;
    Cell last;

    bool contains(Cell cell) const {
        return first.x <= cell.x && cell.x <= last.x && first.y <= cell.y && cell.y <= last.y;
    }
};

/// A number for each cell of the plane, which is 0 until it is set. Only the blocks that have another take memory.
class CellGrid {
public:
    static constexpr int kBlockShift = 4;
    static constexpr int kBlockSide = 1 << kBlockShift;
    using Block = std::array<std::uint32_t, std::size_t{kBlockSide} * kBlockSide>;  // row by row

    static Cell blockOf(Cell cell) { return {cell.y >> kBlockShift, cell.x >> kBlockShift}; }
    static std::size_t placeInBlock(Cell cell) {
        return static_cast<std::size_t>(cell.y & (kBlockSide - 1)) * kBlockSide +
               static_cast<std::size_t>(cell.x & (kBlockSide - 1));
    }

    const std::map<Cell, Block>& blocks() const { return blocks_; }
    bool empty() const { return blocks_.empty(); }

    /// Reaches cells for writing, and is quick from one to its neighbour.
    class Cursor {
    public:
        explicit Cursor(CellGrid& grid) : grid_(grid) {}

        std::uint32_t& operator[](Cell cell) {
            if (!block_ || place_ != blockOf(cell)) block_ = &grid_.blocks_[place_ = blockOf(cell)];
            return (*block_)[placeInBlock(cell)];
        }

    private:
        CellGrid& grid_;
        Cell place_;
        Block* block_ = nullptr;
    };

    std::uint32_t at(Cell cell) const {
        const auto block = blocks_.find(blockOf(cell));
        return block == blocks_.end() ? 0 : block->second[placeInBlock(cell)];
    }

    /// Calls `visit(cell, number)` for each that is not 0, block by block.
    template <class Visit>
    void forEach(Visit visit) const {
        for (const auto& [place, block] : blocks_) forEachInBlock(place, block, visit);
    }

    template <class Visit>
    static void forEachInBlock(Cell place, const Block& block, Visit&& visit) {
        for (int row = 0; row < kBlockSide; ++row) {
            for (int column = 0; column < kBlockSide; ++column) {
                const Cell cell{place.y * kBlockSide + row, place.x * kBlockSide + column};
                if (const std::uint32_t number = block[placeInBlock(cell)]; number != 0) visit(cell, number);
            }
        }
    }

    /// Calls `visit(place, block)` for each block that has a cell in the range.
    template <class Visit>
    void forEachBlockIn(CellRange range, Visit visit) const {
        const Cell first = blockOf(range.first);
        const Cell last = blockOf(range.last);
        for (auto at = blocks_.lower_bound(first); at != blocks_.end() && at->first.y <= last.y;) {
            if (at->first.x < first.x) {
                at = blocks_.lower_bound({at->first.y, first.x});
            } else if (at->first.x > last.x) {
                at = blocks_.lower_bound({at->first.y + 1, first.x});
            } else {
                visit(at->first, at->second);
                ++at;
            }
        }
    }

private:
    std::map<Cell, Block> blocks_;
};

}  // namespace b2scene::tiled
