#include "model/assets/tiled/tiles.h"

#include "model/assets/tiled/limits.h"

namespace b2scene::tiled {
namespace {

/// As Tiled's CellRenderer does it: the offset is scaled but never flipped.
Affine placeInBox(const TileUse& tile, Vec2 topLeft, Vec2 box) {
    const Vec2 pixels = pixelsOf(tile);
    Vec2 scale{box.x / pixels.x, box.y / pixels.y};
    if (tile.tileset->keepsProportions) scale.x = scale.y = std::min(scale.x, scale.y);
    Vec2 middle = topLeft + box / 2 + Affine::stretch(scale)(tile.tileset->offset);
    Affine map = Affine::shift(pixels / -2).then(Affine::stretch(scale));
    if (tile.swapsAxes) {
        map = map.then({{0, 1}, {1, 0}});
        middle = middle + Vec2{1, 1} * ((box.y - box.x) / 2);  // it still stands on the bottom left corner
    }
    return map.then(Affine::stretch({tile.mirrorsX ? -1.0 : 1.0, tile.mirrorsY ? -1.0 : 1.0}))
        .then(Affine::shift(middle));
}

}  // namespace

TileUse tileOf(const Tilesets& tilesets, std::uint32_t gid) {
    const auto hasBit = [gid](unsigned bit) { return (gid >> bit & 1U) != 0; };
    const std::uint32_t number = gid & kGidNumberBits;
    const auto next = tilesets.upper_bound(number);
    if (next == tilesets.begin()) return {};
    return {std::prev(next)->second, number - std::prev(next)->first, hasBit(29), hasBit(31), hasBit(30)};
}

const Tile* entryOf(const TileUse& tile) {
    if (!tile.tileset) return nullptr;
    const auto entry = tile.tileset->tiles.find(tile.id);
    return entry == tile.tileset->tiles.end() ? nullptr : &entry->second;
}

Vec2 pixelsOf(const TileUse& tile) {
    const Tile* entry = entryOf(tile);
    if (!entry || !entry->picture) return tile.tileset->tileSize;
    if (entry->part) return entry->part->size();
    return entry->picture->size.x > 0 && entry->picture->size.y > 0 ? entry->picture->size : tile.tileset->tileSize;
}

std::optional<TileArt> artOf(TileUse tile) {
    if (const Tile* animated = entryOf(tile)) tile.id = animated->firstFrame.value_or(tile.id);
    if (const Tile* entry = entryOf(tile); entry && entry->picture) return TileArt{*entry->picture, entry->part};
    const Tileset& set = *tile.tileset;
    if (!set.sheet || set.columns == 0) return std::nullopt;
    const auto [row, column] = std::div(static_cast<int>(tile.id), set.columns);
    const Vec2 corner{set.margin + column * (set.tileSize.x + set.spacing),
                      set.margin + row * (set.tileSize.y + set.spacing)};
    if (std::max(corner.x, corner.y) > kFarthestPixel) return std::nullopt;
    return TileArt{*set.sheet, PixelRect{static_cast<int>(corner.x), static_cast<int>(corner.y),
                                         static_cast<int>(set.tileSize.x), static_cast<int>(set.tileSize.y)}};
}

Affine placeInCell(const TileUse& tile, Vec2 cellSize) {
    const Vec2 box = tile.tileset->fitsGrid ? cellSize : pixelsOf(tile);
    return placeInBox(tile, {0, cellSize.y - box.y}, box);
}

Affine placeInObject(const Object& object) {
    return placeInBox(object.tile, -Affine::stretch(object.size)(object.tile.tileset->anchor), object.size);
}

}  // namespace b2scene::tiled
