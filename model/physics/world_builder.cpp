#include "model/physics/world_builder.h"

#include <algorithm>

#include "model/base/box2d_math.h"
#include "model/base/overloaded.h"

namespace b2scene {
namespace {

b2Fixture* createPiece(b2Body& body, b2FixtureDef def, const Piece& piece) {
    const auto create = [&](const b2Shape& shape) {
        def.shape = &shape;
        return body.CreateFixture(&def);
    };
    const auto createChain = [&create](const ChainPiece& chain) {
        std::vector<b2Vec2> points(chain.points.size());
        std::ranges::transform(chain.points, points.begin(), [](Vec2f point) { return lowered(point); });
        const auto count = static_cast<int32>(points.size());
        b2ChainShape shape;
        if (chain.loop) {
            shape.CreateLoop(points.data(), count);
        } else {
            shape.CreateChain(points.data(), count, lowered(chain.previous), lowered(chain.next));
        }
        return create(shape);
    };
    return std::visit(Overloaded{createChain, [&create](const auto& shape) { return create(lowered(shape)); }},
                      piece.shape);
}

BuiltBody createBody(b2World& world, const std::shared_ptr<const BodyDefinition>& definition,
                     const FilterEncoder& encode, const WorldPlacement& placement) {
    const b2Transform frame = placement.frame();
    b2BodyDef placed = lowered(*definition);
    placed.position = b2Mul(frame, placed.position);
    placed.angle += placement.angle;
    placed.linearVelocity = b2Mul(frame.q, placed.linearVelocity);

    BuiltBody built{definition, world.CreateBody(&placed)};
    for (const FixtureDefinition& fixture : definition->fixtures) {
        b2FixtureDef def = lowered(fixture);
        def.filter = encode(fixture.filter);
        std::vector<b2Fixture*>& pieces = built.fixtures.emplace_back();
        for (const Piece& piece : fixture.shape->pieces) {
            const float density = fixture.density * piece.densityShare;
            def.density = definition->sumsMassStepwise ? density : 0;
            pieces.push_back(createPiece(*built.body, def, piece));
            pieces.back()->SetDensity(density);
        }
    }
    if (!definition->sumsMassStepwise) built.body->ResetMassData();
    // After the fixtures, each of which would discard it.
    overrideMass(*built.body, *definition);
    return built;
}

}  // namespace

BuiltScene buildScene(b2World& world, const Blueprint& blueprint, const FilterEncoder& encode,
                      const WorldPlacement& placement, const Progress& progress) {
    BuiltScene built;
    progress.forEach(blueprint.bodies(), [&](const Blueprint::Body& planned) {
        const auto& definition = planned.definition;
        built.bodyIndexes[definition->id] = built.bodies.size();
        const BuiltBody& body = built.bodies.emplace_back(createBody(world, definition, encode, placement));
        for (std::size_t index = 0; index < body.fixtures.size(); ++index) {
            for (const b2Fixture* piece : body.fixtures[index]) built.origins[piece] = {definition->id, index};
        }
    });
    built.joints.resize(blueprint.joints().size());
    for (const std::size_t index : blueprint.jointOrder()) {
        const auto& definition = blueprint.joints()[index].definition;
        Box2DJointDef complete = completeJointDef(*definition, built);
        if (auto* pulley = std::get_if<b2PulleyJointDef>(&complete)) {
            pulley->groundAnchorA = b2Mul(placement.frame(), pulley->groundAnchorA);
            pulley->groundAnchorB = b2Mul(placement.frame(), pulley->groundAnchorB);
        }
        b2Joint* joint = std::visit([&world](const b2JointDef& def) { return world.CreateJoint(&def); }, complete);
        built.jointIndexes[definition->id] = index;
        built.joints[index] = {definition, joint};
    }
    return built;
}

void overrideMass(b2Body& body, const BodyDefinition& definition) {
    if (!definition.massOverride) return;
    const b2MassData mass = lowered(*definition.massOverride);
    body.SetMassData(&mass);
}

void applyWorldSettings(b2World& world, const World& settings) {
    world.SetGravity(toBox2D(settings.gravity));
    world.SetAllowSleeping(settings.allowSleep);
    world.SetWarmStarting(settings.warmStarting);
    world.SetContinuousPhysics(settings.continuous);
    world.SetSubStepping(settings.subStepping);
}

float timeStepOf(const World& settings) {
    return 1 / toFloat(settings.hertz);
}

Box2DJointDef completeJointDef(const JointDefinition& definition, const BuiltScene& built) {
    Box2DJointDef complete = lowered(definition);
    std::visit(
        [&]<class Def>(Def& def) {
            def.bodyA = built[definition.bodyA].body;
            def.bodyB = built[definition.bodyB].body;
            if constexpr (std::is_same_v<Def, b2GearJointDef>) {
                def.joint1 = built[(*definition.geared)[0]].joint;
                def.joint2 = built[(*definition.geared)[1]].joint;
            } else if constexpr (requires { def.stiffness; }) {
                const SpringDefinition& spring = *springOf(definition);
                const auto convert = std::is_same_v<Def, b2WeldJointDef> ? b2AngularStiffness : b2LinearStiffness;
                if (spring.inHertz())
                    convert(def.stiffness, def.damping, spring.frequency, spring.dampingRatio, def.bodyA, def.bodyB);
            }
        },
        complete);
    return complete;
}

}  // namespace b2scene
