#pragma once

#include <string>

#include "model/scene/scene.h"

namespace b2scene::bench {

/// Writes a scene from levelOf() straight into a YAML::Emitter, with the keys and the layout of writeScene().
std::string emitLevel(const Scene& level);

}  // namespace b2scene::bench
