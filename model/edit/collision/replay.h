#pragma once

#include "model/scene/scene.h"

namespace b2scene::edit {

/// Does to `current` what turned `step.before` into `step.after`, and nothing else. Where the same thing was changed
/// in between, that later work wins. This is how one level undoes its own edit of a matrix that others edit too.
Collision replay(const Replacement<Collision>& step, const Collision& current);

/// Before a level follows `next`: where a rename is being undone and its fixtures use the newer name, keeps that as a
/// former one.
void keepNamesInUse(const Scene& level, Collision& next);

}  // namespace b2scene::edit
