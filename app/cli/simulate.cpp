#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "app/cli/terminal_progress.h"
#include "model/play/touch_log.h"
#include "model/scene/names.h"

namespace b2scene::cli {
namespace {

void printAsJson(const Scene& scene, const Simulation& simulation, const TouchLog& log) {
    Json bodies = Json::array();
    for (const BuiltBody& built : simulation.built().bodies) {
        const b2Body& body = *built.body;
        bodies.push_back({{"name", scene[built.definition->id].name},
                          {"position", {body.GetPosition().x, body.GetPosition().y}},
                          {"angle", toDegrees(body.GetAngle())},
                          {"mass", body.GetMass()},
                          {"awake", body.IsAwake()}});
    }
    Json contacts = Json::array();
    for (const auto& [a, b, step] : log.touches()) {
        contacts.push_back({{"body_a", scene[a.body].name},
                            {"fixture_a", a.index},
                            {"body_b", scene[b.body].name},
                            {"fixture_b", b.index},
                            {"step", step}});
    }
    printJson({{"steps", simulation.stepCount()}, {"bodies", std::move(bodies)}, {"contacts", std::move(contacts)}});
}

void printForPeople(const Scene& scene, const Simulation& simulation, const TouchLog& log) {
    std::size_t width = 4;
    for (const BodyId id : scene.bodies().ids()) width = std::max(width, countCharacters(scene[id].name));
    fmt::print("After step {}:\n{:{}} {:>11} {:>11} {:>11} {:>11}\n", simulation.stepCount(), "body", width, "x (m)",
               "y (m)", "angle (°)", "mass (kg)");
    for (const BuiltBody& built : simulation.built().bodies) {
        const b2Body& body = *built.body;
        const bool asleep = body.GetType() != b2_staticBody && !body.IsAwake();
        fmt::print("{:{}} {:11.4f} {:11.4f} {:11.2f} {:11.4f}{}\n", scene[built.definition->id].name, width,
                   body.GetPosition().x, body.GetPosition().y, toDegrees(body.GetAngle()), body.GetMass(),
                   asleep ? "  asleep" : "");
    }
    fmt::print("\n{}\n", log.touches().empty() ? "Nothing touched." : "First touches:");
    for (const auto& [a, b, step] : log.touches())
        fmt::print("step {}: {} and {}\n", step, pathOf(scene, a), pathOf(scene, b));
}

/// Stops early at a body that runs away, and returns it.
std::optional<BodyId> takeSteps(Simulation& simulation, int steps) {
    const TerminalProgress shown("Simulating");
    while (simulation.stepCount() < steps) {
        simulation.step();
        if (const auto body = simulation.findRunaway()) return body;
        shown.progress().report(static_cast<std::size_t>(simulation.stepCount()), static_cast<std::size_t>(steps));
    }
    return std::nullopt;
}

}  // namespace

Status simulate(const Options& options) {
    const Input input(options.file);
    if (!requireSound(input)) return Status::BadInput;
    const Scene& scene = input.scene();

    Simulation simulation(*input.compiled->blueprint(scene));
    TouchLog log(simulation);
    if (const auto body = takeSteps(simulation, options.steps)) {
        Problems problems{{ProblemCode::OutOfRange, runawayMessage(scene, *body, simulation.stepCount()), *body}};
        input.file.locate(problems);
        printProblems(problems);
        return Status::BadInput;
    }
    (options.json ? printAsJson : printForPeople)(scene, simulation, log);
    return Status::Success;
}

}  // namespace b2scene::cli
