#pragma once

#include <memory>

#include "model/compile/definitions.h"
#include "model/scene/item_list.h"

namespace b2scene {

/// Sorts in file order. A warning must not go by handles, which are others once the file is opened again.
struct RankedId {
    Rank rank = 0;
    BodyId id{};

    auto operator<=>(const RankedId&) const = default;
};

/// A body as the indexes of warnings know it.
struct RankedBody {
    std::shared_ptr<const BodyDefinition> definition;  // null for one that is not there
    Rank rank = 0;

    RankedId rankedId() const { return {rank, definition->id}; }
};

}  // namespace b2scene
