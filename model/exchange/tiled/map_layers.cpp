#include "model/exchange/tiled/map_layers.h"

#include "model/scene/layers.h"
#include "model/scene/names.h"

namespace b2scene::tiled {

MapLayers::MapLayers(const Map& map, const Scene& scene)
    : map_(map), scene_(scene), standing_(layersStandingFor(map, scene.settings)), names_(map.layers.size()) {
    // One that was renamed in the scene keeps its name.
    const auto followsMap = [&](LayerRef ref) {
        const auto at = std::ranges::find(standing_, ref);
        return at != standing_.end() && scene[ref].name == scene[ref].mapLayer &&
               scene[ref].name != map.layers[static_cast<std::size_t>(at - standing_.begin())].name;
    };
    NameSource names([&](const std::string& name) {
        // A new one takes over a layer of the scene's own that has its name.
        const auto holder = findLayer(scene.settings, name);
        return holder && !scene[*holder].mapLayer.empty() && !followsMap(*holder);
    });
    for (std::size_t index = 0; index < names_.size(); ++index) {
        const auto ref = standing_[index];
        const auto holder = findLayer(scene.settings, map.layers[index].name);
        const bool wouldCollide = ref && holder && scene[*holder].mapLayer.empty();
        names_[index] =
            ref && (!followsMap(*ref) || wouldCollide) ? scene[*ref].name : names.like(map.layers[index].name);
    }
}

const std::string& MapLayers::formerNameOf(std::size_t layer) const {
    return standing_[layer] ? scene_[*standing_[layer]].mapLayer : map_.layers[layer].name;
}

NameMap MapLayers::toMap() const {
    return [this](const std::string& name) {
        const auto layer = static_cast<std::size_t>(std::ranges::find(names_, name) - names_.begin());
        if (layer < names_.size()) return formerNameOf(layer);
        const auto gone = findLayer(scene_.settings, name);
        return gone && !scene_[*gone].mapLayer.empty() ? scene_[*gone].mapLayer
                                                       : "/" + name;  // no map's layer has a '/'
    };
}

NameMap MapLayers::toScene() const {
    return [this](const std::string& name) {
        return names_.at(
            static_cast<std::size_t>(std::ranges::find(map_.layers, name, &MapLayer::name) - map_.layers.begin()));
    };
}

void MapLayers::rename(SceneEdit& edit) const {
    Successors::Paths renamed;
    for (std::size_t index = 0; index < names_.size(); ++index) {
        const auto ref = standing_[index];
        if (ref && scene_[*ref].name != names_[index]) edit[*ref].name = renamed[scene_[*ref].name] = names_[index];
    }
    if (!renamed.empty()) redirect(edit, NameKind::Layer, renamed);
}

Digests MapLayers::update(Settings& settings, const MapChoices& choices, const Digests& base,
                          const NameSet& inUse) const {
    Names order;
    for (const MapLayer& layer : map_.layers) order.push_back(layer.name);
    Digests record({{"order", digestOf(join(order, "/"))}});
    const bool takesMapsOrder =
        record["order"] != base["order"] || std::ranges::count(standing_, std::optional<LayerRef>()) > 0;

    // A layer of the scene's own stays above the map's layer that it was above, and those at the top stay there.
    const std::vector<Layer> old = std::exchange(settings.layers, {});
    std::vector<std::pair<std::size_t, Layer>> ranked;
    const auto addMapLayer = [&](std::size_t index, Layer layer) {
        layer.name = names_[index];
        layer.mapLayer = map_.layers[index].name;
        layer.mapLayerId = map_.layers[index].id;
        layer.physics = canGiveBodies(map_.layers[index]) ? choices.layers[index].physics : MapPhysics::None;
        layer.category = layer.physics == MapPhysics::None ? "" : choices.layers[index].category;
        ranked.emplace_back(index + 1, std::move(layer));
    };
    std::size_t pending =
        standing_.size() - static_cast<std::size_t>(std::ranges::count(standing_, std::optional<LayerRef>()));
    std::size_t rank = 0;
    for (LayerRef ref; ref.index < old.size(); ++ref.index) {
        const Layer& layer = old[ref.index];
        if (const auto at = std::ranges::find(standing_, ref); at != standing_.end()) {
            rank = static_cast<std::size_t>(at - standing_.begin()) + 1;
            addMapLayer(rank - 1, layer);
            --pending;
        } else if ((layer.mapLayer.empty() || inUse.contains(layer.name)) &&
                   std::ranges::count(names_, layer.name) == 0) {
            ranked.emplace_back(pending == 0 ? names_.size() + 1 : rank, withoutMap(layer));
        }
    }
    for (std::size_t index = 0; index < names_.size(); ++index) {
        const auto namesake = std::ranges::find(old, names_[index], &Layer::name);
        if (!standing_[index]) addMapLayer(index, namesake == old.end() ? Layer() : *namesake);
    }
    if (takesMapsOrder) std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    for (auto& entry : ranked) settings.layers.push_back(std::move(entry.second));
    return record;
}

}  // namespace b2scene::tiled
