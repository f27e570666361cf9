#pragma once

#include <filesystem>

#include "app/editor/window/workbench.h"

namespace b2scene::editor {

/// Opens a scene in a tab, or goes to the tab that has it. If it does not open, nothing changes and the errors are
/// returned.
Problems openInWorkspace(Workspace& workspace, const std::filesystem::path& path);

/// The same, but it tells the user what went wrong, and says whether it succeeded.
bool openOrExplain(Workbench& bench, const std::filesystem::path& path);

/// The Open dialog.
void askToOpen(Workbench& bench, const QString& startFolder);

QString sceneFileFilter();

/// The first few, one to a line.
QString listProblems(const Problems& problems);

}  // namespace b2scene::editor
