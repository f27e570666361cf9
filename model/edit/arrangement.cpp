#include "model/edit/arrangement.h"

#include <numeric>

#include "model/edit/overriding.h"
#include "model/edit/targets.h"
#include "model/scene/references.h"
#include "model/scene/scene_edit.h"

namespace b2scene::edit {
namespace {

/// Brings the chosen elements together in front of `place`, and returns where the first of them ends up.
template <class Element>
std::size_t gather(std::vector<Element>& list, std::size_t place, const std::set<Element>& chosen) {
    const auto middle = list.begin() + static_cast<std::ptrdiff_t>(place);
    const auto first = std::stable_partition(list.begin(), middle, [&](Element at) { return !chosen.contains(at); });
    std::stable_partition(middle, list.end(), [&](Element at) { return chosen.contains(at); });
    return static_cast<std::size_t>(first - list.begin());
}

template <class Id, class Item>
void reorderItems(SceneEdit& edit, const ItemList<Id, Item>& list, const std::set<Id>& chosen,
                  const std::optional<ItemRef>& before) {
    if (chosen.empty() || (before && !std::holds_alternative<Id>(*before))) return;
    std::vector<Id> order(list.ownIds().begin(), list.ownIds().end());
    gather(order, before ? list.indexOf(std::get<Id>(*before)) : order.size(), chosen);
    for (std::size_t index = 0; index < order.size(); ++index) {
        if (order[index] != list.ids()[index]) edit.moveTo(order[index], list.ids()[index]);
    }
}

std::vector<Fixture>& siblingsOf(SceneEdit& edit, FixtureRef ref) {
    return edit[ref.body].fixtures;
}

std::vector<Image>& siblingsOf(SceneEdit& edit, ImageRef ref) {
    return edit.imagesOf(ref.body);
}

template <class Ref>
void reorderParts(SceneEdit& edit, const std::set<Ref>& chosen, const std::optional<ItemRef>& before,
                  Selection& selection) {
    if (before && !std::holds_alternative<Ref>(*before)) return;
    std::map<Ref, std::set<std::size_t>> lists;  // by the first part of each
    for (const Ref ref : chosen) {
        if (before && bodyOf(*before) != ref.body) continue;
        lists[{ref.body, 0}].insert(ref.index);
        selection.erase(ref);
    }
    for (const auto& [head, indexes] : lists) {
        auto& parts = siblingsOf(edit, head);
        std::vector<std::size_t> order(parts.size());
        std::iota(order.begin(), order.end(), 0);
        const std::size_t first = gather(order, before ? std::get<Ref>(*before).index : order.size(), indexes);
        for (std::size_t index = 0; index < order.size(); ++index)
            parts[index] = edit.original()[Ref{head.body, order[index]}];
        for (std::size_t index = 0; index < indexes.size(); ++index) selection.insert(Ref{head.body, first + index});
    }
}

void reorderLayers(SceneEdit& edit, const std::set<LayerRef>& chosen, const std::optional<ItemRef>& before,
                   Selection& selection) {
    if (chosen.empty() || (before && !std::holds_alternative<LayerRef>(*before))) return;
    std::vector<LayerRef> order;
    for (LayerRef ref; edit.original().contains(ref); ++ref.index) order.push_back(ref);
    const std::size_t first = gather(order, before ? std::get<LayerRef>(*before).index : order.size(), chosen);
    for (std::size_t index = 0; index < order.size(); ++index) edit[LayerRef{index}] = edit.original()[order[index]];
    for (const LayerRef ref : chosen) selection.erase(ref);
    for (std::size_t index = 0; index < chosen.size(); ++index) selection.insert(LayerRef{first + index});
}

template <class Holder>
bool& flagOf(Holder& holder, Flag flag) {
    return flag == Flag::Hidden ? holder.hidden : holder.locked;
}

}  // namespace

Edited reorder(const Scene& scene, const Selection& selection, const std::optional<ItemRef>& before) {
    Selection moved = stillIn(scene, selection);
    if (before && !scene.contains(*before)) return {{}, moved};
    for (const ItemRef& item : moved) refuseIfPlaced(scene, item, "reordered");
    if (before) refuseIfPlaced(scene, *before, "reordered");
    const Targets targets = targetsOf(scene, selection);
    SceneEdit edit(scene);
    std::erase_if(moved, [](const ItemRef& item) { return std::holds_alternative<PointRef>(item); });
    reorderItems(edit, scene.bodies(), targets.bodies, before);
    reorderItems(edit, scene.joints(), targets.joints, before);
    reorderItems(edit, scene.instances(), targets.instances, before);
    reorderLayers(edit, targets.layers, before, moved);
    reorderParts(edit, targets.fixtures, before, moved);
    reorderParts(edit, targets.images, before, moved);
    return {edit.finish(), moved};
}

Change setFlag(const Scene& scene, const Selection& selection, Flag flag, bool on) {
    SceneEdit edit(scene);
    const Selection present = stillIn(scene, selection);
    for (const BodyId id : bodiesIn(present)) flagOf(edit[id], flag) = on;
    for (const InstanceId id : selected<InstanceId>(present)) flagOf(edit[id], flag) = on;
    for (const LayerRef ref : selected<LayerRef>(present)) flagOf(edit[ref], flag) = on;
    return edit.finish();
}

Change clearFlagEverywhere(const Scene& scene, Flag flag) {
    SceneEdit edit(scene);
    forEachItem(scene, [&]<class Item>(auto ref, const Item& item) {
        if constexpr (requires { item.hidden; }) {
            if (flag == Flag::Hidden ? item.hidden : item.locked) flagOf(edit[ref], flag) = false;
        }
    });
    std::vector<OverriddenField> overridden =
        overriddenFieldsOf(scene, {scene.instances().ids().begin(), scene.instances().ids().end()});
    std::erase_if(overridden, [flag](const OverriddenField& one) {
        return one.field->key != (flag == Flag::Hidden ? "hidden" : "locked");
    });
    revert(edit, overridden);
    return edit.finish();
}

}  // namespace b2scene::edit
