#pragma once

#include "model/exchange/notes.h"
#include "model/exchange/tiled/map_choices.h"

namespace b2scene::tiled {

constexpr std::string_view kGroundTag = "tiles";

/// How an object is known from one conversion to the next.
inline std::string keyOfObject(std::int64_t id) {
    return concat("object:", id);
}

/// For a message.
inline std::string describeObject(const Object& object) {
    return object.name.empty() ? concat("object ", object.id) : object.name;
}

struct MapBody {
    std::size_t layer = 0;
    const Object* object = nullptr;  // null for the merged tiles of the layer
    Body body;
};

/// What a map gives, in the map's own terms: names may repeat, layers have the map's names, a link holds the key of an
/// object, and paths start from the map's folder. Fixtures have no category yet, and most parts no name.
struct Conversion {
    std::vector<MapBody> bodies;
    std::vector<std::optional<Image>> backdrops;  // one for each layer that has something of its own to draw
    Properties properties;
};

/// Whether a tile without shapes counts as its whole rectangle. Nothing for a layer that cannot tell yet, or need not.
std::optional<bool> countsWholeTiles(const Map& map, const MapLayer& layer, MapPhysics physics);

/// `wholeTiles` has that for each layer. Throws MapError for what is past a limit, and Cancelled.
Conversion convert(const Map& map, const MapChoices& choices, std::span<const std::optional<bool>> wholeTiles,
                   exchange::Notes& notes, const Progress& progress);

}  // namespace b2scene::tiled
