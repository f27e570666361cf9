#pragma once

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// Asks for a file. With one, the dialog offers another sheet.
using SheetChooser = std::function<std::optional<Image>()>;

/// The image with the part of its sheet that the user picks. Throws edit::Refusal if its file is no sheet.
std::optional<Image> askForSprite(const Workbench& bench, Image image, const SheetChooser& chooseSheet = {});

/// Shows the sheet of the first, and gives the part that the user picks to all that have that file.
void pickSpriteOfSelectedImages(Workbench& bench);

}  // namespace b2scene::editor
