#pragma once

#include "app/editor/window/workbench.h"

// Each fills a menu.
namespace b2scene::editor {

void installEditCommands(Workbench& bench);
void installSceneCommands(Workbench& bench);
void installViewCommands(Workbench& bench);

}  // namespace b2scene::editor
