#pragma once

#include "app/editor/workbench/workbench.h"

// Each fills a menu.
namespace b2scene::editor {

void installArrangeCommands(Workbench& bench);
void installEditCommands(Workbench& bench);
void installSceneCommands(Workbench& bench);
void installViewCommands(Workbench& bench);

}  // namespace b2scene::editor
