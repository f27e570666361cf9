#pragma once

#include <string>

#include "model/scene/scene.h"

namespace b2scene {

/// The canonical text of a scene as it is authored: a fixed order of keys, no defaults, and the same bytes in every
/// locale.
std::string writeScene(const Scene& scene);

}  // namespace b2scene
