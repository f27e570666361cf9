#include "model/engines/comparison.h"

#include <cmath>

#include <fmt/format.h>

#include "model/base/box2d_math.h"
#include "model/physics/simulation.h"

namespace b2scene::engines {
namespace {

int stepsToCompare(const Scene& scene) {
    constexpr double kComparedSeconds = 10;
    constexpr double kMostPoses = 5'000'000;  // 60 MB
    const auto moving =
        std::ranges::count_if(scene.bodies().ids(), [&scene](BodyId id) { return scene[id].type != BodyType::Static; });
    return static_cast<int>(std::ceil(
        std::min(kComparedSeconds * scene.settings.world.hertz, kMostPoses / static_cast<double>(moving + 1))));
}

bool hasParted(const b2Body& ours, const TracedPose& theirs) {
    const bool isNear = distance(fromBox2D(ours.GetPosition()), toVec2(theirs.position)) <= kPartingDistance &&
                        std::abs(toDegrees(ours.GetAngle() - theirs.angle)) <= kPartingTurn;
    return !isNear;  // also for NaN
}

}  // namespace

Comparison compareWithEngine(const Scene& scene, const CompiledScene& compiled,
                             const std::filesystem::path& sceneFolder, const Progress& progress) {
    Comparison comparison{
        scene.collision.engine,
        runInEngine(scene, compiled, {stepsToCompare(scene), true, sceneFolder}, progress.stage(0, 0.7))};
    const EngineRun& run = comparison.run;
    Simulation ours(compiled.blueprint(scene).value());
    for (std::size_t step = 1; step < run.trace.size() && !comparison.parting; ++step) {
        progress.stage(0.7, 1).report(step, run.trace.size());
        ours.step();
        Parting parting{static_cast<int>(step)};
        for (std::size_t index = 0; index < run.traced.size(); ++index) {
            if (hasParted(*ours.built()[run.traced[index]].body, run.trace[step][index]))
                parting.bodies.push_back(run.traced[index]);
        }
        if (!parting.bodies.empty()) comparison.parting = std::move(parting);
    }
    return comparison;
}

std::string describeComparison(const Scene& scene, const Comparison& comparison) {
    constexpr std::size_t kMostNamed = 3;
    const auto seconds = [&scene](int steps) { return steps / scene.settings.world.hertz; };
    const std::string where =
        concat(scene.settings.rules.empty() ? "In " : "Without rules, in ", titleOf(comparison.engine));
    if (!comparison.parting)
        return fmt::format("{}, every body stays within {:g} cm and {:g}° of ours for {:.3g} s", where,
                           kPartingDistance * 100, kPartingTurn, seconds(comparison.steps()));
    const std::vector<BodyId>& bodies = comparison.parting->bodies;
    Names names;
    for (const BodyId id : std::span(bodies).first(std::min(bodies.size(), kMostNamed)))
        names.push_back(quote(scene[id].name));
    return fmt::format("{}, {}{} first {} from ours, at step {} ({:.3g} s)", where, join(names, ", "),
                       bodies.size() > kMostNamed ? concat(" and ", bodies.size() - kMostNamed, " more") : "",
                       bodies.size() == 1 ? "parts" : "part", comparison.parting->step,
                       seconds(comparison.parting->step));
}

}  // namespace b2scene::engines
