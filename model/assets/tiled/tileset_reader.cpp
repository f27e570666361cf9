#include "model/assets/image_file.h"
#include "model/assets/tiled/map_error.h"
#include "model/assets/tiled/reading.h"
#include "model/assets/tiled/tiles.h"
#include "model/base/files.h"
#include "model/yaml/scalars.h"

namespace b2scene::tiled {
namespace {

constexpr int kLargestTileId = kGidNumberBits;
constexpr int kLargestSheet = 1 << 20;  // pixels

Vec2 anchorNamed(const std::string& alignment) {
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    const auto share = [&alignment](std::string_view start, std::string_view end) {
        const auto has = [&alignment](std::string_view word) { return alignment.find(word) != std::string::npos; };
        return 0.5 + (has(end) ? 0.5 : 0) - (has(start) ? 0.5 : 0);
    };
    return {share("left", "right"), share("top", "bottom")};
}

Tile readTile(const Element& element, Reading& reading) {
    reading.tileEntries.add(1, element.offset());
    Tile tile{.type = element.className().value_or(""),
              .picture = readPicture(element, reading),
              .properties = readProperties(element, reading)};
    reading.inheritFromClass(tile.classProperties, tile.type, element);
    if (element.text("width") && element.text("height")) {
        tile.part = {element.integer("x", 0, 0, kLargestSheet), element.integer("y", 0, 0, kLargestSheet),
                     std::max(1, element.integer("width", 1, 0, kLargestTile)),
                     std::max(1, element.integer("height", 1, 0, kLargestTile))};
    }
    const auto frames = (element.xml() ? element.child("animation") : element).children("frame", "animation");
    if (!frames.empty()) tile.firstFrame = frames.front().integer("tileid", 0, 0, kLargestTileId);
    for (const Element& shape : element.child("objectgroup").children("object", "objects")) {
        if (!shape.text("gid")) tile.shapes.push_back(readObject(shape, {}, reading));
    }
    return tile;
}

/// Before Tiled 1.2, JSON has tiles and their properties in two dictionaries by id.
void readOldTiles(const JsonValue& root, Tileset& tileset, Reading& reading) {
    const auto entryFor = [&tileset](const JsonValue& member) -> Tile& {
        const auto id = yaml::parseUnsigned(member.key());
        if (!id || *id > kLargestTileId) throw Element(member).error(concat(quote(member.key()), " is no tile's id."));
        return tileset.tiles[static_cast<std::uint32_t>(*id)];
    };
    if (root["tiles"].kind() == JsonKind::Object) {
        for (const JsonValue& tile : root["tiles"].members()) entryFor(tile) = readTile(Element(tile), reading);
    }
    for (const JsonValue& properties : root["tileproperties"].members()) {
        reading.tileEntries.add(1, properties.offset());
        entryFor(properties).properties = readPlainProperties(properties);
    }
}

Tileset readTileset(const Element& element, Reading& reading) {
    if (element.xml() && std::string_view(element.xml()->name()) != "tileset")
        throw element.error("This is not a tileset of Tiled.", ProblemCode::NotAScene);
    const Element offset = element.child("tileoffset");
    const int width = std::max(1, element.integer("tilewidth", 1, 0, kLargestTile));
    const int height = std::max(1, element.integer("tileheight", 1, 0, kLargestTile));
    Tileset tileset{.tileSize = PixelRect{0, 0, width, height}.size(),
                    .offset = {offset.pixels("x").value_or(0), offset.pixels("y").value_or(0)},
                    .anchor = anchorNamed(element.text("objectalignment").value_or("")),
                    .fitsGrid = element.text("tilerendersize") == "grid",
                    .keepsProportions = element.text("fillmode") == "preserve-aspect-fit",
                    .sheet = readPicture(element, reading),
                    .columns = element.integer("columns", 0, 0, kLargestSheet),
                    .margin = element.integer("margin", 0, 0, kLargestTile),
                    .spacing = element.integer("spacing", 0, 0, kLargestTile)};
    if (tileset.sheet && tileset.columns == 0) {
        const int room = static_cast<int>(tileset.sheet->size.x) - tileset.margin + tileset.spacing;
        tileset.columns = std::max(0, room / (width + tileset.spacing));
    }
    if (element.json()) readOldTiles(*element.json(), tileset, reading);
    if (element.xml() || (*element.json())["tiles"].kind() != JsonKind::Object) {
        for (const Element& tile : element.children("tile", "tiles"))
            tileset.tiles[static_cast<std::uint32_t>(tile.integer("id", 0, 0, kLargestTileId))] =
                readTile(tile, reading);
    }
    return tileset;
}

/// Maps often list a tileset that they no longer use, so one that is missing is not refused here.
std::shared_ptr<const Tileset> externalTileset(const std::filesystem::path& file, Reading& reading) {
    if (const auto known = reading.externalTilesets.find(file); known != reading.externalTilesets.end())
        return known->second;
    const auto tileset = std::make_shared<Tileset>();
    reading.externalTilesets[file] = tileset;
    try {
        reading.open(file, [&](const Element& root) { *tileset = readTileset(root, reading); });
    } catch (const MapError& error) {
        if (error.problem().code != ProblemCode::UnreadableFile || error.problem().file != utf8Of(file)) throw;
        tileset->fault = error.problem().message;
    }
    return tileset;
}

}  // namespace

Tilesets readTilesets(const Element& owner, Reading& reading) {
    std::vector<Element> elements = owner.children("tileset", "tilesets");
    if (owner.json() && owner.child("tileset")) elements.push_back(owner.child("tileset"));  // of a template
    Tilesets tilesets;
    for (const Element& element : elements) {
        reading.tileEntries.add(1, element.offset());
        const auto source = element.text("source");
        tilesets[static_cast<std::uint32_t>(element.integer("firstgid", 1, 1, kLargestTileId))] =
            source ? externalTileset(reading.resolve(*source), reading)
                   : std::make_shared<const Tileset>(readTileset(element, reading));
    }
    return tilesets;
}

std::optional<Picture> readPicture(const Element& owner, const Reading& reading) {
    const bool isXml = owner.xml() != nullptr;
    const Element element = isXml ? owner.child("image") : owner;
    const std::string source = element.text(isXml ? "source" : "image").value_or("");
    if (source.empty() || isMapFile(pathFrom(source))) return std::nullopt;  // or a map could show itself
    Picture picture{reading.resolve(source),
                    element.color(isXml ? "trans" : "transparentcolor"),
                    {element.number(isXml ? "width" : "imagewidth", 0, kLargestSheet).value_or(0),
                     element.number(isXml ? "height" : "imageheight", 0, kLargestSheet).value_or(0)}};
    if (picture.size.x == 0 || picture.size.y == 0) picture.size = pictureSize(picture.file).value_or(Vec2{});
    if (std::max(picture.size.x, picture.size.y) > kLargestSheet) picture.size = {};
    return picture;
}

TileUse requireTile(const Tilesets& tilesets, std::uint32_t gid, const Element& at) {
    TileUse tile = tileOf(tilesets, gid);
    if (!tile.tileset)
        throw at.error(concat("No tileset has the tile ", gid & kGidNumberBits, "."), ProblemCode::UnknownName);
    if (!tile.tileset->fault.empty())
        throw at.error("A tileset that is used here is missing. " + tile.tileset->fault, ProblemCode::UnknownName);
    return tile;
}

}  // namespace b2scene::tiled
