#pragma once

#include <filesystem>

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// Whether the file is a Tiled map, a R.U.B.E. export or a dump, which opens as an import and is never saved over.
bool isImportSource(const std::filesystem::path& path);

/// What Save proposes for an import: the source's name, ending in .yaml, but never the source's own.
QString sceneNameFor(const std::filesystem::path& source);

/// Says that the current document is not saved yet, and what its import changed or left out.
void announceImport(Workbench& bench, const std::filesystem::path& source);

/// File > Import Report, which shows the latter again.
void installImportReport(Workbench& bench);

}  // namespace b2scene::editor
