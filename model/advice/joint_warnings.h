#pragma once

#include <set>

#include "model/advice/adviser.h"

// What a joint without errors will do in its first steps.
namespace b2scene {

/// Anchors that start apart, and a start outside the limits.
void warnOfJointStart(const JointDefinition& joint, Adviser& adviser);

/// For the joint by which a heavy body hangs on a chain of light ones.
void warnOfMassRatio(const JointDefinition& joint, Adviser& adviser);

/// Adds the joints for which that may depend on one of these bodies, or on its joints.
void addJointsAlongChains(const Scene& scene, const CompiledScene& compiled, std::span<const BodyId> bodies,
                          std::vector<JointId>& joints);

}  // namespace b2scene
