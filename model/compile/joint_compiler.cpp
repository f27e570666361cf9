#include "model/compile/joint_compiler.h"

#include "model/base/box2d_math.h"
#include "model/compile/engine_check.h"
#include "model/compile/report.h"

namespace b2scene {
namespace {

/// Makes the definition of each kind of joint.
class JointKindCompiler {
public:
    using Kind = JointDefinition::Kind;

    JointKindCompiler(const Body& a, const Body& b, const Report& report) : a_(a), b_(b), report_(report) {}

    Kind operator()(const RevoluteJoint& joint) const {
        return RevoluteJointDefinition{anchors(joint.anchors), toFloatRadians(joint.referenceAngle),
                                       limit(joint.limit, "lower_angle", toFloatRadians),
                                       motor(joint.motor, toFloatRadians)};
    }

    Kind operator()(const PrismaticJoint& joint) const {
        return PrismaticJointDefinition{anchors(joint.anchors), axis(joint.localAxisA),
                                        toFloatRadians(joint.referenceAngle),
                                        limit(joint.limit, "lower_translation", toFloat), motor(joint.motor, toFloat)};
    }

    Kind operator()(const DistanceJoint& joint) const {
        const float rest = lengthOr(joint.length, inWorld(a_, joint.anchors.a), inWorld(b_, joint.anchors.b));
        const float shortest = joint.isRigid() ? rest : toFloat(joint.minLength.value_or(0));
        const float longest = joint.isRigid() ? rest : toFloat(joint.maxLength.value_or(kLargestNumber));
        if (shortest > longest)
            report_.add(ProblemCode::BadJoint, "min_length", "min_length is greater than max_length.");
        return DistanceJointDefinition{anchors(joint.anchors), rest, shortest, longest, spring(joint.spring)};
    }

    Kind operator()(const WheelJoint& joint) const {
        return WheelJointDefinition{anchors(joint.anchors), axis(joint.localAxisA),
                                    limit(joint.limit, "lower_translation", toFloat),
                                    motor(joint.motor, toFloatRadians), spring(joint.spring)};
    }

    Kind operator()(const WeldJoint& joint) const {
        return WeldJointDefinition{anchors(joint.anchors), toFloatRadians(joint.referenceAngle), spring(joint.spring)};
    }

    Kind operator()(const PulleyJoint& joint) const {
        return PulleyJointDefinition{
            anchors(joint.anchors),
            toVec2f(joint.groundAnchorA),
            toVec2f(joint.groundAnchorB),
            lengthOr(joint.lengthA, toBox2D(joint.groundAnchorA), inWorld(a_, joint.anchors.a)),
            lengthOr(joint.lengthB, toBox2D(joint.groundAnchorB), inWorld(b_, joint.anchors.b)),
            toFloat(joint.ratio)};
    }

    Kind operator()(const GearJoint& joint) const { return GearJointDefinition{toFloat(joint.ratio)}; }

    Kind operator()(const FrictionJoint& joint) const {
        return FrictionJointDefinition{anchors(joint.anchors), toFloat(joint.maxForce), toFloat(joint.maxTorque)};
    }

    Kind operator()(const MotorJoint& joint) const {
        return MotorJointDefinition{toVec2f(joint.linearOffset), toFloatRadians(joint.angularOffset),
                                    toFloat(joint.maxForce), toFloat(joint.maxTorque), toFloat(joint.correctionFactor)};
    }

private:
    using Conversion = float (*)(double);

    static b2Vec2 inWorld(const Body& body, Vec2 local) {
        return b2Mul(b2Transform(toBox2D(body.position), b2Rot(toFloatRadians(body.angle))), toBox2D(local));
    }

    static float lengthOr(std::optional<double> given, b2Vec2 from, b2Vec2 to) {
        return given ? toFloat(*given) : (to - from).Length();
    }

    static AnchorsDefinition anchors(const Anchors& given) { return {toVec2f(given.a), toVec2f(given.b)}; }

    static MotorDefinition motor(const Motor& given, Conversion convert) {
        return {given.enabled, convert(given.speed), toFloat(given.strength)};
    }

    Vec2f axis(Vec2 given) const {
        if (length(given) == 0) report_.add(ProblemCode::BadJoint, "local_axis_a", "its axis has no direction.");
        // A wheel joint gives NaN on an axis that is not of unit length. One that is keeps its exact bits.
        return toVec2f(std::abs(length(given) - 1) < 1e-6 ? given : normalized(given));
    }

    /// Box2D aborts on reversed bounds even while the limit is off.
    LimitDefinition limit(const Limit& given, std::string_view key, Conversion convert) const {
        if (given.enabled && given.lower > given.upper) {
            report_.add(ProblemCode::BadJoint, key,
                        concat("its lower limit, ", given.lower, ", is above its upper limit, ", given.upper, "."));
        }
        return {given.enabled, convert(std::min(given.lower, given.upper)), convert(given.upper)};
    }

    SpringDefinition spring(const Spring& given) const {
        if (given.inHertz() && given.isRaw()) {
            report_.add(ProblemCode::ConflictingKeys, given.stiffness != 0 ? "stiffness" : "damping",
                        "a spring has frequency and damping_ratio, or stiffness and damping, never both.");
        }
        return {toFloat(given.frequency), toFloat(given.dampingRatio), toFloat(given.stiffness),
                toFloat(given.damping)};
    }

    const Body& a_;
    const Body& b_;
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
    const Joint& joint = scene[definition.id];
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
    report.checkLinks(joint.metadata.properties);
    checkJointForEngine(scene.collision.engine, joint, report);

    JointDefinition definition{id, joint.collideConnected};
    if (!resolveEnds(scene, definition, report)) return std::nullopt;
    definition.kind =
        std::visit(JointKindCompiler(scene[definition.bodyA], scene[definition.bodyB], report), joint.kind);
    return problems.size() == problemsBefore ? std::optional(definition) : std::nullopt;
}

}  // namespace b2scene
