#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "model/assets/tiled/cell_grid.h"
#include "model/base/pixel_rect.h"
#include "model/geometry/bounds.h"
#include "model/scene/metadata.h"

// An orthogonal Tiled map, with its templates, groups and inherited properties worked in. Lengths are pixels with y
// down, and angles are degrees clockwise.
namespace b2scene::tiled {

/// A member of a class is named as in "stats.lives". A BodyLink holds an object's id, in digits.
using PropertyMap = std::map<std::string, PropertyValue>;

/// The other bits of a gid flip its tile. Bit 28 turns hexagons, and may be left over in any map.
constexpr std::uint32_t kGidNumberBits = 0x0FFF'FFFF;

struct Picture {
    std::filesystem::path file;
    std::optional<Color> transparent;  // pixels of this colour are left out
    Vec2 size;                         // zero if neither the map nor the file tells it
};

struct Tileset;

/// A tile as a cell or an object has it.
struct TileUse {
    std::shared_ptr<const Tileset> tileset;
    std::uint32_t id = 0;
    bool swapsAxes = false;  // before the other two
    bool mirrorsX = false;
    bool mirrorsY = false;
};

enum class Form { Rectangle, Ellipse, Capsule, Polygon, Polyline, Point, Text, Tile };

struct Object {
    int id = 0;  // 0 in old files
    std::string name;
    std::string type;
    Form form = Form::Rectangle;
    Vec2 position;  // in its layer
    Vec2 size;
    double rotation = 0;  // about the position
    double opacity = 1;
    bool visible = true;
    Points points;  // from the position
    TileUse tile;
    PropertyMap properties;
};

/// What a tileset says of one tile.
struct Tile {
    std::string type;
    std::optional<Picture> picture;  // in a collection of images
    std::optional<PixelRect> part;   // of that
    std::optional<std::uint32_t> firstFrame;
    std::vector<Object> shapes;
    PropertyMap properties;
    PropertyMap classProperties;  // apart, since an object of this tile may have another class
};

struct Tileset {
    Vec2 tileSize;
    Vec2 offset;
    Vec2 anchor{0, 1};  // the point of a tile object that lies at its position, as shares of its size
    bool fitsGrid = false;
    bool keepsProportions = false;
    std::optional<Picture> sheet;
    int columns = 0;
    int margin = 0;
    int spacing = 0;
    std::map<std::uint32_t, Tile> tiles;
    std::string fault;  // why its file does not read; a map that uses one of its tiles is refused
};

/// By their first gid.
using Tilesets = std::map<std::uint32_t, std::shared_ptr<const Tileset>>;

enum class LayerKind { Tiles, Objects, Image, Background };

struct MapLayer {
    LayerKind kind = LayerKind::Tiles;
    int id = 0;        // 0 in old files
    std::string name;  // made unique
    Names aliases;     // its name in Tiled, and those of its groups
    Vec2 offset;
    bool visible = true;
    Color tint;  // with its opacity
    bool hasParallax = false;
    bool hasBlendMode = false;
    PropertyMap properties;

    CellGrid cells;               // each a gid
    std::vector<Object> objects;  // from back to front
    bool sortsByY = false;
    std::optional<Picture> picture;
    bool repeatsX = false;
    bool repeatsY = false;
    Color color;  // of the background
};

struct Map {
    std::vector<std::filesystem::path> files;  // its own, and then all others that went into it, but no picture
    Vec2 cellSize;
    bool infinite = false;
    Bounds extent;  // its grid; of an infinite map, the part that has tiles
    bool drawsLeftward = false;
    bool drawsUpward = false;
    Tilesets tilesets;
    std::vector<MapLayer> layers;  // from back to front
    PropertyMap properties;
};

}  // namespace b2scene::tiled
