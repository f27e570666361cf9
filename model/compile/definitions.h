#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include <box2d/box2d.h>

#include "model/base/problem.h"
#include "model/collision/filter.h"
#include "model/scene/scene.h"

// A scene in Box2D's own terms: floats, radians, convex pieces and bits.
namespace b2scene {

/// b2ChainShape owns memory and cannot be copied, so it is made when the world is built.
struct ChainPiece {
    std::vector<b2Vec2> points;
    bool loop = false;
    b2Vec2 previous{0, 0};
    b2Vec2 next{0, 0};
};

/// What becomes one b2Fixture.
struct Piece {
    std::variant<b2CircleShape, b2PolygonShape, b2EdgeShape, ChainPiece> shape;
    float densityShare = 1;  // not 1 where pieces overlap
};

struct ShapeDefinition {
    std::vector<Piece> pieces;  // none if the shape is unusable
    std::string fault;          // why not
    std::optional<Vec2> faultSpot;
};

struct FixtureDefinition {
    std::shared_ptr<const ShapeDefinition> shape;
    b2FixtureDef def;  // without its shape and filter
    Filter filter;
};

struct MassProperties {
    float mass = 0;       // kg
    b2Vec2 center{0, 0};  // in the body's frame
    float inertia = 0;    // kg·m², about that centre
};

struct BodyDefinition {
    BodyId id{};
    std::shared_ptr<const Body> source;
    b2BodyDef def;
    std::vector<FixtureDefinition> fixtures;
    std::optional<b2MassData> massOverride;
    MassProperties mass;
    /// Whether to let Box2D sum the mass after each piece, as plain code would. That changes the last bits of a
    /// spinning body's velocity, takes quadratic time, and aborts on some bodies that are sound as a whole.
    bool sumsMassStepwise = false;
};

using Box2DJointDef =
    std::variant<b2RevoluteJointDef, b2PrismaticJointDef, b2DistanceJointDef, b2WheelJointDef, b2WeldJointDef,
                 b2PulleyJointDef, b2GearJointDef, b2FrictionJointDef, b2MotorJointDef>;

struct JointDefinition {
    JointId id{};
    std::shared_ptr<const Joint> source;
    Box2DJointDef def;  // without its pointers, and without a spring that is given in hertz
    BodyId bodyA{};
    BodyId bodyB{};
    std::optional<std::array<JointId, 2>> geared;
};

class CompiledScene;

/// A scene without errors, ready to build. Only CompiledScene makes one, so nothing reaches Box2D unchecked.
class Blueprint {
public:
    const Settings& settings() const { return settings_; }
    const std::vector<std::shared_ptr<const BodyDefinition>>& bodies() const { return bodies_; }
    /// In the order of creation: file order, except that a gear waits for its two joints.
    const std::vector<std::shared_ptr<const JointDefinition>>& joints() const { return joints_; }
    /// Whether the matrix or a fixture uses a bit above 15.
    bool isWide() const { return wide_; }

private:
    friend CompiledScene;
    Blueprint() = default;

    Settings settings_;
    std::vector<std::shared_ptr<const BodyDefinition>> bodies_;
    std::vector<std::shared_ptr<const JointDefinition>> joints_;
    bool wide_ = false;
};

}  // namespace b2scene
