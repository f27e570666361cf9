#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "model/base/handles.h"
#include "model/collision/filter.h"
#include "model/scene/body.h"

// All that decides how an item moves, with nothing left to look up: floats, metres, radians, convex pieces and bits.
// No type here belongs to an engine, and two bodies whose definitions are equal simulate alike.
namespace b2scene {

struct Vec2f {
    float x = 0;
    float y = 0;
    bool operator==(const Vec2f&) const = default;
};

constexpr Vec2f toVec2f(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}
constexpr Vec2 toVec2(Vec2f v) {
    return {v.x, v.y};
}

struct CirclePiece {
    Vec2f center;
    float radius = 0;
    bool operator==(const CirclePiece&) const = default;
};

/// Convex.
struct PolygonPiece {
    struct Corner {
        Vec2f point;
        Vec2f normal;  // of the side that starts here
        bool operator==(const Corner&) const = default;
    };

    std::vector<Corner> corners;  // 3 to 8, counter-clockwise
    Vec2f centroid;
    float skin = 0;  // m, around the corners
    bool operator==(const PolygonPiece&) const = default;
};

/// Solid on both sides.
struct EdgePiece {
    Vec2f start;
    Vec2f end;
    bool operator==(const EdgePiece&) const = default;
};

/// Solid on the right of its direction.
struct ChainPiece {
    std::vector<Vec2f> points;
    bool loop = false;
    Vec2f previous;  // ghost points, which a loop does not use
    Vec2f next;
    bool operator==(const ChainPiece&) const = default;
};

/// What becomes one of an engine's fixtures.
struct Piece {
    std::variant<CirclePiece, PolygonPiece, EdgePiece, ChainPiece> shape;
    float densityShare = 1;  // not 1 where pieces overlap
};

struct ShapeDefinition {
    std::vector<Piece> pieces;  // none if the shape is unusable
    std::string fault;          // why not
    std::optional<Vec2> faultSpot;
    Shape drawn;  // in the file's own numbers, so a box's angle is in degrees
};

/// A place among the matrix's presets, counted from 1.
enum class PresetNumber : std::uint16_t { None };

struct FixtureDefinition {
    std::shared_ptr<const ShapeDefinition> shape;  // the same object for as long as edits leave the shape alone
    Filter filter;
    float density = 0;  // kg/m²
    float friction = 0;
    float restitution = 0;
    float restitutionThreshold = 0;  // m/s
    float surfaceSpeed = 0;          // m/s
    bool sensor = false;
    bool oneWay = false;
    PresetNumber preset = PresetNumber::None;  // for the rules that name one
    bool operator==(const FixtureDefinition&) const = default;
};

struct MassProperties {
    float mass = 0;     // kg
    Vec2f center;       // in the body's frame
    float inertia = 0;  // kg·m², about that centre
    bool operator==(const MassProperties&) const = default;
};

/// Where a body is at each time, from its start. It goes straight and evenly from one keyframe to the next.
struct PathDefinition {
    struct Keyframe {
        double time = 0;  // s; doubles, since a path may run for hours
        Vec2 offset;      // m, in the scene's axes

        bool operator==(const Keyframe&) const = default;
    };

    std::vector<Keyframe> keyframes;  // the first is at time 0, and each is later than the last
    bool repeats = false;

    bool operator==(const PathDefinition&) const = default;
};

struct BodyDefinition {
    BodyId id{};
    BodyType type = BodyType::Static;
    Vec2f position;
    float angle = 0;
    Vec2f linearVelocity;  // of the origin
    float angularVelocity = 0;
    float linearDamping = 0;
    float angularDamping = 0;
    float gravityScale = 1;
    bool fixedRotation = false;
    bool bullet = false;
    bool allowSleep = true;
    bool awake = true;
    bool enabled = true;
    /// Whether to let Box2D sum the mass after each piece, as plain code would. That changes the last bits of a
    /// spinning body's velocity, takes quadratic time, and aborts on some bodies that are sound as a whole.
    bool sumsMassStepwise = false;
    std::vector<FixtureDefinition> fixtures;
    std::optional<MassProperties> massOverride;
    MassProperties mass;                         // what it ends up with; none unless it is dynamic
    std::shared_ptr<const PathDefinition> path;  // the same object for as long as edits leave the path alone
    bool operator==(const BodyDefinition&) const = default;
};

struct AnchorsDefinition {
    Vec2f a;  // in body A's frame
    Vec2f b;  // in body B's frame
};

struct LimitDefinition {
    bool enabled = false;
    float lower = 0;  // never above the upper
    float upper = 0;
};

struct MotorDefinition {
    bool enabled = false;
    float speed = 0;
    float strength = 0;  // a torque, or for a prismatic joint a force
    bool operator==(const MotorDefinition&) const = default;
};

/// In hertz or as raw coefficients, never both. Engines differ in the mass against which they take a frequency.
struct SpringDefinition {
    float frequency = 0;
    float dampingRatio = 0;
    float stiffness = 0;
    float damping = 0;

    bool inHertz() const { return frequency != 0 || dampingRatio != 0; }
};

struct RevoluteJointDefinition {
    AnchorsDefinition anchors;
    float referenceAngle = 0;
    LimitDefinition limit;
    MotorDefinition motor;
};

struct PrismaticJointDefinition {
    AnchorsDefinition anchors;
    Vec2f axis;  // of unit length, in body A's frame
    float referenceAngle = 0;
    LimitDefinition limit;
    MotorDefinition motor;
};

struct DistanceJointDefinition {
    AnchorsDefinition anchors;
    float length = 0;
    float minLength = 0;  // all three are the same if it is rigid
    float maxLength = 0;
    SpringDefinition spring;
};

struct WheelJointDefinition {
    AnchorsDefinition anchors;
    Vec2f axis;  // of unit length, in body A's frame
    LimitDefinition limit;
    MotorDefinition motor;
    SpringDefinition spring;
};

struct WeldJointDefinition {
    AnchorsDefinition anchors;
    float referenceAngle = 0;
    SpringDefinition spring;
};

struct PulleyJointDefinition {
    AnchorsDefinition anchors;
    Vec2f groundAnchorA;  // in the scene's frame
    Vec2f groundAnchorB;
    float lengthA = 0;
    float lengthB = 0;
    float ratio = 1;
};

struct GearJointDefinition {
    float ratio = 1;
};

struct FrictionJointDefinition {
    AnchorsDefinition anchors;
    float maxForce = 0;
    float maxTorque = 0;
};

struct MotorJointDefinition {
    Vec2f linearOffset;  // in body A's frame
    float angularOffset = 0;
    float maxForce = 0;
    float maxTorque = 0;
    float correctionFactor = 0;
};

struct JointDefinition {
    /// In the order of JointType.
    using Kind = std::variant<RevoluteJointDefinition, PrismaticJointDefinition, DistanceJointDefinition,
                              WheelJointDefinition, WeldJointDefinition, PulleyJointDefinition, GearJointDefinition,
                              FrictionJointDefinition, MotorJointDefinition>;

    JointId id{};
    bool collideConnected = false;
    BodyId bodyA{};  // a gear has the bodies that its joints drive
    BodyId bodyB{};
    std::optional<std::array<JointId, 2>> geared;
    Kind kind;
};

/// Each is null for a kind of joint that has no such part.
const MotorDefinition* motorOf(const JointDefinition& joint);
const SpringDefinition* springOf(const JointDefinition& joint);

}  // namespace b2scene
