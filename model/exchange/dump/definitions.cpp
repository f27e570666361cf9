#include "model/exchange/dump/definitions.h"

#include "model/base/box2d_math.h"
#include "model/exchange/foreign_shapes.h"
#include "model/scene/field.h"

namespace b2scene::exchange::dump {
namespace {

/// Box2D 2.3 says whether there is one; in 2.4 there always is.
std::optional<Vec2> dumpedGhost(const Record& shape, std::string_view flagKey, std::string_view key) {
    const Statement* flag = shape.find(flagKey);
    return !flag || flag->flag() ? std::optional(shape[key].vector()) : std::nullopt;
}

Shape dumpedEdge(const Record& shape) {
    const Segment ends{shape["shape.m_vertex1"].vector(), shape["shape.m_vertex2"].vector()};
    const bool twoSided = shape.find("shape.m_hasVertex0") || !shape["shape.m_oneSided"].flag();
    const auto previous = dumpedGhost(shape, "shape.m_hasVertex0", "shape.m_vertex0");
    const auto next = dumpedGhost(shape, "shape.m_hasVertex3", "shape.m_vertex3");
    const bool usesGhosts = shape.find("shape.m_oneSided") ? !twoSided : previous || next;
    if (!usesGhosts) return Edge{ends};
    return Chain{{ends[0], ends[1]}, false, previous, next, twoSided};
}

Shape dumpedShape(const Record& shape, Points vertices) {
    if (shape.type() == "b2CircleShape") return Circle{shape["shape.m_radius"].number(), shape["shape.m_p"].vector()};
    if (shape.type() == "b2EdgeShape") return dumpedEdge(shape);
    if (shape.type() == "b2ChainShape") {
        return closedIfLoop({std::move(vertices), false,
                             dumpedGhost(shape, "shape.m_hasPrevVertex", "shape.m_prevVertex"),
                             dumpedGhost(shape, "shape.m_hasNextVertex", "shape.m_nextVertex"),
                             shape.find("shape.m_hasPrevVertex") != nullptr});
    }
    if (const auto box = boxWithCorners(vertices)) return *box;
    return Polygon{hullIfConcave(vertices).value_or(vertices)};
}

Spring dumpedSpring(const Record& joint) {
    if (const Statement* frequency = joint.find("jd.frequencyHz"))
        return frequency->number() > 0 ? Spring{frequency->number(), joint["jd.dampingRatio"].number()} : Spring{};
    return {.stiffness = joint["jd.stiffness"].number(), .damping = joint["jd.damping"].number()};
}

Motor dumpedTurningMotor(const Record& joint) {
    return {joint["jd.enableMotor"].flag(), joint["jd.motorSpeed"].degrees(), joint["jd.maxMotorTorque"].number()};
}

DistanceJoint dumpedDistance(const Record& record, const Anchors& anchors) {
    DistanceJoint joint{.anchors = anchors, .length = record["jd.length"].number(), .spring = dumpedSpring(record)};
    if (!record.find("jd.minLength") && !record.find("jd.maxLength")) return joint;  // before Box2D 2.4.1
    const double least = record["jd.minLength"].number();
    const double most = record["jd.maxLength"].number();
    if (joint.isRigid() && least == joint.length && most == joint.length) return joint;
    if (most < kLargestNumber) joint.maxLength = most;
    // Box2D has raised a minimum of 0 to its slop.
    if (toFloat(least) > b2_linearSlop || joint.isRigid()) joint.minLength = least;
    return joint;
}

}  // namespace

bool isBodyOfBox2D23(const Record& body) {
    return body.find("bd.active") != nullptr;
}

Body bodyOf(const Record& body) {
    const std::int64_t type = body["bd.type"].integer();
    if (type < 0 || type > 2)
        throw SourceError(ProblemCode::OutOfRange, body["bd.type"].offset, "'bd.type' must be 0, 1 or 2.");
    return {.type = static_cast<BodyType>(type),
            .position = body["bd.position"].vector(),
            .angle = body["bd.angle"].degrees(),
            .linearVelocity = body["bd.linearVelocity"].vector(),
            .angularVelocity = body["bd.angularVelocity"].degrees(),
            .linearDamping = body["bd.linearDamping"].number(),
            .angularDamping = body["bd.angularDamping"].number(),
            .gravityScale = body["bd.gravityScale"].number(),
            .fixedRotation = body["bd.fixedRotation"].flag(),
            .bullet = body["bd.bullet"].flag(),
            .allowSleep = body["bd.allowSleep"].flag(),
            .awake = body["bd.awake"].flag(),
            .enabled = body[isBodyOfBox2D23(body) ? "bd.active" : "bd.enabled"].flag()};
}

Fixture fixtureOf(const Record& fixture, const Record& shape, Points vertices) {
    const Statement* threshold = fixture.find("fd.restitutionThreshold");  // since Box2D 2.4.1
    return {.shape = dumpedShape(shape, std::move(vertices)),
            .density = fixture["fd.density"].number(),
            .friction = fixture["fd.friction"].number(),
            .restitution = fixture["fd.restitution"].number(),
            .restitutionThreshold = threshold ? threshold->number() : Substance().restitutionThreshold,
            .sensor = fixture["fd.isSensor"].flag(),
            .category = Bits{static_cast<std::uint16_t>(fixture["fd.filter.categoryBits"].integer())},
            .mask = Bits{static_cast<std::uint16_t>(fixture["fd.filter.maskBits"].integer())},
            .group = static_cast<std::int16_t>(fixture["fd.filter.groupIndex"].integer())};
}

std::optional<JointKind> kindOf(const Record& joint) {
    const std::string_view type = joint.type();
    const auto number = [&joint](std::string_view target) { return joint[target].number(); };
    const auto degrees = [&joint](std::string_view target) { return joint[target].degrees(); };
    const auto vector = [&joint](std::string_view target) { return joint[target].vector(); };
    const auto anchors = [&vector] { return Anchors{vector("jd.localAnchorA"), vector("jd.localAnchorB")}; };
    if (type == "b2RevoluteJointDef") {
        return RevoluteJoint{anchors(),
                             degrees("jd.referenceAngle"),
                             {joint["jd.enableLimit"].flag(), degrees("jd.lowerAngle"), degrees("jd.upperAngle")},
                             dumpedTurningMotor(joint)};
    }
    if (type == "b2PrismaticJointDef") {
        return PrismaticJoint{
            anchors(),
            vector("jd.localAxisA"),
            degrees("jd.referenceAngle"),
            {joint["jd.enableLimit"].flag(), number("jd.lowerTranslation"), number("jd.upperTranslation")},
            {joint["jd.enableMotor"].flag(), number("jd.motorSpeed"), number("jd.maxMotorForce")}};
    }
    if (type == "b2DistanceJointDef") return dumpedDistance(joint, anchors());
    if (type == "b2RopeJointDef") return DistanceJoint{.anchors = anchors(), .maxLength = number("jd.maxLength")};
    if (type == "b2WheelJointDef")
        return WheelJoint{anchors(), vector("jd.localAxisA"), Limit{}, dumpedTurningMotor(joint), dumpedSpring(joint)};
    if (type == "b2WeldJointDef") return WeldJoint{anchors(), degrees("jd.referenceAngle"), dumpedSpring(joint)};
    if (type == "b2PulleyJointDef") {
        return PulleyJoint{anchors(),
                           vector("jd.groundAnchorA"),
                           vector("jd.groundAnchorB"),
                           number("jd.lengthA"),
                           number("jd.lengthB"),
                           number("jd.ratio")};
    }
    if (type == "b2GearJointDef") return GearJoint{.ratio = number("jd.ratio")};
    if (type == "b2FrictionJointDef") return FrictionJoint{anchors(), number("jd.maxForce"), number("jd.maxTorque")};
    if (type == "b2MotorJointDef") {
        return MotorJoint{vector("jd.linearOffset"), degrees("jd.angularOffset"), number("jd.maxForce"),
                          number("jd.maxTorque"), number("jd.correctionFactor")};
    }
    return std::nullopt;
}

}  // namespace b2scene::exchange::dump
