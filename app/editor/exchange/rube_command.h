#pragma once

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// File > Export to R.U.B.E.
void installRubeExport(Workbench& bench);

}  // namespace b2scene::editor
