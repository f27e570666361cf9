#pragma once

#include "app/editor/window/workbench.h"

namespace b2scene::editor {

/// The matrix dock with its menu, exports, shared matrices, and the dock that explains a pair.
void installCollision(Workbench& bench);

}  // namespace b2scene::editor
