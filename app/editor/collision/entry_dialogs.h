#pragma once

#include "app/editor/workbench/workbench.h"

// Each asks for what an edit of the current matrix needs, and then makes it.
namespace b2scene::editor {

void askToAddCategory(Workbench& bench);
void askToAddGroup(Workbench& bench);
void askToAddMaterial(Workbench& bench);
void askToMakeMaterial(Workbench& bench);
void askToRename(Workbench& bench, MatrixRef entry);
void askToRecolor(Workbench& bench, std::size_t category);
void askToMoveBit(Workbench& bench, std::size_t category);
void askToDuplicateCategory(Workbench& bench, std::size_t category);

/// It asks only if something in the project has the entry.
void askToRemove(Workbench& bench, MatrixRef entry);
/// With no index, for a new preset.
void askToEditPreset(Workbench& bench, std::optional<std::size_t> index);

}  // namespace b2scene::editor
