#include <unordered_set>

#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "app/cli/terminal_progress.h"
#include "model/play/sandbox.h"
#include "model/scene/names.h"

namespace b2scene::cli {
namespace {

void printAsJson(const Scene& scene, const Sandbox& sandbox, std::span<const ContactEvent> touches) {
    const Simulation& simulation = sandbox.simulation();
    Json bodies = Json::array();
    for (const BuiltBody& built : simulation.built().bodies) {
        const b2Body& body = *built.body;
        bodies.push_back({{"name", scene[built.definition->id].name},
                          {"position", {body.GetPosition().x, body.GetPosition().y}},
                          {"angle", toDegrees(body.GetAngle())},
                          {"mass", body.GetMass()},
                          {"awake", body.IsAwake()},
                          {"enabled", body.IsEnabled()},
                          {"removed", sandbox.isRemoved(built.definition->id)}});
    }
    Json contacts = Json::array();
    for (const ContactEvent& touch : touches) {
        const auto [a, b] = touch.pair;
        contacts.push_back({{"body_a", scene[a.body].name},
                            {"fixture_a", a.index},
                            {"body_b", scene[b.body].name},
                            {"fixture_b", b.index},
                            {"step", touch.step}});
    }
    printJson({{"steps", simulation.stepCount()}, {"bodies", std::move(bodies)}, {"contacts", std::move(contacts)}});
}

const char* remarkOn(const Sandbox& sandbox, const BuiltBody& built) {
    if (sandbox.isRemoved(built.definition->id)) return "  removed";
    if (!built.body->IsEnabled()) return "  disabled";
    return built.body->GetType() != b2_staticBody && !built.body->IsAwake() ? "  asleep" : "";
}

void printForPeople(const Scene& scene, const Sandbox& sandbox, std::span<const ContactEvent> touches) {
    const Simulation& simulation = sandbox.simulation();
    std::size_t width = 4;
    for (const BodyId id : scene.bodies().ids()) width = std::max(width, countCharacters(scene[id].name));
    fmt::print("After step {}:\n{:{}} {:>11} {:>11} {:>11} {:>11}\n", simulation.stepCount(), "body", width, "x (m)",
               "y (m)", "angle (°)", "mass (kg)");
    for (const BuiltBody& built : simulation.built().bodies) {
        const b2Body& body = *built.body;

        fmt::print("{:{}} {:11.4f} {:11.4f} {:11.2f} {:11.4f}{}\n", scene[built.definition->id].name, width,
                   body.GetPosition().x, body.GetPosition().y, toDegrees(body.GetAngle()), body.GetMass(),
                   remarkOn(sandbox, built));
    }
    fmt::print("\n{}\n", touches.empty() ? "Nothing touched." : "First touches:");
    for (const ContactEvent& touch : touches)
        fmt::print("step {}: {} and {}\n", touch.step, pathOf(scene, touch.pair.a), pathOf(scene, touch.pair.b));
}

/// Lists the first touch of each pair of fixtures. Stops early at a body that runs away, and returns it.
std::optional<BodyId> takeSteps(Sandbox& sandbox, int steps, std::vector<ContactEvent>& touches) {
    const TerminalProgress shown("Simulating");
    const Simulation& simulation = sandbox.simulation();
    std::unordered_set<FixturePair, FixturePair::Hash> seen;
    while (simulation.stepCount() < steps) {
        sandbox.step();
        for (const ContactEvent& event : sandbox.events()) {
            if (event.phase == ContactPhase::Begin && seen.insert(event.pair).second) touches.push_back(event);
        }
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

    Sandbox sandbox(*input.compiled->blueprint(scene),
                    options.noRules ? Script() : scriptOf(scene, input.compiled->matrix()));
    const Simulation& simulation = sandbox.simulation();
    std::vector<ContactEvent> touches;
    if (const auto body = takeSteps(sandbox, options.steps, touches)) {
        Problems problems{{ProblemCode::OutOfRange, runawayMessage(scene, *body, simulation.stepCount()), *body}};
        input.file->locate(problems);
        printProblems(problems);
        return Status::BadInput;
    }
    (options.json ? printAsJson : printForPeople)(scene, sandbox, touches);
    return Status::Success;
}

}  // namespace b2scene::cli
