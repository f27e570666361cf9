#pragma once

#include <functional>

#include "model/assets/picture_facts.h"
#include "model/assets/tiled/map.h"
#include "model/assets/tiled/map_error.h"

// A map where an image has it as its file.
namespace b2scene::tiled {

/// Those of its cells, each once, and those of its objects.
std::vector<TileUse> tilesOn(const Map& map, const MapLayer& layer);

/// The files that it is drawn from, each once.
std::vector<const Picture*> picturesOf(const Map& map);

/// `factsOfFile` is asked once for each of those.
PictureFacts factsOf(const Map& map, const std::function<PictureFacts(const Picture&)>& factsOfFile);

/// As PictureFacts::fault has it.
std::string faultOf(const MapError& error);

}  // namespace b2scene::tiled
