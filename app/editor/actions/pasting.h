#pragma once

#include "app/editor/workbench/workbench.h"
#include "model/edit/clipboard.h"

namespace b2scene::editor {

/// For pasting or inserting at the mouse.
edit::PasteOptions pasteOptionsOf(const Workbench& bench);

/// Runs `read` as long work, and unless that is cancelled adds what it gives to the scene, as a step called `text`.
void readAndPaste(const Workbench& bench, const QString& text, const edit::PasteOptions& options,
                  const std::function<edit::Snippet(const Progress&)>& read);

}  // namespace b2scene::editor
