#pragma once

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// The tools and their settings in the toolbar. It gives the viewport its first tool.
void installToolbox(Workbench& bench);

}  // namespace b2scene::editor
