#include "model/assets/tiled/map_picture.h"

#include <set>
#include <unordered_set>

#include "model/assets/tiled/tiles.h"
#include "model/base/files.h"

namespace b2scene::tiled {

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
    for (const MapLayer& layer : map.layers) {
        facts.mapLayers.push_back(layer.name);
        for (const TileUse& tile : tilesOn(map, layer)) {
            const auto art = artOf(tile);
            if (facts.fault || (art && (!art->part || files.at(&art->picture).holds(*art->part)))) continue;
            facts.fault =
                concat("its layer ", quote(layer.name), " has the tile ", tile.id, " of a tileset that lacks it");
        }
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
