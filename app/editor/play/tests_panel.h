#pragma once

#include "app/editor/files/file_commands.h"
#include "app/editor/files/project_census.h"
#include "app/editor/play/player.h"

namespace b2scene::editor {

/// Adds the Tests panel, Run Tests and Save Run as Test.
void installTests(Workbench& bench, FileCommands& files, const ProjectCensus& census, Player& player);

}  // namespace b2scene::editor
