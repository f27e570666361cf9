#pragma once

#include "model/edit/selection.h"

namespace b2scene::edit {

/// Whether a type of joint has an anchor on each body, as a rod has, and not one for both, as a hinge has.
constexpr bool hasTwoAnchors(JointType type) {
    return type == JointType::Distance || type == JointType::Pulley;
}

constexpr bool canBeGeared(JointType type) {
    return type == JointType::Revolute || type == JointType::Prismatic;
}

struct NewJoint {
    JointType type = JointType::Revolute;
    BodyId bodyA{};  // what holds: the ground, a chassis, a torso
    BodyId bodyB{};  // what hangs on it
    Vec2 anchorA;    // in the world; used only if the type has two anchors
    Vec2 anchorB;
    std::optional<Vec2> axis;  // in the world; unset, a prismatic joint's is level and a wheel's upright
};

/// The joint is at rest as drawn, and its forces suit the bodies' masses. A gear couples a revolute or prismatic joint
/// of each of the two bodies. Selects the joint.
Edited addJoint(const Scene& scene, const NewJoint& joint);

/// Couples two revolute or prismatic joints, with the ratio at which their bodies would mesh.
Edited addGear(const Scene& scene, JointId first, JointId second);

/// Keeps the bodies and anchors, and the axis, limit, motor and spring where they mean the same in the new type.
/// Gears and controls that cannot drive the new type go.
Change changeJointType(const Scene& scene, const Selection& selection, JointType type);

}  // namespace b2scene::edit
