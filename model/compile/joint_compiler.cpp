#include "model/compile/joint_compiler.h"

#include "model/base/box2d_math.h"
#include "model/compile/report.h"

namespace b2scene {
namespace {

/// Fills in Box2D's def for each kind of joint.
class JointDefMaker {
public:
    JointDefMaker(const Body& a, const Body& b, const Report& report)
        : frameA_(frameOf(a)), frameB_(frameOf(b)), report_(report) {}

    Box2DJointDef operator()(const RevoluteJoint& joint) const {
        auto def = anchored<b2RevoluteJointDef>(joint.anchors);
        def.referenceAngle = toFloatRadians(joint.referenceAngle);
        def.enableLimit = joint.limit.enabled;
        def.lowerAngle = toFloatRadians(lowerBound(joint.limit, "lower_angle"));
        def.upperAngle = toFloatRadians(joint.limit.upper);
        setTurningMotor(def, joint.motor);
        return def;
    }

    Box2DJointDef operator()(const PrismaticJoint& joint) const {
        auto def = sliding<b2PrismaticJointDef>(joint);
        def.referenceAngle = toFloatRadians(joint.referenceAngle);
        def.enableMotor = joint.motor.enabled;
        def.motorSpeed = toFloat(joint.motor.speed);
        def.maxMotorForce = toFloat(joint.motor.strength);
        return def;
    }

    Box2DJointDef operator()(const DistanceJoint& joint) const {
        auto def = anchored<b2DistanceJointDef>(joint.anchors);
        def.length = lengthOr(joint.length, b2Mul(frameA_, def.localAnchorA), b2Mul(frameB_, def.localAnchorB));
        def.minLength = joint.isRigid() ? def.length : toFloat(joint.minLength.value_or(0));
        def.maxLength = joint.isRigid() ? def.length : toFloat(joint.maxLength.value_or(kLargestNumber));
        if (def.minLength > def.maxLength)
            report_.add(ProblemCode::BadJoint, "min_length", "min_length is greater than max_length.");
        setSpring(def, joint.spring);
        return def;
    }

    Box2DJointDef operator()(const WheelJoint& joint) const {
        auto def = sliding<b2WheelJointDef>(joint);
        setTurningMotor(def, joint.motor);
        setSpring(def, joint.spring);
        return def;
    }

    Box2DJointDef operator()(const WeldJoint& joint) const {
        auto def = anchored<b2WeldJointDef>(joint.anchors);
        def.referenceAngle = toFloatRadians(joint.referenceAngle);
        setSpring(def, joint.spring);
        return def;
    }

    Box2DJointDef operator()(const PulleyJoint& joint) const {
        auto def = anchored<b2PulleyJointDef>(joint.anchors);
        def.groundAnchorA = toBox2D(joint.groundAnchorA);
        def.groundAnchorB = toBox2D(joint.groundAnchorB);
        def.lengthA = lengthOr(joint.lengthA, def.groundAnchorA, b2Mul(frameA_, def.localAnchorA));
        def.lengthB = lengthOr(joint.lengthB, def.groundAnchorB, b2Mul(frameB_, def.localAnchorB));
        def.ratio = toFloat(joint.ratio);
        return def;
    }

    Box2DJointDef operator()(const GearJoint& joint) const {
        b2GearJointDef def;
        def.ratio = toFloat(joint.ratio);
        return def;
    }

    Box2DJointDef operator()(const FrictionJoint& joint) const {
        auto def = anchored<b2FrictionJointDef>(joint.anchors);
        def.maxForce = toFloat(joint.maxForce);
        def.maxTorque = toFloat(joint.maxTorque);
        return def;
    }

    Box2DJointDef operator()(const MotorJoint& joint) const {
        b2MotorJointDef def;
        def.linearOffset = toBox2D(joint.linearOffset);
        def.angularOffset = toFloatRadians(joint.angularOffset);
        def.maxForce = toFloat(joint.maxForce);
        def.maxTorque = toFloat(joint.maxTorque);
        def.correctionFactor = toFloat(joint.correctionFactor);
        return def;
    }

private:
    static b2Transform frameOf(const Body& body) { return {toBox2D(body.position), b2Rot(toFloatRadians(body.angle))}; }

    static float lengthOr(std::optional<double> given, b2Vec2 from, b2Vec2 to) {
        return given ? toFloat(*given) : (to - from).Length();
    }

    template <class Def>
    static Def anchored(const Anchors& anchors) {
        Def def;
        def.localAnchorA = toBox2D(anchors.a);
        def.localAnchorB = toBox2D(anchors.b);
        return def;
    }

    template <class Def, class Kind>
    Def sliding(const Kind& joint) const {
        auto def = anchored<Def>(joint.anchors);
        const double axisLength = length(joint.localAxisA);
        if (axisLength == 0) report_.add(ProblemCode::BadJoint, "local_axis_a", "its axis has no direction.");
        // A wheel joint gives NaN on an axis that is not of unit length. One that is keeps its exact bits.
        def.localAxisA = toBox2D(std::abs(axisLength - 1) < 1e-6 ? joint.localAxisA : normalized(joint.localAxisA));
        def.enableLimit = joint.limit.enabled;
        def.lowerTranslation = toFloat(lowerBound(joint.limit, "lower_translation"));
        def.upperTranslation = toFloat(joint.limit.upper);
        return def;
    }

    /// Box2D aborts on reversed bounds even while the limit is off.
    double lowerBound(const Limit& limit, std::string_view key) const {
        if (limit.enabled && limit.lower > limit.upper) {
            report_.add(ProblemCode::BadJoint, key,
                        concat("its lower limit, ", limit.lower, ", is above its upper limit, ", limit.upper, "."));
        }
        return std::min(limit.lower, limit.upper);
    }

    template <class Def>
    static void setTurningMotor(Def& def, const Motor& motor) {
        def.enableMotor = motor.enabled;
        def.motorSpeed = toFloatRadians(motor.speed);
        def.maxMotorTorque = toFloat(motor.strength);
    }

    template <class Def>
    void setSpring(Def& def, const Spring& spring) const {
        if (spring.inHertz() && spring.isRaw()) {
            report_.add(ProblemCode::ConflictingKeys, spring.stiffness != 0 ? "stiffness" : "damping",
                        "a spring has frequency and damping_ratio, or stiffness and damping, never both.");
        }
        def.stiffness = toFloat(spring.stiffness);
        def.damping = toFloat(spring.damping);
    }

    b2Transform frameA_;
    b2Transform frameB_;
    const Report& report_;
};

struct GearSide {
    JointId joint;
    BodyId driven;
};

std::optional<GearSide> resolveGearSide(const Scene& scene, std::string_view key, const std::string& name,
                                        const Report& report) {
    const auto id = report.resolve(scene.joints(), key, name);
    if (!id) return std::nullopt;
    const auto refuse = [&](std::string_view why) {
        report.add(ProblemCode::BadJoint, key, concat("it cannot drive ", quote(name), ", ", why, "."));
        return std::nullopt;
    };
    const Joint& joint = scene[*id];
    if (typeOf(joint) != JointType::Revolute && typeOf(joint) != JointType::Prismatic)
        return refuse("which is neither revolute nor prismatic");
    const auto base = scene.bodies().find(joint.bodyA);
    const auto driven = scene.bodies().find(joint.bodyB);
    if (!base || !driven) return refuse("which lacks a body");
    if (scene[*driven].type != BodyType::Dynamic) return refuse("whose body B is not dynamic");
    // The gear would read the solver's state for a body that the solver does not hold.
    if (!scene[*base].enabled && scene[*driven].enabled) return refuse("whose body A is disabled");
    return GearSide{*id, *driven};
}

bool resolveEnds(const Scene& scene, JointDefinition& definition, const Report& report) {
    const Joint& joint = *definition.source;
    if (const auto* gear = std::get_if<GearJoint>(&joint.kind)) {
        const auto first = resolveGearSide(scene, "joint1", gear->joint1, report);
        const auto second = resolveGearSide(scene, "joint2", gear->joint2, report);
        if (!first || !second) return false;
        definition.bodyA = first->driven;
        definition.bodyB = second->driven;
        definition.geared = {first->joint, second->joint};
    } else {
        const auto a = report.resolve(scene.bodies(), "body_a", joint.bodyA);
        const auto b = report.resolve(scene.bodies(), "body_b", joint.bodyB);
        if (!a || !b) return false;
        definition.bodyA = *a;
        definition.bodyB = *b;
    }
    if (definition.bodyA != definition.bodyB) return true;
    report.add(ProblemCode::BadJoint, definition.geared ? "joint2" : "body_b",
               concat("it joins the body ", quote(scene[definition.bodyA].name), " to itself."));
    return false;
}

}  // namespace

std::optional<JointDefinition> compileJoint(const Scene& scene, JointId id, Problems& problems) {
    const Joint& joint = scene[id];
    const std::size_t problemsBefore = problems.size();
    const Report report(scene, id, problems);
    report.checkUniqueName(scene.joints(), id);
    report.checkRanges(joint);

    JointDefinition definition{id, scene.joints().slot(id).item};
    if (!resolveEnds(scene, definition, report)) return std::nullopt;
    definition.def = std::visit(JointDefMaker(scene[definition.bodyA], scene[definition.bodyB], report), joint.kind);
    std::visit([&](b2JointDef& def) { def.collideConnected = joint.collideConnected; }, definition.def);
    return problems.size() == problemsBefore ? std::optional(definition) : std::nullopt;
}

}  // namespace b2scene
