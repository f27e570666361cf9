#pragma once

#include "model/compile/compiled_scene.h"
#include "model/exchange/notes.h"

namespace b2scene::exchange {

/// Mends the errors of an imported scene, or leaves out the fixtures and joints that have them. Other versions and
/// builds of Box2D run much that ours aborts on. `compiled` is kept up to date.
void repair(Scene& scene, CompiledScene& compiled, Notes& notes);

}  // namespace b2scene::exchange
