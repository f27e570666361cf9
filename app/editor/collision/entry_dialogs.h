#pragma once

#include "app/editor/window/workbench.h"

// Each asks for what an edit of the current matrix needs, and then makes it.
namespace b2scene::editor {

void askToAddCategory(Workbench& bench);
void askToAddGroup(Workbench& bench);
void askToRename(Workbench& bench, MatrixRef entry);
void askToRecolor(Workbench& bench, std::size_t category);
void askToMoveBit(Workbench& bench, std::size_t category);
/// It asks only if something may be using the category.
void askToRemoveCategory(Workbench& bench, std::size_t category);
/// With no index, for a new preset.
void askToEditPreset(Workbench& bench, std::optional<std::size_t> index);

}  // namespace b2scene::editor
