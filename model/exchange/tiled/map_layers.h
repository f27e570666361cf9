#pragma once

#include "model/exchange/tiled/map_choices.h"
#include "model/exchange/tiled/record.h"

namespace b2scene::tiled {

/// The scene's layers that stand for the map's.
class MapLayers {
public:
    MapLayers(const Map& map, const Scene& scene);

    /// What the map called one of its layers before.
    const std::string& formerNameOf(std::size_t layer) const;
    bool isNew(std::size_t layer) const { return !standing_[layer]; }

    /// From a layer's name in the scene, once rename() is done, to the name that the map had for it; and from the name
    /// that the map has now to the scene's.
    NameMap toMap() const;
    NameMap toScene() const;

    /// As the map has renamed them.
    void rename(SceneEdit& edit) const;

    /// Then adds and removes layers, but keeps those that are in use. The map's order holds if it has changed since
    /// `base`. Returns the new record.
    Digests update(Settings& settings, const MapChoices& choices, const Digests& base, const NameSet& inUse) const;

private:
    const Map& map_;
    const Scene& scene_;
    std::vector<std::optional<LayerRef>> standing_;
    Names names_;
};

}  // namespace b2scene::tiled
