#pragma once

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// Lists the fixtures, rules and tests that use an entry of the current matrix, by level, in a window that stays beside
/// the main one. A click opens that level and selects them.
void findUses(Workbench& bench, MatrixRef entry);

}  // namespace b2scene::editor
