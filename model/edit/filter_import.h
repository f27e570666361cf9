#pragma once

#include "model/scene/scene_edit.h"

namespace b2scene::edit {

/// Makes the filters and materials of bodies and rules from another scene mean the same in the edited one, by name.
/// What its matrix lacks is added, with the pairs that it had in `source`; with categories that `source` does not know,
/// it collides.
void importFilters(SceneEdit& edit, std::span<Body> bodies, const Collision& source, std::span<const Rule> rules = {});

}  // namespace b2scene::edit
