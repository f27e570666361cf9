#pragma once

#include "model/loader/prefab_data.h"
#include "model/physics/world_builder.h"

namespace b2scene::detail {

/// Its lists run beside the prefab's. What has been destroyed is null there, or has no pieces.
struct InstanceState {
    std::shared_ptr<const PrefabData> prefab;
    WorldPlacement placement;
    std::vector<BuiltBody> bodies;
    std::vector<b2Joint*> joints;
    bool removed = false;
};

}  // namespace b2scene::detail
