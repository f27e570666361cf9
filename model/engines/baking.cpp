#include "model/engines/baking.h"

#include <nlohmann/json.hpp>

namespace b2scene::engines {

BakeTarget bakeTargetFor(Engine engine) {
    if (engine == Engine::Box2D3) return BakeTarget::C;
    return engine == Engine::Love ? BakeTarget::Lua : BakeTarget::Json;
}

Engine engineFor(BakeTarget target, Engine ofProject) {
    if (target == BakeTarget::Json) return ofProject;
    return target == BakeTarget::C ? Engine::Box2D3 : Engine::Love;
}

std::string bake(BakedLevel& level, BakeTarget target, const std::string& stem, const Progress& progress) {
    if (target == BakeTarget::C) return bakeC(level, stem, progress);
    return (target == BakeTarget::Lua ? bakeLua : bakeJson)(level, progress);
}

/// A line for each item, so that a change of one is a change of one line.
std::string bakeJson(BakedLevel& level, const Progress& progress) {
    std::string text = "{\n";
    const Tree head = level.head();
    for (const auto& entry : head.items()) text += concat("  \"", entry.key(), "\": ", entry.value().dump(), ",\n");
    const auto addList = [&](std::string_view key, std::size_t count, auto itemAt) {
        text += concat("  \"", key, "\": [");
        for (std::size_t index = 0; index < count; ++index)
            text += concat(index > 0 ? "," : "", "\n    ", itemAt(index).dump());
        text += count > 0 ? "\n  ]" : "]";
    };
    addList("bodies", level.bodyCount(), [&](std::size_t index) {
        progress.report(index, level.bodyCount());
        return level.body(index);
    });
    text += ",\n";
    addList("joints", level.jointCount(), [&level](std::size_t index) { return level.joint(index); });
    return text + "\n}\n";
}

SceneForEngine::SceneForEngine(const Scene& scene, const CompiledScene& compiled, Engine engine)
    : scene_(&scene), compiled_(&compiled) {
    if (scene.collision.engine == engine) return;
    ownScene_.emplace(scene).collision.engine = engine;
    scene_ = &*ownScene_;
    compiled_ = &ownCompiled_.emplace(*scene_);
}

}  // namespace b2scene::engines
