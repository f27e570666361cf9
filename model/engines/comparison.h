#pragma once

#include "model/engines/engine_run.h"

namespace b2scene::engines {

/// How far a body may be from its place in the other run.
constexpr double kPartingDistance = 0.05;  // m
constexpr double kPartingTurn = 5;         // degrees

struct Parting {
    int step = 0;
    std::vector<BodyId> bodies;  // all that part in that step
};

/// An engine's run beside Box2D 2.4's, both without keys and rules, as a game that only loads the level has it.
struct Comparison {
    Engine engine = Engine::Box2D24;
    EngineRun run;
    std::optional<Parting> parting;

    int steps() const { return static_cast<int>(run.trace.size()) - 1; }
};

/// Over ten seconds, or fewer in a scene that is large. Throws as runInEngine does.
Comparison compareWithEngine(const Scene& scene, const CompiledScene& compiled,
                             const std::filesystem::path& sceneFolder, const Progress& progress = {});

/// One sentence, with the names of the first bodies that part.
std::string describeComparison(const Scene& scene, const Comparison& comparison);

}  // namespace b2scene::engines
