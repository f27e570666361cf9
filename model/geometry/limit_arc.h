#pragma once

#include "model/scene/joint.h"

namespace b2scene {

/// The direction in the world, in degrees, that stands for a hinge's angle 0. It is that of the limb at rest, from the
/// anchor to body B's origin, so that the arc between the limits shows where the limb can go.
inline double limitArcZero(const RevoluteJoint& joint, const Pose& poseA) {
    const double limb = length(joint.anchors.b) > 1e-3 ? degreesOf(-joint.anchors.b) : 0;
    return degreesOf(poseA.xAxis) + joint.referenceAngle + limb;
}

}  // namespace b2scene
