#pragma once

#include "model/edit/selection.h"

namespace b2scene::edit {

/// Turns an edit of an expanded scene into one of the authored scene, so that no edit has to know of prefabs. What it
/// does to placed items becomes overrides, unless it changes their instance too: then that is what was meant. Throws
/// Refusal if it adds, removes or reorders what a prefab holds.
Edited foldIntoInstances(const Scene& scene, Edited edited);

}  // namespace b2scene::edit
