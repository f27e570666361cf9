#include "tests/languages/engine_test.h"

#include <cstdlib>

#include "model/collision/spelling.h"
#include "tests/support/scenes.h"

namespace b2scene::test {

void EngineTest::SetUp() {
    if (GetParam() == Engine::Box2D3 && std::string_view(B2SCENE_BOX2D3_ROOT).empty())
        GTEST_SKIP() << "Left out: CMake was not given an installed Box2D 3.1 as B2SCENE_BOX2D3_ROOT.";
    setenv("NODE_PATH", B2SCENE_NODE_MODULES, 1);
    std::filesystem::create_directory_symlink(B2SCENE_NODE_MODULES, folder / "node_modules");
}

engines::EngineRun EngineTest::run(Scene scene, int steps) {
    scene.collision.engine = GetParam();
    blueprintOf(scene);
    return engines::runInEngine(scene, CompiledScene(scene), {.steps = steps, .patience = std::chrono::minutes(5)});
}

void EngineTest::cli(Names arguments) const {
    arguments.insert(arguments.begin(), B2SCENE_CLI);
    if (const Outcome outcome = folder.run(arguments); outcome.status != 0) throw std::runtime_error(outcome.err);
}

void EngineTest::take(const std::string& source, const std::string& name) const {
    std::filesystem::copy(sourcePath(source), folder / name, std::filesystem::copy_options::recursive);
}

Outcome EngineTest::runTypeScript(const std::string& file) const {
    const Outcome built = folder.run({"node_modules/.bin/tsc", "--strict", "--target", "es2020", "--module", "commonjs",
                                      "--resolveJsonModule", "--allowSyntheticDefaultImports", "--esModuleInterop",
                                      "--outDir", "out", file + ".ts"});
    return built.status != 0 ? Outcome{built.status, {}, built.out} : folder.run({"node", "out/" + file + ".js"});
}

Outcome EngineTest::runC(const std::string& file, Names command) const {
    command.insert(command.end(), {"-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wshadow", "-Werror", "-g",
                                   "-isystem", concat(B2SCENE_BOX2D3_ROOT, "/include")});
    command.insert(command.end(),
                   {file, "b2scene.c", "-x", "none", B2SCENE_BOX2D3_LIBRARY, "-pthread", "-lm", "-o", "game"});
    const Outcome built = folder.run(command);
    return built.status != 0 ? built : folder.run({"./game"});
}

std::string nameOfEngineTest(const testing::TestParamInfo<Engine>& info) {
    return spelling::pascalCase(std::string(keyOf(info.param)));
}

}  // namespace b2scene::test
