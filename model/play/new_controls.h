#pragma once

#include <vector>

#include "model/compile/compiled_scene.h"

namespace b2scene {

/// A control to start from for each effect that a key can have on a joint or a body, strong enough to be seen and on
/// a key that is free. None for what cannot be driven.
std::vector<Control> newControlsFor(const Scene& scene, const CompiledScene& compiled, const ItemRef& target);

}  // namespace b2scene
