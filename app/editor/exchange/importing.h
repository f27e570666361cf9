#pragma once

#include <filesystem>

#include "app/editor/window/workbench.h"

namespace b2scene::editor {

/// Whether the file is a R.U.B.E. export or a dump, which opens as an import and is never saved over.
bool isImportSource(const std::filesystem::path& path);

/// What Save proposes for an import: the source's name, ending in .yaml, but never the source's own.
QString sceneNameFor(const std::filesystem::path& source);

/// Says that the import is not saved yet, and what it changed or left out.
void showImportReport(Workbench& bench, const std::filesystem::path& source, const Names& notes);

}  // namespace b2scene::editor
