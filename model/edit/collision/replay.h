#pragma once

#include "model/scene/change.h"

namespace b2scene::edit {

/// Does to `current` what turned `step.before` into `step.after`, and nothing else. Where the same thing was changed
/// in between, that later work wins. This is how one level undoes its own edit of a matrix that others edit too.
Collision replay(const Replacement<Collision>& step, const Collision& current);

}  // namespace b2scene::edit
