#pragma once

#include "model/compile/box2d_pieces.h"

// Definitions in the terms of Box2D 2.4.
namespace b2scene {

using Box2DJointDef =
    std::variant<b2RevoluteJointDef, b2PrismaticJointDef, b2DistanceJointDef, b2WheelJointDef, b2WeldJointDef,
                 b2PulleyJointDef, b2GearJointDef, b2FrictionJointDef, b2MotorJointDef>;

b2BodyDef lowered(const BodyDefinition& body);
/// Without its shape and filter.
b2FixtureDef lowered(const FixtureDefinition& fixture);
/// Without its pointers, and without a spring that is given in hertz.
Box2DJointDef lowered(const JointDefinition& joint);

}  // namespace b2scene
