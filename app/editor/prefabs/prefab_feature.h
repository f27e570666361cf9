#pragma once

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

class FileCommands;
class Inspector;
class ProjectCensus;

/// The Prefab menu, the palette, and the inspector's list of overrides.
void installPrefabs(Workbench& bench, FileCommands& files, const ProjectCensus& census, Inspector& inspector);

}  // namespace b2scene::editor
