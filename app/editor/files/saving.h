#pragma once

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// Writes a document to a file, together with the files of its project that must go with it, and asks first wherever
/// that would lose something. It tells the user what went wrong, and says whether the document is saved.
bool saveTo(Workbench& bench, project::Document& document, const std::filesystem::path& path);

/// The same for a copy that needs no other scene file, and that opens in a new tab.
bool saveCopy(Workbench& bench, Document& original, const std::filesystem::path& path);

/// “a.yaml”, “b.yaml” and “c.yaml”, or the first few and a count.
QString listTitles(const QStringList& titles);
QString listTitles(const project::Documents& documents);

}  // namespace b2scene::editor
