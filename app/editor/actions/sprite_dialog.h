#pragma once

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// Shows the sheet of the first, and gives the part that the user picks to all that have that file.
void pickSpriteOfSelectedImages(Workbench& bench);

}  // namespace b2scene::editor
