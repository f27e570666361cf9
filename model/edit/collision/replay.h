#pragma once

#include "model/scene/scene.h"

namespace b2scene::edit {

/// Does to `current` what turned `step.before` into `step.after`, and nothing else. Where the same thing was changed
/// in between, that later work wins. This is how one level undoes its own edit of a matrix that others edit too.
Collision replay(const Replacement<Collision>& step, const Collision& current);

/// Where `next` renames an entry, even by an undo, keeps the name that it had: a level may have been saved with it.
void keepFormerNames(const Collision& earlier, Collision& next);

/// Puts back the entries that `next` drops although the level's fixtures use them, and returns their names.
Names keepEntriesInUse(const Scene& level, Collision& next);

}  // namespace b2scene::edit
