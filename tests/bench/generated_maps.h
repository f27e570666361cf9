#pragma once

#include <filesystem>

namespace b2scene::bench {

constexpr int kColumnsInView = 80;
constexpr int kRowsInView = 45;

/// Writes a Tiled map with its sheet, and gives its file. It has a sky in every cell, and before that ground with caves
/// and slopes, which hangs together across the map. A cell holds the same in a map of any size.
std::filesystem::path writeMap(const std::filesystem::path& folder, int width, int height);

}  // namespace b2scene::bench
