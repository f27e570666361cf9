#pragma once

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// What the mouse does, and the keys that tools and panels take themselves.
std::vector<Gesture> builtInGestures();

QString titleOf(Gesture::Place place);

}  // namespace b2scene::editor
