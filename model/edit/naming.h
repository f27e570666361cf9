#pragma once

#include "model/scene/names.h"
#include "model/scene/scene_edit.h"

namespace b2scene::edit {

/// Renames a body, fixture, joint, image, instance or layer, or the scene. Whatever refers to it follows.
/// Refuses a name that is taken or has a '/', and for a body or a joint an empty one.
Change rename(const Scene& scene, const ItemRef& item, const std::string& name);

/// Has whatever the scene refers to by an old path use the new one.
void redirectToSuccessors(SceneEdit& edit, const Successors& successors);

template <class Id, class Item>
NameSource freeNamesIn(const ItemList<Id, Item>& list) {
    return NameSource([&list](const std::string& name) { return list.find(name).has_value(); });
}

/// For new instances. They avoid the bodies' names too, so that no path has two readings.
inline NameSource freeInstanceNamesIn(const Scene& scene) {
    return NameSource(
        [&scene](const std::string& name) { return scene.instances().find(name) || scene.bodies().find(name); });
}

/// Appends fixtures or images to a list. One that has a name gets one that its siblings lack.
template <class Part>
class PartAppender {
public:
    explicit PartAppender(std::vector<Part>& siblings) : siblings_(siblings), names_(freeNamesAmong(siblings)) {}

    /// Returns the part's index.
    std::size_t append(Part part) {
        if (!part.name.empty()) part.name = names_.like(part.name);
        siblings_.push_back(std::move(part));
        return siblings_.size() - 1;
    }

private:
    static NameSource freeNamesAmong(const std::vector<Part>& parts) {
        std::set<std::string> names;
        for (const Part& part : parts) names.insert(part.name);
        return NameSource([taken = std::move(names)](const std::string& name) { return taken.contains(name); });
    }

    std::vector<Part>& siblings_;
    NameSource names_;
};

}  // namespace b2scene::edit
