#pragma once

#include "model/assets/tiled/map.h"
#include "model/assets/tiled/map_error.h"

// A map where an image has it as its file.
namespace b2scene::tiled {

/// The files that it is drawn from, each once.
std::vector<const Picture*> picturesOf(const Map& map);

/// In pixels. Nothing if it does not read.
std::optional<Vec2> sizeAsPicture(const std::filesystem::path& file);

/// Why it cannot be drawn whole, as imageFileFault() tells that.
std::optional<std::string> faultAsPicture(const std::filesystem::path& file);

// The words for those two causes.
std::string faultOf(const MapError& error);
std::string faultOf(const Picture& picture, const std::string& fault);

}  // namespace b2scene::tiled
