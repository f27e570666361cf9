#pragma once

#include "app/editor/play/player.h"
#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// Pauses the run, and asks for a name and for what must hold, or says why the run can be no test. True if the scene
/// has got one.
bool saveRunAsTest(Workbench& bench, Player& player);

}  // namespace b2scene::editor
