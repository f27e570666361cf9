#include "model/assets/tiled/map_picture.h"

#include <set>
#include <unordered_set>

#include "model/assets/image_file.h"
#include "model/assets/tiled/map_reader.h"
#include "model/assets/tiled/tiles.h"

namespace b2scene::tiled {

std::vector<const Picture*> picturesOf(const Map& map) {
    std::vector<const Picture*> pictures;
    std::set<const Picture*> listed;
    const auto add = [&](const Picture& picture) {
        if (listed.insert(&picture).second) pictures.push_back(&picture);
    };
    const auto addTile = [&add](const TileUse& tile) {
        if (const auto art = artOf(tile)) {
            add(art->picture);
        } else if (tile.tileset->sheet) {
            add(*tile.tileset->sheet);  // it is missing, and so its columns are not known
        }
    };
    std::unordered_set<std::uint32_t> gids;
    for (const MapLayer& layer : map.layers) {
        if (layer.picture) add(*layer.picture);
        layer.cells.forEach([&](Cell /*cell*/, std::uint32_t gid) {
            if (gids.insert(gid).second) addTile(tileOf(map.tilesets, gid));
        });
        for (const Object& object : layer.objects) {
            if (object.form == Form::Tile) addTile(object.tile);
        }
    }
    return pictures;
}

std::optional<Vec2> sizeAsPicture(const std::filesystem::path& file) {
    try {
        return readMap(file).extent.size();
    } catch (const MapError&) {
        return std::nullopt;
    }
}

std::optional<std::string> faultAsPicture(const std::filesystem::path& file) {
    if (std::error_code missing; !is_regular_file(file, missing)) return imageFileFault(file);
    try {
        const Map map = readMap(file);
        for (const Picture* picture : picturesOf(map)) {
            if (const auto fault = imageFileFault(picture->file)) return faultOf(*picture, *fault);
        }
        return std::nullopt;
    } catch (const MapError& error) {
        return faultOf(error);
    }
}

std::string faultOf(const MapError& error) {
    const Problem& problem = error.problem();
    std::string message = problem.message;
    if (message.ends_with('.')) message.pop_back();
    return concat("line ", problem.position.line, " of ", quote(utf8Of(pathFrom(problem.file).filename())), ": ",
                  message);
}

std::string faultOf(const Picture& picture, const std::string& fault) {
    return concat("its picture ", quote(utf8Of(picture.file.filename())), " is at fault (", fault, ")");
}

}  // namespace b2scene::tiled
