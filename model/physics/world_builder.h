#pragma once

#include <functional>
#include <memory>
#include <unordered_map>
#include <vector>

#include "model/base/progress.h"
#include "model/compile/blueprint.h"
#include "model/physics/lowering.h"

namespace b2scene {

struct BuiltBody {
    std::shared_ptr<const BodyDefinition> definition;
    b2Body* body = nullptr;
    std::vector<std::vector<b2Fixture*>> fixtures;  // the pieces of each of the file's fixtures
};

struct BuiltJoint {
    std::shared_ptr<const JointDefinition> definition;
    b2Joint* joint = nullptr;  // null for a gear while a rule has disabled its base
};

/// What a blueprint became in a world, in the blueprint's order. Box2D's user data is left for the game.
struct BuiltScene {
    std::vector<BuiltBody> bodies;
    std::vector<BuiltJoint> joints;
    std::unordered_map<BodyId, std::size_t> bodyIndexes;
    std::unordered_map<JointId, std::size_t> jointIndexes;
    std::unordered_map<const b2Fixture*, FixtureRef> origins;

    const BuiltBody& operator[](BodyId id) const { return bodies[bodyIndexes.at(id)]; }
    const BuiltJoint& operator[](JointId id) const { return joints[jointIndexes.at(id)]; }
};

using FilterEncoder = std::function<b2Filter(const Filter&)>;

/// Where a scene's origin goes in the world.
struct WorldPlacement {
    b2Vec2 position{0, 0};  // m
    float angle = 0;        // radians

    b2Transform frame() const { return {position, b2Rot(angle)}; }
};

/// The one way from a scene to Box2D. If it is cancelled, what it has built so far stays in the world.
BuiltScene buildScene(b2World& world, const Blueprint& blueprint, const FilterEncoder& encode,
                      const WorldPlacement& placement = {}, const Progress& progress = {});

/// Does nothing for a body whose fixtures give its mass.
void overrideMass(b2Body& body, const BodyDefinition& definition);

void applyWorldSettings(b2World& world, const World& settings);
/// In seconds.
float timeStepOf(const World& settings);

/// The joint's def with its bodies, and with a spring in hertz converted for their present masses.
Box2DJointDef completeJointDef(const JointDefinition& definition, const BuiltScene& built);

}  // namespace b2scene
