#pragma once

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

// Each asks for a file, and then makes the current scene share the matrix there.
void askToMoveMatrixOut(Workbench& bench);
void askToLinkMatrix(Workbench& bench);

}  // namespace b2scene::editor
