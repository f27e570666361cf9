#pragma once

#include "app/editor/files/file_commands.h"

// Each throws edit::Refusal if there is nothing to ask.
namespace b2scene::editor {

/// A scene that has no file of the user's own is saved first.
void askToMakePrefab(Workbench& bench, FileCommands& files);

void askToRenameFile(Workbench& bench, const std::filesystem::path& file);

}  // namespace b2scene::editor
