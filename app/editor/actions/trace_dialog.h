#pragma once

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// Shows the polygons in the viewport while a slider sets how closely they follow the image.
void traceSelectedImage(Workbench& bench);

}  // namespace b2scene::editor
