#pragma once

#include <functional>
#include <optional>

#include "model/scene/scene.h"

namespace b2scene {

/// Where a joint lies in the world.
struct JointLayout {
    BodyId bodyA{};
    BodyId bodyB{};
    Pose poseA;
    Pose poseB;
    /// From anchor A to anchor B, by way of a pulley's wheels. For a gear, between the anchors of its two joints; for a
    /// motor joint, from its target to body B.
    Points path;
};

/// Nothing for a joint that lacks a body.
std::optional<JointLayout> layOutJoint(const Scene& scene, JointId id, const std::function<Pose(BodyId)>& poseOfBody);
/// With the bodies where the scene has them.
std::optional<JointLayout> layOutJoint(const Scene& scene, JointId id);

}  // namespace b2scene
