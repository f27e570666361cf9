#pragma once

#include "model/assets/tiled/map.h"
#include "model/assets/tiled/map_error.h"
#include "model/base/files.h"
#include "model/yaml/scene_file.h"

namespace b2scene::tiled {

/// By a glance at its text.
bool looksLikeMap(std::string_view text);

/// XML or JSON, with its tilesets and templates. Throws MapError and Cancelled.
Map readMap(const std::filesystem::path& file, const Progress& progress = {}, const FileSource& source = readFile);

}  // namespace b2scene::tiled
