#pragma once

#include "app/editor/files/project_census.h"
#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// The matrix dock with its menu, exports, shared matrices, and the dock that explains a pair.
void installCollision(Workbench& bench, const ProjectCensus& census);

}  // namespace b2scene::editor
