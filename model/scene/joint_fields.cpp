#include "model/scene/field_builder.h"
#include "model/scene/fields.h"

namespace b2scene {
namespace fields {
namespace {

enum class Freedom { Turning, Sliding };

Section<Anchors> anchorSection() {
    return section<Anchors>(
        "Anchors", {
                       field("local_anchor_a", &Anchors::a).label("Anchor A").metres().help("In body A's frame"),
                       field("local_anchor_b", &Anchors::b).label("Anchor B").metres().help("In body B's frame"),
                   });
}

Section<Limit> limitSection(Freedom freedom) {
    const bool turns = freedom == Freedom::Turning;
    const auto bound = [turns](std::string_view key, double Limit::*member) {
        return field(key, member).unit(turns ? "°" : "m").live().shownIf(&Limit::enabled);
    };
    return section<Limit>("Limit",
                          {
                              field("enable_limit", &Limit::enabled).live().help("Keeps the joint between two bounds"),
                              bound(turns ? "lower_angle" : "lower_translation", &Limit::lower)
                                  .label("Lower")
                                  .help("How far body B may go backward"),
                              bound(turns ? "upper_angle" : "upper_translation", &Limit::upper)
                                  .label("Upper")
                                  .help("How far body B may go forward"),
                          });
}

Section<Motor> motorSection(Freedom freedom) {
    const bool turns = freedom == Freedom::Turning;
    return section<Motor>(
        "Motor", {
                     field("enable_motor", &Motor::enabled).live().help("Drives the joint; at speed 0 it is a brake"),
                     field("motor_speed", &Motor::speed)
                         .label("Speed")
                         .unit(turns ? "°/s" : "m/s")
                         .live()
                         .shownIf(&Motor::enabled)
                         .help("The speed that the motor aims for"),
                     field(turns ? "max_motor_torque" : "max_motor_force", &Motor::strength)
                         .label(turns ? "Max torque" : "Max force")
                         .unit(turns ? "N·m" : "N")
                         .atLeast(0)
                         .live()
                         .help("The most that the motor exerts"),
                 });
}

Section<Spring> springSection(Freedom freedom) {
    const bool turns = freedom == Freedom::Turning;
    const auto tuned = [](const Spring& spring) { return spring.inHertz() || !spring.isRaw(); };
    return section<Spring>("Spring", {
                                         field("frequency", &Spring::frequency)
                                             .unit("Hz")
                                             .atLeast(0)
                                             .atMost(1e6)
                                             .live()
                                             .shownIf(tuned)
                                             .help("Swings a second; 0 is no spring. Keep it under half the step rate"),
                                         field("damping_ratio", &Spring::dampingRatio)
                                             .atLeast(0)
                                             .atMost(1e6)
                                             .live()
                                             .shownIf(tuned)
                                             .help("0 swings on, and 1 settles without overshoot"),
                                         field("stiffness", &Spring::stiffness)
                                             .unit(turns ? "N·m/rad" : "N/m")
                                             .atLeast(0)
                                             .live()
                                             .shownIf(&Spring::isRaw)
                                             .help("Box2D's raw value, in place of a frequency"),
                                         field("damping", &Spring::damping)
                                             .unit(turns ? "N·m·s/rad" : "N·s/m")
                                             .atLeast(0)
                                             .live()
                                             .shownIf(&Spring::isRaw)
                                             .help("Box2D's raw value, in place of a damping ratio"),
                                     });
}

template <class Kind>
Builder<Kind> referenceAngleField() {
    return field("reference_angle", &Kind::referenceAngle)
        .degrees()
        .help("Body B's angle minus body A's when the joint is at rest");
}

template <class Kind>
Builder<Kind> axisField() {
    return field("local_axis_a", &Kind::localAxisA)
        .label("Axis")
        .within(kLargestLength)
        .help("The direction of travel, in body A's frame");
}

template <class Kind>
Builder<Kind> maxForceField() {
    return field("max_force", &Kind::maxForce).unit("N").atLeast(0).live().help("The most force that it exerts");
}

template <class Kind>
Builder<Kind> maxTorqueField() {
    return field("max_torque", &Kind::maxTorque).unit("N·m").atLeast(0).live().help("The most torque that it exerts");
}

template <class Kind>
Section<Joint> own(std::string_view label, std::initializer_list<Builder<Kind>> builders) {
    return alternative(&Joint::kind, section<Kind>(label, builders));
}

template <class Kind, class Part>
Section<Joint> part(Part Kind::*member, const Section<Part>& inner) {
    return alternative(&Joint::kind, lift<Kind>(inner, member));
}

Builder<Joint> typeField() {
    return computedField<Joint>(
        "type", Choice{}, [](const Joint& joint) { return static_cast<Choice>(joint.kind.index()); },
        [](Joint& joint, const Value& value) {
            const auto type = static_cast<JointType>(std::get<Choice>(value));
            if (type != typeOf(joint)) joint.kind = defaultJointKind(type);
        });
}

Section<Joint> bodiesSection() {
    Section<Joint> bodies = section<Joint>("Joint", {
                                                        field("body_a", &Joint::bodyA)
                                                            .role(Role::BodyName)
                                                            .onRemoval(Removal::RemovesItem)
                                                            .required()
                                                            .help("The first body, often the one that holds"),
                                                        field("body_b", &Joint::bodyB)
                                                            .role(Role::BodyName)
                                                            .onRemoval(Removal::RemovesItem)
                                                            .required()
                                                            .help("The second body, often the one that moves"),
                                                    });
    bodies.present = [](const Joint& joint) { return typeOf(joint) != JointType::Gear; };
    return bodies;
}

Table<Joint> jointTable() {
    return {
        section<Joint>("Joint",
                       {
                           field("name", &Joint::name)
                               .help("Unique among joints; gears, controls and the game find the joint by it"),
                           typeField()
                               .oneOf(kJointTypeKeys)
                               .decidesOthers()
                               .required()
                               .help("How the bodies may move against each other"),
                       }),
        bodiesSection(),
        section<Joint>("Joint",
                       {
                           field("collide_connected", &Joint::collideConnected)
                               .label("Bodies collide")
                               .help("Off, the two bodies pass through each other"),
                       }),

        part(&RevoluteJoint::anchors, anchorSection()),
        own<RevoluteJoint>("Anchors", {referenceAngleField<RevoluteJoint>()}),
        part(&RevoluteJoint::limit, limitSection(Freedom::Turning)),
        part(&RevoluteJoint::motor, motorSection(Freedom::Turning)),

        part(&PrismaticJoint::anchors, anchorSection()),
        own<PrismaticJoint>("Anchors", {axisField<PrismaticJoint>(), referenceAngleField<PrismaticJoint>()}),
        part(&PrismaticJoint::limit, limitSection(Freedom::Sliding)),
        part(&PrismaticJoint::motor, motorSection(Freedom::Sliding)),

        part(&DistanceJoint::anchors, anchorSection()),
        own<DistanceJoint>("Length",
                           {
                               field("length", &DistanceJoint::length)
                                   .metres()
                                   .atLeast(0)
                                   .live()
                                   .help("At rest; auto is the gap between the anchors"),
                               field("min_length", &DistanceJoint::minLength)
                                   .metres()
                                   .atLeast(0)
                                   .live()
                                   .help("With no spring and no limits the joint is rigid"),
                               field("max_length", &DistanceJoint::maxLength)
                                   .unit("m")
                                   .atLeast(0)
                                   .live()
                                   .help("Set alone, it makes a rope"),
                           }),
        part(&DistanceJoint::spring, springSection(Freedom::Sliding)),

        part(&WheelJoint::anchors, anchorSection()),
        own<WheelJoint>("Anchors", {axisField<WheelJoint>()}),
        part(&WheelJoint::limit, limitSection(Freedom::Sliding)),
        part(&WheelJoint::motor, motorSection(Freedom::Turning)),
        part(&WheelJoint::spring, springSection(Freedom::Sliding)),

        part(&WeldJoint::anchors, anchorSection()),
        own<WeldJoint>("Anchors", {referenceAngleField<WeldJoint>()}),
        part(&WeldJoint::spring, springSection(Freedom::Turning)),

        part(&PulleyJoint::anchors, anchorSection()),
        own<PulleyJoint>(
            "Pulley",
            {
                field("ground_anchor_a", &PulleyJoint::groundAnchorA)
                    .metres()
                    .help("The wheel above body A, in the world"),
                field("ground_anchor_b", &PulleyJoint::groundAnchorB)
                    .metres()
                    .help("The wheel above body B, in the world"),
                field("length_a", &PulleyJoint::lengthA).metres().atLeast(0).help("Rope on side A; auto is as drawn"),
                field("length_b", &PulleyJoint::lengthB).metres().atLeast(0).help("Rope on side B; auto is as drawn"),
                field("ratio", &PulleyJoint::ratio)
                    .atLeast(1e-6)
                    .atMost(1e6)
                    .help("Length A plus ratio times length B stays the same"),
            }),

        own<GearJoint>("Gear",
                       {
                           field("joint1", &GearJoint::joint1)
                               .label("Joint 1")
                               .role(Role::JointName)
                               .onRemoval(Removal::RemovesItem)
                               .required()
                               .help("A revolute or prismatic joint"),
                           field("joint2", &GearJoint::joint2)
                               .label("Joint 2")
                               .role(Role::JointName)
                               .onRemoval(Removal::RemovesItem)
                               .required()
                               .help("A revolute or prismatic joint"),
                           field("ratio", &GearJoint::ratio)
                               .within(1e6)
                               .help("Joint 1 plus ratio times joint 2 stays the same, in radians and metres"),
                       }),

        part(&FrictionJoint::anchors, anchorSection()),
        own<FrictionJoint>("Friction", {maxForceField<FrictionJoint>(), maxTorqueField<FrictionJoint>()}),

        own<MotorJoint>("Motor",
                        {
                            field("linear_offset", &MotorJoint::linearOffset)
                                .metres()
                                .live()
                                .help("Where body B should be, in body A's frame"),
                            field("angular_offset", &MotorJoint::angularOffset)
                                .degrees()
                                .live()
                                .help("What body B's angle minus body A's should be"),
                            maxForceField<MotorJoint>(),
                            maxTorqueField<MotorJoint>(),
                            field("correction_factor", &MotorJoint::correctionFactor)
                                .atLeast(0)
                                .atMost(1)
                                .live()
                                .help("The share of the error that one step corrects"),
                        }),

        lift<Joint>(metadataSection(), &Joint::metadata),
    };
}

}  // namespace
}  // namespace fields

template <>
const Table<Joint>& tableOf() {
    static const Table<Joint> table = fields::jointTable();
    return table;
}

}  // namespace b2scene
