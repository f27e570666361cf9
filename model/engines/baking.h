#pragma once

#include "model/engines/baked_level.h"

namespace b2scene::engines {

enum class BakeTarget { Json, C, Lua };

/// Both are in the order of BakeTarget.
constexpr std::array<std::string_view, 3> kBakeTargetKeys{"json", "c", "lua"};
constexpr std::array<std::string_view, 3> kBakedExtensions{".json", ".h", ".lua"};

/// What that engine's runtime reads.
BakeTarget bakeTargetFor(Engine engine);
/// Whose rules a level must meet. JSON serves any, so there it is the project's.
Engine engineFor(BakeTarget target, Engine ofProject);

/// The text of a baked file. C data is named after `stem`, as in baked_level1. Throws edit::Refusal.
std::string bake(BakedLevel& level, BakeTarget target, const std::string& stem, const Progress& progress = {});

/// The three targets of that.
std::string bakeJson(BakedLevel& level, const Progress& progress);
std::string bakeC(BakedLevel& level, const std::string& stem, const Progress& progress);
std::string bakeLua(BakedLevel& level, const Progress& progress);

/// A scene and its errors under the rules of an engine, which need not be its project's.
class SceneForEngine {
public:
    /// The two outlast this.
    SceneForEngine(const Scene& scene, const CompiledScene& compiled, Engine engine);
    SceneForEngine(const SceneForEngine&) = delete;
    SceneForEngine& operator=(const SceneForEngine&) = delete;

    const Scene& scene() const { return *scene_; }
    const CompiledScene& compiled() const { return *compiled_; }

private:
    std::optional<Scene> ownScene_;
    std::optional<CompiledScene> ownCompiled_;
    const Scene* scene_;
    const CompiledScene* compiled_;
};

}  // namespace b2scene::engines
