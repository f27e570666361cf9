#pragma once

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// Takes a game's source or its numbers, shows their matrix, its faults and what was skipped, and adds the filters.
void askToTakeOver(Workbench& bench);

/// Reports on the scene's filters, and offers to turn them into plain categories.
void askToTidy(Workbench& bench);

}  // namespace b2scene::editor
