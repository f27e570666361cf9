#pragma once

#include <b2scene/stage.h>

#include "model/loader/prefab_data.h"
#include "model/physics/wide_filters.h"

namespace b2scene::detail {

/// On the table that the process shares with every exported header.
WideFilters& sharedFilters();

/// What each of a prefab's filters becomes in one spawning. This is all that can fail, so it comes before the world is
/// touched. Throws LoadError.
std::map<Filter, b2Filter> encodeFilters(const PrefabData& prefab, const b2World& world, GroupIndexes groups);

/// Unless the game has set a contact filter of its own.
void installSharedFilters(b2World& world);

}  // namespace b2scene::detail
