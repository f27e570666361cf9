#pragma once

#include "model/assets/tiled/map.h"
#include "model/scene/scene_edit.h"

namespace b2scene::tiled {

struct LayerChoice {
    MapPhysics physics = MapPhysics::None;
    std::string category;  // a category, a preset, or empty
};

/// All that the user decides about a map.
struct MapChoices {
    MapLink link;
    std::vector<LayerChoice> layers;  // one for each of the map's
};

/// For each layer, by its name, its properties and what it holds.
std::vector<bool> whichLookSolid(const Map& map);

/// Whether it holds tiles or objects, and so can give bodies.
bool canGiveBodies(const MapLayer& layer);

/// Whether a tile or an object in it has a shape in Tiled.
bool hasShapes(const Map& map, const MapLayer& layer);

/// A cell is a metre high, and the layers that look solid are. `file` is relative to the scene.
MapChoices guessChoices(const Map& map, const std::string& file);

/// One that the matrix has, if its name is like the layer's or the usual one for ground, or else a new one.
std::string suggestCategory(const MapLayer& layer, const Collision& matrix);

/// For each of the map's layers, the scene's layer that stands for it.
std::vector<std::optional<LayerRef>> layersStandingFor(const Map& map, const Settings& settings);

/// As the scene has them. For one that follows no map they are guessed, and lack the file.
MapChoices choicesOf(const Scene& scene, const Map& map);

/// Adds those that the layers with physics name and the matrix lacks. Throws edit::Refusal.
Change addChosenCategories(const Scope& scope, const MapChoices& choices);

}  // namespace b2scene::tiled
