#pragma once

#include "model/scene/names.h"
#include "model/scene/scene_edit.h"

namespace b2scene::edit {

/// Renames a body, fixture, joint or image, or the scene. Joints, gears, controls and `follow` keep their targets.
/// Refuses a name that is taken or has a '/', and for a body or a joint an empty one.
Change rename(const Scene& scene, const ItemRef& item, const std::string& name);

/// Points the controls and `follow` that name one body at another.
void redirectSettings(SceneEdit& edit, const std::string& body, const std::string& successor);

template <class Id, class Item>
NameSource freeNamesIn(const ItemList<Id, Item>& list) {
    return NameSource([&list](const std::string& name) { return list.find(name).has_value(); });
}

/// Appends a fixture or an image under a name that its siblings lack, if it has one. Returns its index.
template <class Part>
std::size_t appendPart(std::vector<Part>& siblings, Part part) {
    if (!part.name.empty()) {
        NameSource names([&siblings](const std::string& name) {
            return std::ranges::find(siblings, name, &Part::name) != siblings.end();
        });
        part.name = names.like(part.name);
    }
    siblings.push_back(std::move(part));
    return siblings.size() - 1;
}

}  // namespace b2scene::edit
