#pragma once

#include "model/scene/scene.h"

// What decides whether a level or its shared matrix must be written first.
namespace b2scene::edit {

/// Whether a name or a former name that works in `before` means nothing in `after`.
bool losesNames(const Collision& before, const Collision& after);

/// A name that the level's fixtures use, and that would stop working if `next` were its matrix.
std::optional<std::string> nameLostTo(const Scene& level, const Collision& next);

}  // namespace b2scene::edit
