#include "model/advice/engine_warnings.h"

namespace b2scene {
namespace {

void warnOfDifference(const Scene& scene, std::string_view key, const std::string& difference, const Report& report) {
    report.add(ProblemCode::EngineDiffers, key,
               concat(titleOf(scene.collision.engine), " ", difference, ", so the game will differ from Play."));
}

}  // namespace

void warnOfEngine(const Scene& scene, const Report& report) {
    const Engine engine = scene.collision.engine;
    const World& world = scene.settings.world;
    if (engine == Engine::Love && !world.continuous)
        warnOfDifference(scene, "continuous", "cannot switch continuous collision off", report);
    if (engine == Engine::Love && !world.warmStarting)
        warnOfDifference(scene, "warm_starting", "cannot switch warm starting off", report);
    if (engine != Engine::Box2D24 && engine != Engine::Planck && world.subStepping)
        warnOfDifference(scene, "sub_stepping", "has no such switch as sub_stepping", report);
}

void warnOfEngine(const Scene& scene, const BodyDefinition& body, const Report& report) {
    const Engine engine = scene.collision.engine;
    if ((engine == Engine::Box2D3 || engine == Engine::Love) && !body.awake &&
        (body.linearVelocity != Vec2f{} || body.angularVelocity != 0))
        warnOfDifference(scene, "awake", "takes the velocity from a body that starts asleep", report);
    for (FixtureRef ref{body.id}; engine != Engine::Box2D24 && scene.contains(ref); ++ref.index) {
        const FixtureDefinition& fixture = body.fixtures[ref.index];
        if (fixture.restitutionThreshold != 1 && !fixture.sensor)
            warnOfDifference(scene, "restitution_threshold", "has one restitution threshold for all, 1 m/s",
                             report.on(ref));
        if (const auto* chain = std::get_if<Chain>(&scene[ref].shape); chain && !hasOneSidedChains(engine) &&
                                                                       !chain->twoSided && !chain->loop &&
                                                                       !fixture.oneWay && !fixture.sensor)
            warnOfDifference(scene, "chain", "makes a chain solid on both sides", report.on(ref));
    }
}

void warnOfEngine(const Scene& scene, const JointDefinition& joint, const Report& report) {
    const auto* motor = std::get_if<MotorJointDefinition>(&joint.kind);
    const Body& base = scene[joint.bodyA];
    const bool mayTurn = base.type == BodyType::Dynamic ? !base.fixedRotation
                                                        : base.type == BodyType::Kinematic && base.angularVelocity != 0;
    if (scene.collision.engine == Engine::Box2D3 && motor && motor->linearOffset != Vec2f{} && mayTurn)
        warnOfDifference(scene, "linear_offset", concat("does not turn the offset with ", quote(base.name)), report);
}

}  // namespace b2scene
