#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "model/scene/metadata.h"

// The fields of Box2D's joint definitions, in metres and degrees.
namespace b2scene {

/// Given in hertz or as raw coefficients, never both.
struct Spring {
    double frequency = 0;  // Hz
    double dampingRatio = 0;
    double stiffness = 0;
    double damping = 0;

    bool inHertz() const { return frequency != 0 || dampingRatio != 0; }
    bool isRaw() const { return stiffness != 0 || damping != 0; }
    bool pulls() const { return frequency > 0 || stiffness > 0; }
    bool operator==(const Spring&) const = default;
};

struct Anchors {
    Vec2 a;  // in body A's frame
    Vec2 b;  // in body B's frame
    bool operator==(const Anchors&) const = default;
};

/// Degrees for a revolute joint, metres for a prismatic or wheel joint.
struct Limit {
    bool enabled = false;
    double lower = 0;
    double upper = 0;
    bool operator==(const Limit&) const = default;
};

/// Degrees/s and N·m for a revolute or wheel joint, m/s and N for a prismatic joint.
struct Motor {
    bool enabled = false;
    double speed = 0;
    double strength = 0;
    bool operator==(const Motor&) const = default;
};

struct RevoluteJoint {
    Anchors anchors;
    double referenceAngle = 0;
    Limit limit;
    Motor motor;
    bool operator==(const RevoluteJoint&) const = default;
};

struct PrismaticJoint {
    Anchors anchors;
    Vec2 localAxisA{1, 0};
    double referenceAngle = 0;
    Limit limit;
    Motor motor;
    bool operator==(const PrismaticJoint&) const = default;
};

struct DistanceJoint {
    Anchors anchors;
    std::optional<double> length;  // unset, the gap between the anchors
    std::optional<double> minLength;
    std::optional<double> maxLength;
    Spring spring;

    bool isRigid() const { return !spring.pulls() && !minLength && !maxLength; }
    bool operator==(const DistanceJoint&) const = default;
};

struct WheelJoint {
    Anchors anchors;
    Vec2 localAxisA{1, 0};
    Limit limit;
    Motor motor;
    Spring spring;
    bool operator==(const WheelJoint&) const = default;
};

struct WeldJoint {
    Anchors anchors;
    double referenceAngle = 0;
    Spring spring;
    bool operator==(const WeldJoint&) const = default;
};

struct PulleyJoint {
    Anchors anchors;
    Vec2 groundAnchorA{-1, 1};  // in the world's frame
    Vec2 groundAnchorB{1, 1};
    std::optional<double> lengthA;  // unset, as in the scene
    std::optional<double> lengthB;
    double ratio = 1;
    bool operator==(const PulleyJoint&) const = default;
};

struct GearJoint {
    std::string joint1;
    std::string joint2;
    double ratio = 1;
    bool operator==(const GearJoint&) const = default;
};

struct FrictionJoint {
    Anchors anchors;
    double maxForce = 0;   // N
    double maxTorque = 0;  // N·m
    bool operator==(const FrictionJoint&) const = default;
};

struct MotorJoint {
    Vec2 linearOffset;  // in body A's frame
    double angularOffset = 0;
    double maxForce = 1;   // N
    double maxTorque = 1;  // N·m
    double correctionFactor = 0.3;
    bool operator==(const MotorJoint&) const = default;
};

using JointKind = std::variant<RevoluteJoint, PrismaticJoint, DistanceJoint, WheelJoint, WeldJoint, PulleyJoint,
                               GearJoint, FrictionJoint, MotorJoint>;

/// These two are in the order of JointKind's alternatives.
enum class JointType { Revolute, Prismatic, Distance, Wheel, Weld, Pulley, Gear, Friction, Motor };
constexpr std::array<std::string_view, std::variant_size_v<JointKind>> kJointTypeKeys{
    "revolute", "prismatic", "distance", "wheel", "weld", "pulley", "gear", "friction", "motor"};

/// Bodies are named, not handled, so that a joint to a body that does not exist can still be shown and saved.
struct Joint {
    std::string name;
    JointKind kind;
    std::string bodyA;  // a gear has no bodies
    std::string bodyB;
    bool collideConnected = false;
    Metadata metadata;
    Comments comments;
    bool operator==(const Joint&) const = default;
};

inline JointType typeOf(const Joint& joint) {
    return static_cast<JointType>(joint.kind.index());
}
JointKind defaultJointKind(JointType type);

/// Each is null for a type of joint that has no such part.
const Anchors* anchorsOf(const Joint& joint);
const Motor* motorOf(const Joint& joint);
const Spring* springOf(const Joint& joint);
Anchors* anchorsOf(Joint& joint);

}  // namespace b2scene
