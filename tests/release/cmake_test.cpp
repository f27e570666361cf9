// What release 2 adds to the CMake package, for games on other engines.
#include "release_2.h"

namespace {

class EngineGame : public Release2 {
protected:
    /// What these tests were configured with, so that the game finds the same package and tools.
    static std::string cached(const std::string& variable) {
        const std::string cache = read(WORK_DIR "/../CMakeCache.txt");
        const std::size_t start = cache.find('=', cache.find("\n" + variable + ":")) + 1;
        return cache.substr(start, cache.find('\n', start) - start);
    }

    static void build(std::string options) {
        std::filesystem::copy(SOURCE_DIR "/engine_game", ".");
        for (const char* variable : {"CMAKE_GENERATOR", "CMAKE_CXX_COMPILER", "b2scene_DIR"})
            options.append(" '-D").append(variable).append("=").append(cached(variable)).append("'");
        const Outcome configured = run(cached("CMAKE_COMMAND"), "-S . -B build " + options);
        ASSERT_EQ(configured.status, 0) << configured.out << configured.err;
        buildAgain();
    }

    static void buildAgain() {
        const Outcome built = run(cached("CMAKE_COMMAND"), "--build build");
        ASSERT_EQ(built.status, 0) << built.out << built.err;
    }
};

TEST_F(EngineGame, GetsTheRuntimeAndLevelsThatFollowTheirScenes) {
    build("");
    expectText("build/compiled", "b2scene.c");
    expectNames("build/b2scene.h", "b2sSpawn");
    expectNames("build/level1.h", "baked_level1");
    expectNames("build/level1.lua", "return b2scene_baked");
    for (const char* file : {"build/level1.json", "build/level1.data"})
        expectHolds(nlohmann::json::parse(read(file)), R"({"b2scene_baked": 1, "bodies": [{"name": "ball"}]})");

    write("scenes/engine_planck.yaml", "b2scene: 1\nname: changed\n");
    buildAgain();
    expectText("build/level1.json", "changed");
}

TEST_F(EngineGame, CanNameItsOwnCommandLine) {
    write("own-cli", "#!/bin/sh\necho \"$1\" >>'" WORK_DIR "/calls'\nexec '" CLI "' \"$@\"\n");
    std::filesystem::permissions("own-cli", std::filesystem::perms::owner_all);
    build("'-DB2SCENE_CLI=" WORK_DIR "/own-cli'");
    expectNames("calls", "bake runtime");
}

}  // namespace
