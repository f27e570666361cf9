#pragma once

#include <filesystem>

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

struct Opening {
    bool succeeded = false;  // without errors, a failure is the user's cancelling
    Problems errors;
    bool imported = false;
};

/// Opens a scene in a tab, or goes to the tab that has it. A Tiled map, a R.U.B.E. export or a dump becomes an unsaved
/// scene. If the file does not open, nothing changes.
Opening openOrImport(Workspace& workspace, const std::filesystem::path& path);

/// The same, for a caller that wants only the errors.
Problems openInWorkspace(Workspace& workspace, const std::filesystem::path& path);

/// Shows the user the errors, or the report of an import, which is the current document.
void explainOpening(Workbench& bench, const std::filesystem::path& path, const Opening& opening);

/// Opens, explains, and says whether it succeeded.
bool openOrExplain(Workbench& bench, const std::filesystem::path& path);

/// The Open dialog.
void askToOpen(Workbench& bench, const QString& startFolder);

/// Only asks which.
std::optional<std::filesystem::path> askForScene(QWidget* parent, const std::filesystem::path& folder);

QString sceneFileFilter();

/// The first few, one to a line.
QString listProblems(const Problems& problems);

}  // namespace b2scene::editor
