#pragma once

#include "model/expand/prefabs.h"
#include "model/motion/assembly.h"

namespace b2scene {

/// Why an instance places nothing whatever its prefab holds: its name, or a number that is out of range.
std::optional<InstanceFault> findOwnFault(const Scene& scene, InstanceId id);

/// A prefab's items as one instance has them: named by path, on its layer, overridden, and moved to its place. Adds to
/// the faults of `placing`, which has the prefab and the own groups. Throws edit::Refusal if numbers overflow.
edit::Assembly placeItems(const Scene& scene, InstanceId id, const Prefabs& prefabs, Placing& placing);

/// From a path that a prefab's file gives to one that starts from the placing scene's folder.
NameMap pathsFrom(const PrefabScene& prefab, const Prefabs& prefabs);

/// An image whose size is auto looks as large here as it does in its prefab. With 1 / `factor`, the other way round.
void keepImageSizes(edit::Assembly& items, double factor);
double imageFactorOf(const Scene& scene, const Scene& prefab);

/// Has a placed rule name its bodies by their whole paths.
void spellOutBodies(Rule& rule, const FilterTest& isFilter);

}  // namespace b2scene
