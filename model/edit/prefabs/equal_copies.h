#pragma once

#include "model/edit/prefabs/extraction.h"

namespace b2scene::edit {

/// The copies of a prefab's items among a scene's own, wherever they stand, turned or mirrored. They may differ in
/// their names, layers and comments, and in the values of their properties. None shares an item with another, or with
/// `taken`, which may be null. The scene's own `collision` is not looked at.
std::vector<PrefabCopy> findEqualCopies(const Scene& scene, const Assembly& items,
                                        const std::vector<Group>& namedGroups, const PrefabCopy* taken = nullptr);

}  // namespace b2scene::edit
