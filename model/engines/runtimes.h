#pragma once

#include <string_view>
#include <vector>

#include "model/scene/engine.h"

// The files of resources/runtimes, which the build puts into the program.
namespace b2scene::engines {

inline constexpr std::array<Engine, 3> kRuntimeEngines{Engine::Box2D3, Engine::Planck, Engine::Love};

struct SourceFile {
    std::string_view name;
    std::string_view text;
};

/// What a game adds to its own source.
std::vector<SourceFile> runtimeOf(Engine engine);
/// What `simulate --engine` runs, apart from the level.
std::vector<SourceFile> runnerOf(Engine engine);

/// A JSON Schema of a baked level.
std::string_view bakedSchema();

}  // namespace b2scene::engines
