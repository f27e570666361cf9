#pragma once

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// Sees that a key does what the user expects: no field keeps the keys once it is done with, and a shortcut works on
/// any keyboard layout.
void installKeyRouting(Workbench& bench);

}  // namespace b2scene::editor
