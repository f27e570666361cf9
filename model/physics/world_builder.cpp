#include "model/physics/world_builder.h"

#include "model/base/box2d_math.h"
#include "model/base/overloaded.h"

namespace b2scene {
namespace {

b2Fixture* createPiece(b2Body& body, b2FixtureDef def, const Piece& piece) {
    b2ChainShape chainShape;
    def.shape = std::visit(Overloaded{
                               [](const b2Shape& shape) { return &shape; },
                               [&chainShape](const ChainPiece& chain) -> const b2Shape* {
                                   const auto count = static_cast<int32>(chain.points.size());
                                   if (chain.loop) {
                                       chainShape.CreateLoop(chain.points.data(), count);
                                   } else {
                                       chainShape.CreateChain(chain.points.data(), count, chain.previous, chain.next);
                                   }
                                   return &chainShape;
                               },
                           },
                           piece.shape);
    return body.CreateFixture(&def);
}

BuiltBody createBody(b2World& world, const std::shared_ptr<const BodyDefinition>& definition,
                     const FilterEncoder& encode, const WorldPlacement& placement) {
    const b2Transform frame = placement.frame();
    b2BodyDef placed = definition->def;
    placed.position = b2Mul(frame, placed.position);
    placed.angle += placement.angle;
    placed.linearVelocity = b2Mul(frame.q, placed.linearVelocity);

    BuiltBody built{definition, world.CreateBody(&placed)};
    for (const FixtureDefinition& fixture : definition->fixtures) {
        b2FixtureDef def = fixture.def;
        def.filter = encode(fixture.filter);
        std::vector<b2Fixture*>& pieces = built.fixtures.emplace_back();
        for (const Piece& piece : fixture.shape->pieces) {
            const float density = fixture.def.density * piece.densityShare;
            def.density = definition->sumsMassStepwise ? density : 0;
            pieces.push_back(createPiece(*built.body, def, piece));
            pieces.back()->SetDensity(density);
        }
    }
    if (!definition->sumsMassStepwise) built.body->ResetMassData();
    // After the fixtures, each of which would discard it.
    if (definition->massOverride) built.body->SetMassData(&*definition->massOverride);
    return built;
}

}  // namespace

BuiltScene buildScene(b2World& world, const Blueprint& blueprint, const FilterEncoder& encode,
                      const WorldPlacement& placement, const Progress& progress) {
    BuiltScene built;
    progress.forEach(blueprint.bodies(), [&](const auto& definition) {
        built.bodyIndexes[definition->id] = built.bodies.size();
        const BuiltBody& body = built.bodies.emplace_back(createBody(world, definition, encode, placement));
        for (std::size_t index = 0; index < body.fixtures.size(); ++index) {
            for (const b2Fixture* piece : body.fixtures[index]) built.origins[piece] = {definition->id, index};
        }
    });
    for (const auto& definition : blueprint.joints()) {
        Box2DJointDef complete = completeJointDef(*definition, built);
        if (auto* pulley = std::get_if<b2PulleyJointDef>(&complete)) {
            pulley->groundAnchorA = b2Mul(placement.frame(), pulley->groundAnchorA);
            pulley->groundAnchorB = b2Mul(placement.frame(), pulley->groundAnchorB);
        }
        b2Joint* joint = std::visit([&world](const b2JointDef& def) { return world.CreateJoint(&def); }, complete);
        built.jointIndexes[definition->id] = built.joints.size();
        built.joints.push_back({definition, joint});
    }
    return built;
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
    Box2DJointDef complete = definition.def;
    std::visit(
        [&]<class Def>(Def& def) {
            def.bodyA = built[definition.bodyA].body;
            def.bodyB = built[definition.bodyB].body;
            if constexpr (std::is_same_v<Def, b2GearJointDef>) {
                def.joint1 = built[(*definition.geared)[0]].joint;
                def.joint2 = built[(*definition.geared)[1]].joint;
            } else if constexpr (requires { def.stiffness; }) {
                const Spring& spring = *springOf(*definition.source);
                const auto convert = std::is_same_v<Def, b2WeldJointDef> ? b2AngularStiffness : b2LinearStiffness;
                if (spring.inHertz())
                    convert(def.stiffness, def.damping, toFloat(spring.frequency), toFloat(spring.dampingRatio),
                            def.bodyA, def.bodyB);
            }
        },
        complete);
    return complete;
}

}  // namespace b2scene
