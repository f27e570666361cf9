#pragma once

#include "model/assets/tiled/map.h"

// What a tile looks like, and where Tiled puts it.
namespace b2scene::tiled {

/// Its tileset is null if the gid is below all of them.
TileUse tileOf(const Tilesets& tilesets, std::uint32_t gid);

/// Null if its tileset says nothing of it.
const Tile* entryOf(const TileUse& tile);

Vec2 pixelsOf(const TileUse& tile);

struct TileArt {
    const Picture& picture;
    std::optional<PixelRect> part;  // unset, all of it
};

/// Of an animation, the first frame. Nothing for a tile that its tileset lacks.
std::optional<TileArt> artOf(TileUse tile);

/// From the tile's own pixels to those from the top left corner of its cell.
Affine placeInCell(const TileUse& tile, Vec2 cellSize);

/// From the pixels of an object's tile to those of the object, before it is turned.
Affine placeInObject(const Object& object);

/// From an object's pixels to those of its layer, or for a tile's shape to those of its tile.
inline Affine frameOf(const Object& object) {
    return Affine::toWorld(Pose::at(object.position, object.rotation));
}

}  // namespace b2scene::tiled
