#pragma once

#include "app/editor/play/player.h"
#include "app/editor/window/workbench.h"

namespace b2scene::editor {

class FileCommands;
class Inspector;

/// Adds Play with its commands, its panels and its parts of the inspector. The workbench owns the player.
Player& installPlay(Workbench& bench, FileCommands& files, Inspector& inspector);

}  // namespace b2scene::editor
