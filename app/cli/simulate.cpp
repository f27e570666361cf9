#include <unordered_set>

#include <fmt/format.h>

#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "app/cli/terminal_progress.h"
#include "model/base/box2d_math.h"
#include "model/base/files.h"
#include "model/engines/baking.h"
#include "model/engines/engine_run.h"
#include "model/play/sandbox.h"
#include "model/scene/names.h"

namespace b2scene::cli {
namespace {

struct Simulated {
    engines::EngineRun run;
    std::set<BodyId> removed;
};

void printAsJson(const Scene& scene, int steps, const Simulated& result) {
    Json bodies = Json::array();
    for (const BodyId id : scene.bodies().ids()) {
        const engines::EngineBody& body = result.run.bodies[bodies.size()];
        bodies.push_back({{"name", scene[id].name},
                          {"position", {body.position.x, body.position.y}},
                          {"angle", toDegrees(body.angle)},
                          {"mass", body.mass},
                          {"awake", body.awake},
                          {"enabled", body.enabled},
                          {"removed", result.removed.contains(id)}});
    }
    Json contacts = Json::array();
    for (const engines::FirstTouch& touch : result.run.touches) {
        const auto [a, b] = touch.pair;
        contacts.push_back({{"body_a", scene[a.body].name},
                            {"fixture_a", a.index},
                            {"body_b", scene[b.body].name},
                            {"fixture_b", b.index},
                            {"step", touch.step}});
    }
    printJson({{"steps", steps}, {"bodies", std::move(bodies)}, {"contacts", std::move(contacts)}});
}

const char* remarkOn(const engines::EngineBody& body, BodyType type, bool isRemoved) {
    if (isRemoved) return "  removed";
    if (!body.enabled) return "  disabled";
    return type != BodyType::Static && !body.awake ? "  asleep" : "";
}

void printForPeople(const Scene& scene, int steps, const Simulated& result) {
    std::size_t width = 4;
    for (const BodyId id : scene.bodies().ids()) width = std::max(width, countCharacters(scene[id].name));
    fmt::print("After step {}:\n{:{}} {:>11} {:>11} {:>11} {:>11}\n", steps, "body", width, "x (m)", "y (m)",
               "angle (°)", "mass (kg)");
    auto body = result.run.bodies.begin();
    for (const BodyId id : scene.bodies().ids()) {
        fmt::print("{:{}} {:11.4f} {:11.4f} {:11.2f} {:11.4f}{}\n", scene[id].name, width, body->position.x,
                   body->position.y, toDegrees(body->angle), body->mass,
                   remarkOn(*body, scene[id].type, result.removed.contains(id)));
        ++body;
    }
    fmt::print("\n{}\n", result.run.touches.empty() ? "Nothing touched." : "First touches:");
    for (const engines::FirstTouch& touch : result.run.touches)
        fmt::print("step {}: {} and {}\n", touch.step, pathOf(scene, touch.pair.a), pathOf(scene, touch.pair.b));
}

/// Nothing if a body runs away, which it then says.
std::optional<Simulated> simulateHere(const Options& options, const Input& input,
                                      const engines::SceneForEngine& ruled) {
    const Scene& scene = ruled.scene();
    const TerminalProgress shown("Simulating");
    const bool hasRules = !options.noRules && options.engine.empty();
    Sandbox sandbox(*ruled.compiled().blueprint(scene),
                    hasRules ? scriptOf(scene, ruled.compiled().matrix()) : Script());
    const Simulation& simulation = sandbox.simulation();
    Simulated result;
    std::unordered_set<FixturePair, FixturePair::Hash> seen;
    while (simulation.stepCount() < options.steps) {
        sandbox.step();
        for (const ContactEvent& event : sandbox.events()) {
            if (event.phase == ContactPhase::Begin && seen.insert(event.pair).second)
                result.run.touches.push_back({event.pair, event.step});
        }
        if (const auto body = simulation.findRunaway()) {
            Problems problems{{ProblemCode::OutOfRange, runawayMessage(scene, *body, simulation.stepCount()), *body}};
            input.file->locate(problems);
            printProblems(problems);
            return std::nullopt;
        }
        shown.progress().report(static_cast<std::size_t>(simulation.stepCount()),
                                static_cast<std::size_t>(options.steps));
    }
    for (const BuiltBody& built : simulation.built().bodies) {
        const b2Body& body = *built.body;
        result.run.bodies.push_back(
            {fromBox2D(body.GetPosition()), body.GetAngle(), body.GetMass(), body.IsAwake(), body.IsEnabled()});
        if (sandbox.isRemoved(built.definition->id)) result.removed.insert(built.definition->id);
    }
    return result;
}

}  // namespace

Status simulate(const Options& options) {
    const Input input(options.file);
    if (!requireOpen(input)) return Status::BadInput;
    const Engine engine =
        options.engine.empty() ? input.scene().collision.engine : choiceOf<Engine>(kEngineKeys, options.engine);
    const engines::SceneForEngine ruled(input.scene(), *input.compiled, engine);
    if (!requireSound(input, ruled.compiled())) return Status::BadInput;

    const std::optional<Simulated> result =
        options.engine.empty() || engine == Engine::Box2D24
            ? simulateHere(options, input, ruled)
            : Simulated{engines::runInEngine(ruled.scene(), ruled.compiled(),
                                             {options.steps, false, folderOf(options.file)},
                                             TerminalProgress("Simulating").progress())};
    if (!result) return Status::BadInput;
    (options.json ? printAsJson : printForPeople)(ruled.scene(), options.steps, *result);
    return Status::Success;
}

}  // namespace b2scene::cli
