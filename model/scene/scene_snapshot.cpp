#include "model/scene/scene_snapshot.h"

namespace b2scene {
namespace {

template <class Id, class Item>
std::vector<ItemChange<Id, Item>> additionsOf(const ItemList<Id, Item>& items) {
    std::vector<ItemChange<Id, Item>> additions;
    additions.reserve(items.size());
    for (const Id id : items.ids()) {
        const auto number = static_cast<std::uint32_t>(additions.size());
        additions.push_back({Id{number}, {}, {items.slot(id).item, number}});
    }
    return additions;
}

}  // namespace

SceneSnapshot::SceneSnapshot(const Scene& scene)
    : fromNothing_{Replacement<Settings>{{}, scene.settings}, Replacement<Collision>{{}, scene.collision},
                   additionsOf(scene.bodies()), additionsOf(scene.joints()), additionsOf(scene.instances())} {}

Scene SceneSnapshot::restore() const {
    Scene scene;
    scene.apply(fromNothing_);
    return scene;
}

}  // namespace b2scene
