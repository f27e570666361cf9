#include "tests/support/scenes.h"

#include <stdexcept>

#include "model/expand/expanded_file.h"
#include "model/yaml/scene_reader.h"

namespace b2scene::test {

Scene sceneFrom(const std::string& yaml) {
    ReadResult result = readScene("b2scene: 1\n" + yaml);
    if (!result.scene) throw std::runtime_error(formatProblem(result.errors.front()));
    return std::move(*result.scene);
}

Scene sceneAt(const std::filesystem::path& file) {
    SceneFile opened = openSceneFile(file);
    if (!opened.content.scene) throw std::runtime_error(formatProblem(opened.content.errors.front()));
    return ExpandedFile(std::move(opened)).scene();
}

Blueprint blueprintOf(const Scene& scene) {
    const CompiledScene compiled(scene);
    if (!compiled.errors().empty()) throw std::runtime_error(compiled.errors().all().front().message);
    return *compiled.blueprint(scene);
}

BodyId bodyNamed(const Scene& scene, const std::string& name) {
    if (const auto id = scene.bodies().find(name)) return *id;
    throw std::runtime_error("no body named " + name);
}

JointId jointNamed(const Scene& scene, const std::string& name) {
    if (const auto id = scene.joints().find(name)) return *id;
    throw std::runtime_error("no joint named " + name);
}

Scene applied(Scene scene, const Change& change) {
    scene.apply(change);
    return scene;
}

Change toggleCell(const Scene& scene, edit::Cell cell) {
    const bool ticked = Matrix(scene.collision).collide(cell.first, cell.second);
    return edit::setCells(scene, std::array{cell}, ticked ? edit::Verdict::Pass : edit::Verdict::Collide);
}

std::filesystem::path sourcePath(const std::string& relative) {
    return std::filesystem::path(B2SCENE_SOURCE_DIR) / relative;
}

Played::Played(Scene scene, int steps) : scene_(std::move(scene)), simulation_(blueprintOf(scene_)) {
    run(steps);
}

void Played::run(int steps) {
    for (int i = 0; i < steps; ++i) simulation_.step();
}

}  // namespace b2scene::test
