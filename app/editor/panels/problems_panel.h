#pragma once

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// The dock that lists the current scene's errors and warnings. A click goes to the item.
void installProblemsPanel(Workbench& bench);

}  // namespace b2scene::editor
