#pragma once

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// Fills the Help menu.
void installHelp(Workbench& bench);

}  // namespace b2scene::editor
