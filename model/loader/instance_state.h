#pragma once

#include "model/loader/prefab_data.h"
#include "model/physics/world_builder.h"

namespace b2scene::detail {

/// Its lists run beside the prefab's. What has been destroyed is null there, or has no pieces.
struct InstanceState {
    /// A body without fixtures may have been destroyed unheard, so these two look for it in the world's list.
    b2Body* bodyAt(std::size_t index);
    void strikeLostBodies(IndexRange among);

    bool isRemoved(std::size_t part) const;

    std::shared_ptr<const PrefabData> prefab;
    const b2World* world = nullptr;
    WorldPlacement placement;
    std::vector<BuiltBody> bodies;
    std::vector<b2Joint*> joints;
    std::set<std::size_t> removedParts;  // with those within them
};

}  // namespace b2scene::detail
