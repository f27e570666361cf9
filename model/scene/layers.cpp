#include "model/scene/layers.h"

namespace b2scene {
namespace {

/// `flagOf` takes a body, an instance or a layer.
template <class FlagOf>
bool hasFlag(const Scene& scene, const ItemRef& item, FlagOf flagOf) {
    if (const auto layer = layerOf(scene, item); layer && flagOf(scene[*layer])) return true;
    if (const auto body = bodyOf(item)) return flagOf(scene[*body]);
    const auto* whole = std::get_if<InstanceId>(&item);
    const auto instance = whole ? *whole : scene.placerOf(item);
    // A run keeps the instances that it began with.
    return instance && scene.contains(*instance) && flagOf(scene[*instance]);
}

}  // namespace

std::optional<LayerRef> findLayer(const Settings& settings, const std::string& name) {
    const auto found = name.empty() ? settings.layers.end() : std::ranges::find(settings.layers, name, &Layer::name);
    if (found == settings.layers.end()) return std::nullopt;
    return LayerRef{static_cast<std::size_t>(found - settings.layers.begin())};
}

std::optional<LayerRef> layerOf(const Scene& scene, const ItemRef& item) {
    if (scene.settings.layers.empty()) return std::nullopt;
    if (const auto body = bodyOf(item)) return findLayer(scene.settings, scene[*body].layer);
    if (const auto* backdrop = std::get_if<ImageRef>(&item)) return findLayer(scene.settings, scene[*backdrop].layer);
    const auto* instance = std::get_if<InstanceId>(&item);
    return instance ? findLayer(scene.settings, scene[*instance].layer) : std::nullopt;
}

bool isHidden(const Scene& scene, const ItemRef& item) {
    return hasFlag(scene, item, [](const auto& holder) { return holder.hidden; });
}

bool isLocked(const Scene& scene, const ItemRef& item) {
    return hasFlag(scene, item, [](const auto& holder) { return holder.locked; });
}

double opacityOf(const Scene& scene, const ItemRef& item) {
    const auto layer = layerOf(scene, item);
    return layer ? std::clamp(scene[*layer].opacity, 0.0, 1.0) : 1;
}

std::pair<std::size_t, int> depthOf(const Scene& scene, ImageRef image) {
    return {layerOf(scene, image).value_or(LayerRef{scene.settings.layers.size()}).index, scene[image].order};
}

}  // namespace b2scene
