#pragma once

#include <filesystem>
#include <optional>

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// Adding and tracing images, and files dropped on the viewport.
void installImageCommands(Workbench& bench);

std::optional<std::filesystem::path> askForImage(QWidget* parent, const std::filesystem::path& folder);

}  // namespace b2scene::editor
