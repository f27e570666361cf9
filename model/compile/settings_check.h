#pragma once

#include "model/base/problem.h"
#include "model/scene/scene.h"

namespace b2scene {

/// The scene's own numbers and its backdrops.
void checkSettings(const Scene& scene, Problems& problems);

/// It passes on what expanding the instance has found.
void checkInstance(const Scene& scene, InstanceId id, Problems& problems);

}  // namespace b2scene
