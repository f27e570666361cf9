#pragma once

#include "model/edit/selection.h"
#include "model/motion/assembly.h"

// From items of a scene to a prefab, and an instance in their place. Paths start from that scene's folder throughout.
namespace b2scene::edit {

/// Items of a scene for which one instance can stand. Each list runs beside that of the prefab's items.
struct PrefabCopy {
    SceneInstance instance;  // only where it is
    std::vector<BodyId> bodies;
    std::vector<JointId> joints;
    std::vector<InstanceId> instances;
    std::vector<ImageRef> backdrops;
    std::vector<ControlRef> controls;
    std::vector<RuleRef> rules;
};

struct PrefabDraft {
    Assembly items;  // about its origin, on no layer, and with no link that leads out of it
    PrefabCopy original;
    Names losses;  // how the scene would play otherwise
};

/// Of the selected bodies, instances and backdrops, with the joints among them and their controls. Throws Refusal.
PrefabDraft draftPrefab(const Scene& scene, const Selection& selection);

/// Puts an instance of `file` in the place of each copy, and selects those. A copy's own properties and layers become
/// overrides, and whatever held on to its items holds on to the instance's.
Edited replaceByInstances(const Scene& scene, const Assembly& items, std::span<const PrefabCopy> copies,
                          const std::string& file);

}  // namespace b2scene::edit
