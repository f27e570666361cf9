#pragma once

#include <b2scene/stage.h>

#include "model/loader/fresh_groups.h"

namespace b2scene::detail {

/// What each of a prefab's filters becomes in one spawning. This is all that can fail, so it comes before the world is
/// touched. Throws LoadError.
std::map<Filter, b2Filter> encodeFilters(const PrefabData& prefab, const b2World& world, GroupIndexes groups,
                                         FreshGroups& fresh);

}  // namespace b2scene::detail
