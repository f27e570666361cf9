#pragma once

#include "model/physics/world_builder.h"
#include "model/scene/scene.h"

namespace b2scene::detail {

/// A whole scene, or what one instance in it has placed.
struct Part : Blueprint::Part {
    std::size_t parent = 0;
    std::size_t end = 0;  // of the parts within it, which follow it
    WorldPlacement origin;
};

/// The whole of an expanded scene, and then each instance before those that are nested in it.
std::vector<Part> partsOf(const Scene& scene);

/// The same for `alone`, which is Blueprint::only() of one of them.
std::vector<Part> partsWithin(std::span<const Part> parts, std::size_t index, const Blueprint& whole,
                              const Blueprint& alone);

/// `inner` is given in the frame of `outer`.
WorldPlacement composed(const WorldPlacement& outer, const WorldPlacement& inner);
/// The placement that takes `origin` to `place`.
WorldPlacement placementTaking(const WorldPlacement& origin, const WorldPlacement& place);

}  // namespace b2scene::detail
