#pragma once

#include "model/edit/selection.h"
#include "model/expand/prefabs.h"
#include "model/scene/scene_edit.h"

namespace b2scene::edit {

enum class Unpacking { OneLevel, Completely };

/// Gives the scene the items of the selected instances as its own, under names that are free, and selects them.
/// Whatever held on to those goes on doing so. Throws Refusal for an instance with errors.
Edited unpack(const Scope& scope, const Prefabs& prefabs, const Selection& selection, Unpacking depth);

}  // namespace b2scene::edit
