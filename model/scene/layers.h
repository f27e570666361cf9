#pragma once

#include "model/scene/scene.h"

// What its layer, and the instance that has placed it, mean for an item. A part goes by its body.
namespace b2scene {

std::optional<LayerRef> findLayer(const Settings& settings, const std::string& name);

/// Nothing for an item that is on none.
std::optional<LayerRef> layerOf(const Scene& scene, const ItemRef& item);

bool isHidden(const Scene& scene, const ItemRef& item);
bool isLocked(const Scene& scene, const ItemRef& item);
double opacityOf(const Scene& scene, const ItemRef& item);

/// Pictures are drawn in this order: layer by layer, and last those that are on none.
std::pair<std::size_t, int> depthOf(const Scene& scene, ImageRef image);

}  // namespace b2scene
