#include <gmock/gmock.h>

#include "model/base/files.h"
#include "tests/package/game_project.h"
#include "tests/support/scenes.h"

// Games whose parts were not built together: plugins, old headers, and another Box2D.
namespace b2scene::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view kPluginProject = R"(cmake_minimum_required(VERSION 3.21)
project(modules LANGUAGES CXX)
find_package(b2scene REQUIRED)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)  # as in a DLL, nothing is shared and unloading works
add_executable(game main.cpp)
target_link_libraries(game PRIVATE b2scene::loader ${CMAKE_DL_LIBS})
add_library(plugin MODULE plugin.cpp)
target_link_libraries(plugin PRIVATE box2d::box2d)
b2scene_add_filter_header(plugin SCENE level.yaml OUTPUT collision.h))";

constexpr std::string_view kPluginSource = R"(#include "collision.h"
using collision::FixtureType;
extern "C" __attribute__((visibility("default"))) void makeHero(b2FixtureDef* def) { SetupFilter(def, FixtureType::Hero); }
extern "C" __attribute__((visibility("default"))) bool isGround(b2Fixture* fixture) {
    return FixtureIsOfType(fixture, FixtureType::Ground) && !FixtureIsOfType(fixture, FixtureType::Hero);
})";

/// Follows the words of the file `script`.
constexpr std::string_view kHostSource = R"(#include <b2scene/level.h>
#include <dlfcn.h>
#include <fstream>
#include <iostream>
int main() {
    std::ifstream script("script");
    std::optional<b2scene::Level> level;
    void* plugin = nullptr;
    b2CircleShape ball;
    ball.m_radius = 0.5f;
    b2FixtureDef hero;
    hero.shape = &ball;
    hero.density = 1;
    for (std::string word; script >> word;) {
        if (word == "open") {
            plugin = dlopen("build/libplugin.so", RTLD_NOW | RTLD_LOCAL);
            reinterpret_cast<void (*)(b2FixtureDef*)>(dlsym(plugin, "makeHero"))(&hero);
        } else if (word == "close") {
            dlclose(plugin);
        } else if (word == "ask") {
            const auto isGround = reinterpret_cast<bool (*)(b2Fixture*)>(dlsym(plugin, "isGround"));
            std::cout << isGround(level->fixture("ground/0")[0]) << isGround(level->fixture("odd/0")[0]);
        } else if (word == "drop") {
            b2BodyDef def;
            def.type = b2_dynamicBody;
            def.position.Set(0, 2);
            b2Body* body = level->world().CreateBody(&def);
            body->CreateFixture(&hero);
            for (int step = 0; step < 120; ++step) level->step();
            std::cout << (body->GetPosition().y > 0 ? " lands" : " falls");
        } else try {
            level = b2scene::Level::load(word + ".yaml");
        } catch (const b2scene::LoadError& error) {
            std::cout << error.what();
        }
    }
})";

std::string levelWithHeroOn(int bit) {
    return concat("b2scene: 1\ncollision:\n  categories: [{name: Ground, bit: 20}, {name: Hero, bit: ", bit, R"(}]
  pairs: [[Ground, Hero]]
bodies:
  - {name: ground, fixtures: [{box: {size: [9, 1]}, category: Ground}]}
  - {name: odd, position: [50, 0], fixtures: [{box: {size: [1, 1]}, category: Ground, mask: all}]}
)");
}

TEST(Plugin, GivesTheMatrixsVerdictsWhicheverComesFirstAndIsRefusedWithAStaleHeader) {
    const GameProject game;
    game.write("CMakeLists.txt", std::string(kPluginProject));
    game.write("plugin.cpp", std::string(kPluginSource));
    game.write("main.cpp", std::string(kHostSource));
    game.write("level.yaml", levelWithHeroOn(21));
    game.write("moved.yaml", levelWithHeroOn(22));
    game.write("menu.yaml", "b2scene: 1\nbodies: [{fixtures: [{circle: {radius: 1}, category: 0x10000}]}]\n");
    game.configure();
    game.build();
    const auto play = [&game](const std::string& script) {
        game.write("script", script);
        return game.run("game");
    };
    for (const char* script : {"level open ask drop", "open level ask drop", "menu level open ask drop",
                               "open menu level ask close drop", "menu open close level open ask close drop"}) {
        const Outcome outcome = play(script);
        EXPECT_EQ(std::pair(outcome.status, outcome.out), std::pair(0, std::string("11 lands")))
            << script << outcome.err;
    }

    const auto namesTheCause =
        AllOf(HasSubstr("moved.yaml"), HasSubstr("'Hero'"), HasSubstr("Export the header again"));
    EXPECT_THAT(play("open moved").out, namesTheCause);
    const Outcome late = play("moved open drop");
    EXPECT_NE(late.status, 0);
    EXPECT_THAT(late.err, namesTheCause);

    game.write("release_1.hpp", readFile(sourcePath("tests/release/release_1.hpp")));
    game.write("plugin.cpp", R"(#include "release_1.hpp"
        extern "C" __attribute__((visibility("default"))) void makeHero(b2FixtureDef* def) {
            SetupFilter(def, release_1::FixtureType::Ship);
        })");
    game.build();
    const Outcome old = play("level open drop");
    EXPECT_NE(old.status, 0);
    EXPECT_THAT(old.err, HasSubstr("header of b2scene 1. Export its header again."));
}

constexpr std::string_view kLoadingSource = R"(#include <b2scene/level.h>
#include <iostream>
int main() {
    try {
        b2scene::Level::load("level.yaml");
        std::cout << "loaded";
    } catch (const b2scene::LoadError& error) {
        std::cout << error.problems().at(0).code << " " << error.what();
    }
})";

constexpr std::string_view kLoadingProject = R"(cmake_minimum_required(VERSION 3.21)
project(loading LANGUAGES CXX)
find_package(b2scene REQUIRED)
add_executable(game main.cpp)
target_link_libraries(game PRIVATE b2scene::loader)
)";

TEST(StaleHeader, RefusesALevelThatItWouldMisreadAndNoOther) {
    const std::string exported = R"(b2scene: 1
collision:
  categories: [{name: Default, bit: 0}, {name: Hero, bit: 1}, {name: Coin, bit: 2}]
  pairs: [[Default, Hero], [Hero, Coin]]
  presets: [{name: Ghost, category: Hero, mask: Default}]
  groups: [{name: Doll, index: -1}]
)";
    const GameProject game;
    game.write("exported.yaml", exported);
    game.write("CMakeLists.txt",
               concat(kLoadingProject, "b2scene_add_filter_header(game SCENE exported.yaml OUTPUT collision.h)"));
    game.write("main.cpp", concat("#include \"collision.h\"\n", kLoadingSource));
    game.configure();
    game.build();
    const auto load = [&game](const std::string& level) {
        game.write("level.yaml", level);
        return game.run("game").out;
    };
    const auto loadWith = [&](const std::string& old, const std::string& with) {
        return load(std::string(exported).replace(exported.find(old), old.size(), with));
    };
    const auto isRefusedFor = [](const char* cause) {
        return AllOf(testing::StartsWith("stale_header level.yaml:1:1: error: "), HasSubstr(cause));
    };

    EXPECT_THAT(loadWith("Coin, bit: 2", "Coin, bit: 5"), isRefusedFor("'Coin' has the category bits 0x0004 there"));
    EXPECT_THAT(loadWith("Coin, bit: 2", "Coin, bit: 40"), isRefusedFor("'Coin'"));
    EXPECT_THAT(loadWith("[Hero, Coin]", "[Hero, Hero]"), isRefusedFor("'Hero' has the mask"));
    EXPECT_THAT(loadWith("mask: Default", "mask: all"), isRefusedFor("'Ghost' has the mask"));
    EXPECT_THAT(loadWith("index: -1", "index: -2"), isRefusedFor("'Doll'"));
    EXPECT_THAT(load("b2scene: 1\ncollision: {categories: [{name: Hero, bit: 1}, {name: Spike, bit: 2}]}"),
                isRefusedFor("'Coin' there and 'Spike' here"));

    EXPECT_EQ(load(exported), "loaded");
    EXPECT_EQ(loadWith("name: Coin,", "name: Gem, formerly: [Coin],"), "loaded");
    EXPECT_EQ(loadWith("{name: Coin, bit: 2}", "{name: Decor, bit: 3}, {name: Coin, bit: 2}"), "loaded");
    EXPECT_EQ(load("b2scene: 1\ncollision: {categories: [{name: Coin, bit: 2}]}"), "loaded");
    EXPECT_EQ(
        load("b2scene: 1\ncollision: {categories: [{name: Default}, {name: Button}], pairs: [[Default, Default]]}"),
        "loaded");
}

TEST(OtherBox2D, WithUserSettingsOfAnotherLayoutIsRefusedWithTheCause) {
    const GameProject game;
    game.write("level.yaml", "b2scene: 1\nbodies: [{type: dynamic, fixtures: [{box: {size: [1, 1]}}]}]\n");
    game.write("CMakeLists.txt", concat(kLoadingProject,
                                        "target_compile_definitions(game PRIVATE B2_USER_SETTINGS)\n"
                                        "target_include_directories(game PRIVATE .)"));
    game.write("main.cpp", std::string(kLoadingSource));
    game.configure();
    const auto loadWith = [&game](int bodyPointers, int vertices) {
        game.write("b2_user_settings.h",
                   concat("#include <cstdlib>\n#define b2_lengthUnitsPerMeter 1.0f\n", "#define b2_maxPolygonVertices ",
                          vertices, "\nstruct b2BodyUserData { void* owners[", bodyPointers, R"(]{}; };
            struct b2FixtureUserData { void* owner{}; };
            struct b2JointUserData { void* owner{}; };
            inline void* b2Alloc(int size) { return std::malloc(size); }
            inline void b2Free(void* memory) { std::free(memory); }
            inline void b2Log(const char*, ...) {})"));
        game.build();
        return game.run("game").out;
    };
    EXPECT_THAT(loadWith(4, 12), AllOf(testing::StartsWith("other_box2d"),
                                       HasSubstr("B2_USER_SETTINGS: b2BodyUserData, b2_maxPolygonVertices.")));
    EXPECT_EQ(loadWith(1, 8), "loaded");
}

}  // namespace
}  // namespace b2scene::test
