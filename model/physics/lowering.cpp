#include "model/physics/lowering.h"

namespace b2scene {
namespace {

/// A def with those parts that several kinds of joint have.
template <class Def, class Kind>
Def defWithPartsOf(const Kind& joint) {
    Def def;
    if constexpr (requires { joint.anchors; }) {
        def.localAnchorA = lowered(joint.anchors.a);
        def.localAnchorB = lowered(joint.anchors.b);
    }
    if constexpr (requires { joint.axis; }) {
        def.localAxisA = lowered(joint.axis);
        def.lowerTranslation = joint.limit.lower;
        def.upperTranslation = joint.limit.upper;
    }
    if constexpr (requires { joint.motor; }) {
        def.enableLimit = joint.limit.enabled;
        def.enableMotor = joint.motor.enabled;
        def.motorSpeed = joint.motor.speed;
    }
    if constexpr (requires { joint.spring; }) {
        def.stiffness = joint.spring.stiffness;
        def.damping = joint.spring.damping;
    }
    if constexpr (requires { joint.maxForce; }) {
        def.maxForce = joint.maxForce;
        def.maxTorque = joint.maxTorque;
    }
    if constexpr (requires { joint.referenceAngle; }) def.referenceAngle = joint.referenceAngle;
    if constexpr (requires { joint.ratio; }) def.ratio = joint.ratio;
    return def;
}

struct JointLowerer {
    Box2DJointDef operator()(const RevoluteJointDefinition& joint) const {
        auto def = defWithPartsOf<b2RevoluteJointDef>(joint);
        def.lowerAngle = joint.limit.lower;
        def.upperAngle = joint.limit.upper;
        def.maxMotorTorque = joint.motor.strength;
        return def;
    }

    Box2DJointDef operator()(const PrismaticJointDefinition& joint) const {
        auto def = defWithPartsOf<b2PrismaticJointDef>(joint);
        def.maxMotorForce = joint.motor.strength;
        return def;
    }

    Box2DJointDef operator()(const DistanceJointDefinition& joint) const {
        auto def = defWithPartsOf<b2DistanceJointDef>(joint);
        def.length = joint.length;
        def.minLength = joint.minLength;
        def.maxLength = joint.maxLength;
        return def;
    }

    Box2DJointDef operator()(const WheelJointDefinition& joint) const {
        auto def = defWithPartsOf<b2WheelJointDef>(joint);
        def.maxMotorTorque = joint.motor.strength;
        return def;
    }

    Box2DJointDef operator()(const PulleyJointDefinition& joint) const {
        auto def = defWithPartsOf<b2PulleyJointDef>(joint);
        def.groundAnchorA = lowered(joint.groundAnchorA);
        def.groundAnchorB = lowered(joint.groundAnchorB);
        def.lengthA = joint.lengthA;
        def.lengthB = joint.lengthB;
        return def;
    }

    Box2DJointDef operator()(const MotorJointDefinition& joint) const {
        auto def = defWithPartsOf<b2MotorJointDef>(joint);
        def.linearOffset = lowered(joint.linearOffset);
        def.angularOffset = joint.angularOffset;
        def.correctionFactor = joint.correctionFactor;
        return def;
    }

    Box2DJointDef operator()(const WeldJointDefinition& joint) const { return defWithPartsOf<b2WeldJointDef>(joint); }
    Box2DJointDef operator()(const GearJointDefinition& joint) const { return defWithPartsOf<b2GearJointDef>(joint); }
    Box2DJointDef operator()(const FrictionJointDefinition& joint) const {
        return defWithPartsOf<b2FrictionJointDef>(joint);
    }
};

}  // namespace

b2BodyDef lowered(const BodyDefinition& body) {
    constexpr std::array kTypes{b2_staticBody, b2_kinematicBody, b2_dynamicBody};
    b2BodyDef def;
    def.type = kTypes.at(static_cast<std::size_t>(body.type));
    def.position = lowered(body.position);
    def.angle = body.angle;
    def.linearVelocity = lowered(body.linearVelocity);
    def.angularVelocity = body.angularVelocity;
    def.linearDamping = body.linearDamping;
    def.angularDamping = body.angularDamping;
    def.gravityScale = body.gravityScale;
    def.fixedRotation = body.fixedRotation;
    def.bullet = body.bullet;
    def.allowSleep = body.allowSleep;
    def.awake = body.awake;
    def.enabled = body.enabled;
    return def;
}

b2FixtureDef lowered(const FixtureDefinition& fixture) {
    b2FixtureDef def;
    def.density = fixture.density;
    def.friction = fixture.friction;
    def.restitution = fixture.restitution;
    def.restitutionThreshold = fixture.restitutionThreshold;
    def.isSensor = fixture.sensor;
    return def;
}

Box2DJointDef lowered(const JointDefinition& joint) {
    Box2DJointDef def = std::visit(JointLowerer(), joint.kind);
    std::visit([&joint](b2JointDef& any) { any.collideConnected = joint.collideConnected; }, def);
    return def;
}

}  // namespace b2scene
