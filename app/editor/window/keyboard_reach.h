#pragma once

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// A key for each panel, for the scene and for the context menu, and a place in the tab order for the toolbar's
/// buttons. It comes after the features that add those.
void installKeyboardReach(Workbench& bench);

}  // namespace b2scene::editor
