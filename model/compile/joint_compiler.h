#pragma once

#include "model/base/problem.h"
#include "model/compile/definitions.h"
#include "model/scene/scene.h"

namespace b2scene {

/// Nothing if the joint has errors. It depends on its bodies, and a gear on its joints and their bodies.
std::optional<JointDefinition> compileJoint(const Scene& scene, JointId id, Problems& problems);

}  // namespace b2scene
