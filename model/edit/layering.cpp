#include "model/edit/layering.h"

#include "model/edit/targets.h"
#include "model/scene/layers.h"
#include "model/scene/names.h"
#include "model/scene/references.h"

namespace b2scene::edit {
namespace {

template <class Id, class Item>
void putNewOnLayer(std::vector<ItemChange<Id, Item>>& changes, const std::string& layer) {
    for (auto& change : changes) {
        if (change.before.item || !change.after.item->layer.empty()) continue;
        auto item = std::make_shared<Item>(*change.after.item);
        item->layer = layer;
        change.after.item = std::move(item);
    }
}

}  // namespace

bool canBeOnLayer(const ItemRef& item) {
    return bodyOf(item) || std::holds_alternative<ImageRef>(item) || std::holds_alternative<InstanceId>(item);
}

void putOnLayer(SceneEdit& edit, const Selection& selection, const std::string& layer) {
    const Selection present = stillIn(edit.original(), selection);
    for (const BodyId id : bodiesIn(present)) edit[id].layer = layer;
    for (const InstanceId id : selected<InstanceId>(present)) edit[id].layer = layer;
    for (const ImageRef ref : selected<ImageRef>(present)) {
        if (!ref.body) edit[ref].layer = layer;
    }
}

Change putOnLayer(const Scene& scene, const Selection& selection, const std::string& layer) {
    SceneEdit edit(scene);
    putOnLayer(edit, selection, layer);
    return edit.finish();
}

Edited addLayer(const Scene& scene, const Selection& selection) {
    NameSource names([&scene](const std::string& name) { return findLayer(scene.settings, name).has_value(); });
    const std::string name = names.numbered("Layer ");
    SceneEdit edit(scene);
    edit.settings().layers.push_back({name});
    putOnLayer(edit, selection, name);
    return {edit.finish(), {LayerRef{scene.settings.layers.size()}}};
}

Edited withNewItemsOn(const std::string& layer, Edited edited) {
    if (layer.empty()) return edited;
    Change& change = edited.change;
    putNewOnLayer(change.bodies, layer);
    putNewOnLayer(change.instances, layer);
    if (!change.settings) return edited;
    std::vector<Image>& backdrops = change.settings->after.images;
    for (std::size_t index = change.settings->before.images.size(); index < backdrops.size(); ++index) {
        if (backdrops[index].layer.empty()) backdrops[index].layer = layer;
    }
    return edited;
}

Selection itemsOn(const Scene& scene, LayerRef layer) {
    Selection items;
    forEachItem(scene, [&](auto ref, const auto& item) {
        if constexpr (requires { item.layer; }) {
            if (item.layer == scene[layer].name) items.insert(ref);
        }
    });
    return items;
}

}  // namespace b2scene::edit
