#pragma once

#include "model/compile/definitions.h"

namespace b2scene {

/// Nothing if the joint has errors. It depends on its bodies, and a gear on its joints and their bodies.
std::optional<JointDefinition> compileJoint(const Scene& scene, JointId id, Problems& problems);

}  // namespace b2scene
