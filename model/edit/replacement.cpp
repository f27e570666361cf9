#include "model/edit/replacement.h"

#include <map>
#include <string_view>

namespace b2scene::edit {
namespace {

template <class Id, class Item>
std::vector<ItemChange<Id, Item>> replaceItems(const ItemList<Id, Item>& items, const ItemList<Id, Item>& wanted) {
    std::multimap<std::string_view, Id> unmatched;  // namesakes stay in file order
    for (const Id id : items.ids()) unmatched.emplace(items[id].name, id);

    std::vector<ItemChange<Id, Item>> changes;
    std::vector<Rank> ranks;
    std::uint32_t nextNumber = items.nextNumber();
    for (const Id id : wanted.ids()) {
        const auto namesake = unmatched.lower_bound(wanted[id].name);
        if (namesake != unmatched.end() && namesake->first == wanted[id].name) {
            changes.push_back({namesake->second, items.slot(namesake->second), wanted.slot(id)});
            ranks.push_back(changes.back().before.rank);
            unmatched.erase(namesake);
        } else {
            changes.push_back({Id{nextNumber}, {}, wanted.slot(id)});
            ranks.push_back(nextNumber++);
        }
    }
    // The ranks that these items own are dealt out again in the wanted order.
    std::ranges::sort(ranks);
    for (std::size_t index = 0; index < ranks.size(); ++index) changes[index].after.rank = ranks[index];

    for (const auto& [name, id] : unmatched) changes.push_back({id, items.slot(id), {}});
    std::erase_if(changes, [](const auto& change) { return change.before == change.after; });
    std::ranges::sort(changes, {}, &ItemChange<Id, Item>::id);
    return changes;
}

}  // namespace

Change replaceWith(const Scene& scene, const Scene& wanted) {
    Change change{.bodies = replaceItems(scene.bodies(), wanted.bodies()),
                  .joints = replaceItems(scene.joints(), wanted.joints()),
                  .instances = replaceItems(scene.instances(), wanted.instances())};
    if (scene.settings != wanted.settings) change.settings = {scene.settings, wanted.settings};
    if (scene.collision != wanted.collision) change.collision = {scene.collision, wanted.collision};
    return change;
}

}  // namespace b2scene::edit
