#pragma once

#include "model/loader/prefab_data.h"

namespace b2scene::detail {

/// Throws LoadError if the game was compiled with a header of an earlier or later state of the prefab's matrix. A
/// module that brings such a header later, while the prefab lives, stops the program.
void requireCurrentHeaders(const std::shared_ptr<const PrefabData>& prefab);

}  // namespace b2scene::detail
