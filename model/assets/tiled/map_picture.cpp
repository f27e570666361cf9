#include "model/assets/tiled/map_picture.h"

#include <set>
#include <unordered_set>

#include "model/assets/tiled/tiles.h"
#include "model/base/files.h"

namespace b2scene::tiled {
namespace {

/// The first cell or object that has such a tile, as Tiled's status bar and Properties tell it.
std::string placeOfTile(const Map& map, const MapLayer& layer, const std::function<bool(const TileUse&)>& isWanted) {
    for (const Object& object : layer.objects) {
        if (object.form == Form::Tile && isWanted(object.tile)) return concat("object ", object.id);
    }
    std::string place;
    layer.cells.forEach([&](Cell cell, std::uint32_t gid) {
        if (place.empty() && isWanted(tileOf(map.tilesets, gid))) place = concat("the cell ", cell.x, ", ", cell.y);
    });
    return place;
}

}  // namespace

std::vector<TileUse> tilesOn(const Map& map, const MapLayer& layer) {
    std::vector<TileUse> tiles;
    std::unordered_set<std::uint32_t> gids;
    layer.cells.forEach([&](Cell /*cell*/, std::uint32_t gid) {
        if (gids.insert(gid).second) tiles.push_back(tileOf(map.tilesets, gid));
    });
    for (const Object& object : layer.objects) {
        if (object.form == Form::Tile) tiles.push_back(object.tile);
    }
    return tiles;
}

std::vector<const Picture*> picturesOf(const Map& map) {
    std::vector<const Picture*> pictures;
    std::set<const Picture*> listed;
    const auto add = [&](const Picture& picture) {
        if (listed.insert(&picture).second) pictures.push_back(&picture);
    };
    for (const MapLayer& layer : map.layers) {
        if (layer.picture) add(*layer.picture);
        for (const TileUse& tile : tilesOn(map, layer)) {
            if (const auto art = artOf(tile)) {
                add(art->picture);
            } else if (tile.tileset->sheet) {
                add(*tile.tileset->sheet);  // it is missing, and so its columns are not known
            }
        }
    }
    return pictures;
}

PictureFacts factsOf(const Map& map, const std::function<PictureFacts(const Picture&)>& factsOfFile) {
    PictureFacts facts{.pixels = map.extent.size()};
    std::map<const Picture*, PictureFacts> files;
    for (const Picture* picture : picturesOf(map)) {
        const std::optional<std::string>& fault = (files[picture] = factsOfFile(*picture)).fault;
        if (fault && !facts.fault)
            facts.fault =
                concat("its picture ", quote(utf8Of(picture->file.filename())), " is at fault (", *fault, ")");
    }
    const auto isLacking = [&files](const TileUse& tile) {
        const auto art = artOf(tile);
        return !art || (art->part && !files.at(&art->picture).holds(*art->part));
    };
    for (const MapLayer& layer : map.layers) {
        facts.mapLayers.push_back(layer.name);
        if (facts.fault || std::ranges::none_of(tilesOn(map, layer), isLacking)) continue;
        facts.fault = concat("the tile of ", placeOfTile(map, layer, isLacking), " in the layer ", quote(layer.name),
                             " is not in its tileset");
    }
    return facts;
}

std::string faultOf(const MapError& error) {
    const Problem& problem = error.problem();
    std::string message = problem.message;
    if (message.ends_with('.')) message.pop_back();
    return concat("line ", problem.position.line, " of ", quote(utf8Of(pathFrom(problem.file).filename())), ": ",
                  message);
}

}  // namespace b2scene::tiled
