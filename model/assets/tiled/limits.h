#pragma once

#include <cstddef>

// The most that one map holds, with its tilesets and templates. They bound the time and the memory that it can take.
namespace b2scene::tiled {

constexpr std::size_t kMostMapBytes = std::size_t{128} << 20;  // of all its files together
constexpr std::size_t kMostMapFiles = 4'096;
constexpr std::size_t kDeepestFile = 8;         // a template has a tileset, whose shapes may have templates
constexpr std::size_t kMostTags = 8'000'000;    // of one XML file, which is held as a tree
constexpr std::size_t kMostCells = 32'000'000;  // of all layers together, and so the most that is decompressed
constexpr std::size_t kMostMapLayers = 200;
constexpr std::size_t kDeepestGroup = 16;
constexpr std::size_t kDeepestProperty = 8;  // classes in classes
constexpr std::size_t kMostObjects = 500'000;
constexpr std::size_t kMostTileEntries = 200'000;                   // tiles that a tileset says something about
constexpr std::size_t kMostPropertyBytes = std::size_t{256} << 20;  // with what objects inherit
constexpr std::size_t kMostTilePoints = 2'000;                      // of one tile's shapes
constexpr std::size_t kMostCellsOfTile = 4'096;                     // that one tile's shapes reach into
constexpr std::size_t kMostTileKinds = 256;          // sets of properties that the shapes of one layer differ in
constexpr std::size_t kMostGroundEdges = 8'000'000;  // before those in a line are joined
constexpr std::size_t kMostCrossingPoints = 200;     // of a polygon that crosses itself, and is cut apart
constexpr int kLargestTile = 16'384;                 // pixels
constexpr int kFarthestCell = 1'000'000;
constexpr double kFarthestPixel = 1e8;

}  // namespace b2scene::tiled
