#pragma once

#include "model/edit/collision/entries.h"

namespace b2scene::edit {

/// The entries that can take over that one's fixtures: others of its list, and for a preset the categories too.
std::vector<MatrixRef> heirsOf(const Collision& collision, MatrixRef entry);

/// Removes a category, a preset, a group or a material, as the function for its list does. Throws Refusal.
Change removeEntry(const Scene& scene, MatrixRef entry, std::optional<MatrixRef> heir);

}  // namespace b2scene::edit
