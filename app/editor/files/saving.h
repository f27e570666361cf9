#pragma once

#include "app/editor/window/workbench.h"

namespace b2scene::editor {

/// Writes a document to a file, and asks first wherever that would lose something. It tells the user what went wrong,
/// and says whether the document is saved.
bool saveTo(Workbench& bench, Document& document, const std::filesystem::path& path);

/// Before a file with YAML anchors is written.
bool mayExpandAnchors(QWidget* parent, const QString& fileName);

}  // namespace b2scene::editor
