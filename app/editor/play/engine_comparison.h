#pragma once

#include "app/editor/play/player.h"
#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// Simulation > Compare with Engine, and the ghosts of that engine's run.
void installEngineComparison(Workbench& bench, Player& player);

}  // namespace b2scene::editor
