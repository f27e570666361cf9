#pragma once

#include "app/editor/window/workbench.h"

namespace b2scene::editor {

/// Takes a game's category and mask numbers as text, shows their matrix and its faults, and adds them as presets.
void askToTakeOver(Workbench& bench);

/// Reports on the scene's filters, and offers to turn them into plain categories.
void askToTidy(Workbench& bench);

}  // namespace b2scene::editor
