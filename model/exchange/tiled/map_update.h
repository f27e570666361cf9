#pragma once

#include "model/edit/collision/categories.h"
#include "model/exchange/notes.h"
#include "model/exchange/tiled/map_choices.h"

namespace b2scene::tiled {

struct MapUpdate {
    Change change;
    bool isStale = false;                   // whether more changes than the scene's digests, or there is a conflict
    std::vector<exchange::Note> report;     // what the map has that a scene cannot
    std::vector<exchange::Note> conflicts;  // what both sides have changed
    std::set<BodyId> contested;             // the bodies that those are about
    Names unusedLayers;                     // new ones that look solid, but give no bodies
};

/// Makes a scene follow a map, for the first time or again. What the map has changed since comes in, and what the scene
/// has changed or added stays, but for the `reverted` bodies. `folder` is the scene's. The matrix must have the chosen
/// categories. Throws MapError, edit::Refusal and Cancelled.
MapUpdate updateFromMap(const Scene& scene, const std::filesystem::path& folder, const Map& map,
                        const MapChoices& choices, const std::set<BodyId>& reverted = {},
                        const Progress& progress = {});

/// A scene without a file, whose paths start from `folder`.
struct MapImport {
    Scene scene;
    std::vector<exchange::Note> report;  // begins with the layers that give bodies
};
MapImport importMap(const Map& map, MapChoices choices, const std::filesystem::path& folder,
                    const Progress& progress = {}, const Collision& matrix = edit::newScene().collision);

/// Which layers give bodies.
exchange::Note noteOnLayers(const Map& map, const MapChoices& choices);

/// Whether it has the property by which a map's body is known.
bool comesFromMap(const Body& body);

/// The scene is then as if all had been made in it, but for the pictures of the map.
Change unlinkMap(const Scene& scene);

}  // namespace b2scene::tiled
