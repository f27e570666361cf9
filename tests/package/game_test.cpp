#include <gmock/gmock.h>

#include "model/scene/scene_edit.h"
#include "model/yaml/scene_writer.h"
#include "tests/package/game_project.h"
#include "tests/support/matrices.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kSampleGameOutput = R"(High jump: 11 gold, 1 left, 2 crates, the hero stands on the ledge
Short jump: 2 gold, 1 left, 1 crates, the hero stands on the floor
)";

std::string replaced(std::string text, const std::string& old, const std::string& with) {
    return text.replace(text.find(old), old.size(), with);
}

TEST(SampleGame, BuildsAgainstTheInstalledPackageAndCountsItsCoins) {
    const GameProject game;
    game.copyFrom("tests/game");
    game.configure();
    game.build();
    EXPECT_EQ(game.run("game").out, kSampleGameOutput);

    game.write("levels/level2.yaml", replaced(game.read("levels/level2.yaml"), "category: Hero", "category: Heor"));
    const Outcome broken = game.run("game");
    EXPECT_EQ(broken.status, 1);
    EXPECT_THAT(broken.err, testing::ContainsRegex("levels/level2.yaml:[0-9]+:9: error: .*'Heor'"));
}

/// Gives the URL of a new repository of the sources as they are, committed or not.
std::string commitSources(const ScratchFolder& folder) {
    const std::string repository = (folder / "b2scene.git").string();
    const std::string script = R"(unset GIT_INDEX_FILE; export GIT_DIR=$0 GIT_WORK_TREE=$1 GIT_CONFIG_GLOBAL=/dev/null
        cd "$1" && git init --initial-branch=main && git add CMakeLists.txt app model resources &&
        git -c user.name=test -c user.email= commit --message=Sources)";
    const Outcome committed = folder.run({"sh", "-c", script, repository, sourcePath("").string()});
    EXPECT_EQ(committed.status, 0) << committed.err;
    return "file://" + repository;
}

TEST(SampleGame, BuildsWithTheLoaderFetchedFromGitAndNoOtherLibraries) {
    const GameProject game;
    game.copyFrom("tests/game");
    game.write("CMakeLists.txt",
               replaced(game.read("CMakeLists.txt"), "find_package(b2scene REQUIRED)",
                        concat("include(FetchContent)\nFetchContent_Declare(b2scene GIT_REPOSITORY \"",
                               commitSources(game.folder()), "\" GIT_TAG main)\nFetchContent_MakeAvailable(b2scene)")));
    game.configure({"-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_UNITY_BUILD_BATCH_SIZE=0", concat("-DB2SCENE_CLI=", B2SCENE_CLI),
                    "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON",
                    "-DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON"});
    game.build();
    EXPECT_EQ(game.run("game").out, kSampleGameOutput);
}

class FilterHeaderRule : public testing::TestWithParam<std::string> {};

TEST_P(FilterHeaderRule, ExportsWhenTheSceneOrItsMatrixChangesAndRecompilesOnlyForANewHeader) {
    const GameProject game;
    game.copyFrom("tests/game");
    game.write("main.cpp", "#include \"collision.h\"\nint main() {}\n");
    game.configure({"-G" + GetParam()});
    const auto changeAndBuild = [&](const std::string& file, const std::string& old, const std::string& with) {
        game.write(file, replaced(game.read(file), old, with));
        return game.build();
    };
    const auto exports = HasSubstr("Exporting collision.h");
    const auto compiles = HasSubstr("main.cpp.o");

    EXPECT_THAT(game.build(), testing::AllOf(exports, compiles));
    EXPECT_THAT(game.build(), testing::AllOf(Not(exports), Not(compiles)));
    EXPECT_THAT(changeAndBuild("levels/level2.yaml", "Short", "Low"), Not(exports));
    EXPECT_THAT(changeAndBuild("levels/level1.yaml", "High", "Long"), testing::AllOf(exports, Not(compiles)));
    EXPECT_THAT(game.build(), Not(exports));
    EXPECT_THAT(changeAndBuild("levels/matrix.yaml", "  pairs:", "    - {name: Spike}\n  pairs:"),
                testing::AllOf(exports, compiles));
    EXPECT_THAT(game.read("build/collision.h"), HasSubstr("Spike"));

    std::filesystem::remove(game.folder() / "my game/build/collision.h");
    EXPECT_THAT(game.build(), exports);

    game.write("levels/other.yaml", game.read("levels/matrix.yaml"));
    changeAndBuild("levels/level1.yaml", "matrix.yaml", "other.yaml");
    changeAndBuild("levels/other.yaml", "Spike", "Lava");
    EXPECT_THAT(game.read("build/collision.h"), HasSubstr("Lava"));
}

INSTANTIATE_TEST_SUITE_P(Generators, FilterHeaderRule, testing::Values("Ninja", "Unix Makefiles"));

TEST(BakedLevelRule, BakesAgainWhenAPrefabChanges) {
    const GameProject game;
    game.copyFrom("scenes/platformer");
    game.write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.21)
project(data LANGUAGES NONE)
find_package(b2scene REQUIRED COMPONENTS cli)
add_custom_target(levels ALL)
b2scene_add_baked_level(levels SCENE level1.yaml OUTPUT levels/one.lua))");
    game.configure({"-DCMAKE_DISABLE_FIND_PACKAGE_box2d=ON"});
    EXPECT_THAT(game.build(), HasSubstr("Baking one.lua"));
    EXPECT_THAT(game.build(), Not(HasSubstr("Baking")));
    game.write("crate.yaml", replaced(game.read("crate.yaml"), "hit_points", "toughness"));
    game.build();
    EXPECT_THAT(game.read("build/levels/one.lua"), HasSubstr("toughness"));
}

TEST(GameWithoutTheLoader, CompilesNothingOfIt) {
    const GameProject game;
    game.copyFrom("scenes/platformer");
    game.write("CMakeLists.txt", concat(R"(cmake_minimum_required(VERSION 3.21)
project(other LANGUAGES CXX)
add_subdirectory(")",
                                        sourcePath("").string(), R"(" b2scene)
add_custom_target(levels ALL)
b2scene_add_baked_level(levels SCENE level1.yaml OUTPUT level1.h))"));
    for (const char* option : {"-DB2SCENE_BUILD_LOADER=ON", "-DB2SCENE_BUILD_LOADER=OFF"}) {
        game.configure({option, concat("-DB2SCENE_CLI=", B2SCENE_CLI)});
        EXPECT_THAT(game.build(), Not(HasSubstr("Building")));
        EXPECT_THAT(game.read("build/level1.h"), HasSubstr("b2sLevel baked_level1"));
    }
}

class SeparateCli : public testing::TestWithParam<std::string> {};

/// Both builds are real. Compiling the program would take minutes, so a launcher serves the one that is built already,
/// as a warm cache would.
TEST_P(SeparateCli, IsBuiltWithTheGamesToolsAndAgainOnceItsSourceChanges) {
    const GameProject game;
    game.copyFrom("scenes/platformer");
    const std::filesystem::path sources = game.folder() / "my game/b2scene";
    create_directory(sources);
    for (const char* part : {"CMakeLists.txt", "app", "model", "resources"})
        copy(sourcePath(part), sources / part, std::filesystem::copy_options::recursive);
    game.write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.21)
project(other LANGUAGES C)
add_subdirectory(b2scene)
add_custom_target(levels ALL)
b2scene_add_baked_level(levels SCENE level1.yaml OUTPUT level1.h))");
    const auto launcher = game.folder().write("cache", concat(R"(#!/bin/sh
case $PWD in */CMakeFiles/*) exec "$@" ;; esac # CMake's own probes
while [ "$1" != -o ]; do shift; done
case $2 in *.o) : >"$2"; : >"$2.d" ;; *) cp ")",
                                                              B2SCENE_CLI, R"(" "$2" ;; esac)"));
    permissions(launcher, std::filesystem::perms::owner_all);
    game.configure({"-G" + GetParam(), "-DB2SCENE_BUILD_LOADER=OFF",
                    "-DCMAKE_CXX_COMPILER_LAUNCHER=" + launcher.string(),
                    "-DB2SCENE_CLI_OPTIONS=-DCMAKE_UNITY_BUILD=OFF;-DB2SCENE_INSTALL=OFF;-DCMAKE_CXX_LINKER_LAUNCHER=" +
                        launcher.string()});
    const auto bakes = HasSubstr("Baking level1.h");

    EXPECT_THAT(game.build(), bakes);
    EXPECT_THAT(game.read("build/level1.h"), HasSubstr("b2sLevel baked_level1"));
    EXPECT_THAT(game.read("build/b2scene/separate_cli/CMakeCache.txt"),
                HasSubstr("CMAKE_PREFIX_PATH:STRING=" + (game.folder() / "installed").string()));
    EXPECT_THAT(game.build(), Not(bakes));
    game.write("b2scene/app/cli/main.cpp", game.read("b2scene/app/cli/main.cpp") + "\n");
    EXPECT_THAT(game.build(), bakes);
}

INSTANTIATE_TEST_SUITE_P(Generators, SeparateCli, testing::Values("Ninja", "Unix Makefiles"));

/// For each pair, a loaded fixture meets one that the game sets up by the header. The loader is in a shared library.
TEST(WideLevel, AndTheGamesOwnFixturesGiveTheMatrixsVerdictsInOneWorld) {
    constexpr int kCategories = 30;
    Scene level;
    level.collision = patternedMatrix(kCategories);
    for (int a = 0; a < kCategories; ++a) {
        for (int b = 0; b < kCategories; ++b) {
            level.add(Body{.name = concat(a, " ", b),
                           .position = {5.0 * a, 5.0 * b},
                           .fixtures = {{.shape = Circle{}, .category = Names{concat("Kind", a)}}}});
        }
    }
    const GameProject game;
    game.write("level.yaml", writeScene(level));
    game.write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.21)
project(wide LANGUAGES CXX)
find_package(b2scene REQUIRED)
add_library(engine SHARED engine.cpp)
target_link_libraries(engine PUBLIC b2scene::loader)
add_executable(game main.cpp)
set_target_properties(game PROPERTIES CXX_VISIBILITY_PRESET hidden)
target_link_libraries(game PRIVATE engine)
b2scene_add_filter_header(game SCENE level.yaml OUTPUT generated/filters.h NAMESPACE rules))");
    game.write("engine.cpp", R"(#include <b2scene/level.h>
b2scene::Level loadLevel() { return b2scene::Level::load("level.yaml"); })");
    game.write("main.cpp", R"(#include <b2scene/level.h>
#include <cstdio>
#include "filters.h"
b2scene::Level loadLevel();
int main() {
    b2FixtureDef def;
    rules::SetupFilter(&def, rules::FixtureType::Kind29);  // takes the first handle before the loader can
    b2scene::Level level = loadLevel();
    b2CircleShape circle;
    circle.m_radius = 0.5f;
    def.shape = &circle;
    for (rules::FixtureType a : rules::kFixtureTypes) {
        std::printf("%s\t", rules::NameOf(a));
        for (rules::FixtureType b : rules::kFixtureTypes) {
            b2Body* loaded = level.body(std::to_string(int(a)) + " " + std::to_string(int(b)));
            if (!rules::FixtureIsOfType(loaded->GetFixtureList(), a)) return 1;
            b2BodyDef body;
            body.type = b2_dynamicBody;
            body.position = loaded->GetPosition();
            rules::SetupFilter(&def, b);
            b2Body* own = level.world().CreateBody(&body);
            own->CreateFixture(&def);
            level.step();
            std::printf("%d", own->GetContactList() != nullptr);
            level.stage().destroy(own);
        }
        std::printf("\n");
    }
})");
    game.configure();
    game.build();
    EXPECT_EQ(game.run("game").out, verdictsOf(Matrix(level.collision)));
}

}  // namespace

}  // namespace b2scene::test
