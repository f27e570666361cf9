#pragma once

#include "model/scene/scene.h"

namespace b2scene::edit {

/// Turns `scene` into `wanted`, such as a newer version of its file. A body or a joint whose name is in both keeps its
/// handle, and so stays selected.
Change replaceWith(const Scene& scene, const Scene& wanted);

}  // namespace b2scene::edit
