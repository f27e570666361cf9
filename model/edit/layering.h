#pragma once

#include "model/edit/selection.h"
#include "model/scene/scene_edit.h"

namespace b2scene::edit {

/// Whether it is a body or a part of one, a backdrop or an instance.
bool canBeOnLayer(const ItemRef& item);

/// With an empty name, on none.
void putOnLayer(SceneEdit& edit, const Selection& selection, const std::string& layer);
Change putOnLayer(const Scene& scene, const Selection& selection, const std::string& layer);

/// A new layer in front of the others, which takes the selected items. Selects it.
Edited addLayer(const Scene& scene, const Selection& selection);

/// Gives a layer to the bodies, backdrops and instances that an edit adds, unless they have one.
Edited withNewItemsOn(const std::string& layer, Edited edited);

/// The scene's own bodies and backdrops, and the instances, that are on it.
Selection itemsOn(const Scene& scene, LayerRef layer);

}  // namespace b2scene::edit
