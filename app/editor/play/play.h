#pragma once

#include "app/editor/play/player.h"
#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

class FileCommands;
class Inspector;
class ProjectCensus;

/// Adds Play with its commands, its panels and its parts of the inspector. The workbench owns the player.
Player& installPlay(Workbench& bench, FileCommands& files, const ProjectCensus& census, Inspector& inspector);

}  // namespace b2scene::editor
