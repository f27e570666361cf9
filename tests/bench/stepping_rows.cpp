// Our steps, against b2World::Step on the same bodies with no listener.
#include "model/play/run.h"
#include "model/scene/limits.h"
#include "model/testing/test_runner.h"
#include "tests/bench/bench.h"
#include "tests/bench/generated_scenes.h"

namespace b2scene::bench {
namespace {

/// The two worlds go through the same states in step, so both sides time the same work.
void compareWithBareSteps(Bench& bench, const std::string& work, const Blueprint& blueprint,
                          const Simulation& simulation, const std::function<void()>& step) {
    const World& settings = blueprint.settings().world;
    const auto world = std::make_unique<b2World>(b2Vec2_zero);
    applyWorldSettings(*world, settings);
    const BuiltScene bare = buildScene(*world, blueprint, WideFilters::plain);
    const auto bareStep = [&] {
        world->Step(timeStepOf(settings), settings.velocityIterations, settings.positionIterations);
    };

    const Comparison costs = bench.compare(
        300, [&] { return timeOf(step); }, [&] { return timeOf(bareStep); });
    require(simulation.built().bodies.back().body->GetPosition() == bare.bodies.back().body->GetPosition(),
            "both worlds end in the same state");
    bench.reportTime(work + " at 2,000 bodies, against b2World::Step", costs, 1.1);
}

void measurePlay(Bench& bench) {
    const Scene scene = pyramidOf(bench.count(2000));
    const CompiledScene compiled(scene);
    Run run(scene, compiled);
    compareWithBareSteps(bench, "a step of Play", compiled.blueprint(scene).value(), run.sandbox()->simulation(),
                         [&run] { run.step(); });
}

void measureSimulate(Bench& bench) {
    const Scene scene = pyramidOf(bench.count(2000));
    const Blueprint blueprint = CompiledScene(scene).blueprint(scene).value();
    Sandbox sandbox(blueprint);
    compareWithBareSteps(bench, "a step of simulate", blueprint, sandbox.simulation(), [&sandbox] {
        sandbox.step();
        require(!sandbox.simulation().findRunaway(), "the pyramid stays finite");
    });
}

void measureTest(Bench& bench) {
    Scene scene = pyramidOf(bench.count(2000));
    const Names far{scene[scene.bodies().ids().front()].name, scene[scene.bodies().ids().back()].name};
    scene.settings.rules = {{.touch = far, .respawn = far[1]}};
    scene.settings.tests = {{.steps = kMostTestSteps, .expect = std::vector<Expectation>(10, {.neverTouch = far})}};
    const CompiledScene compiled(scene);
    const TestedScene tested(scene, compiled);
    TestRunner runner(tested, TestRef{});
    compareWithBareSteps(bench, "a step of a test", tested.blueprint, runner.simulation(),
                         [&runner] { runner.step(); });
}

}  // namespace

Benchmarks steppingBenchmarks() {
    return {{"step/play", measurePlay}, {"step/simulate", measureSimulate}, {"step/test", measureTest}};
}

}  // namespace b2scene::bench
