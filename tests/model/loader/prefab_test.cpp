#include <gmock/gmock.h>

#include "tests/model/loader/loading.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

LoadError errorOfLoading(const std::function<void()>& load) {
    try {
        load();
    } catch (const LoadError& error) {
        return error;
    }
    throw std::logic_error("It loaded.");
}

TEST(Prefab, ListsEachProblemWithItsPlace) {
    const LoadError error = errorOfLoading([] {
        Prefab::loadFromMemory(R"(b2scene: 1
bodies:
  - {name: bow, fixtures: [{polygon: {points: [[0, 0], [1, 1], [1, 0], [0, 1]]}}]}
joints:
  - {type: weld, body_a: bow, body_b: bow}
)",
                               "levels/one.yaml");
    });
    ASSERT_EQ(error.problems().size(), 2U);
    EXPECT_EQ(error.problems()[0].code, "bad_shape");
    EXPECT_EQ(error.problems()[1].line, 5);
    EXPECT_THAT(error.what(), testing::ContainsRegex("^levels/one.yaml:3:29: error: .*\nlevels/one.yaml:5:"));
}

TEST(Prefab, WhatIsNoSceneIsALoadErrorToo) {
    const ScratchFolder folder;
    for (const auto& path : {folder / "missing.yaml", folder.path(), folder.write("empty.yaml", ""),
                             folder / std::string(5000, 'x'), folder.write("a.yaml", "b2scene: 1\ncollision: .")})
        EXPECT_EQ(errorOfLoading([&] { Level::load(path); }).problems().size(), 1U);
    EXPECT_EQ(errorOfLoading([] { Level::loadFromMemory("b2scene: 99"); }).problems()[0].code, "newer_format");
}

TEST(Prefab, FromMemoryTakesItsSharedMatrixFromTheGamesArchiveOrElseTheDisk) {
    const std::string matrix = "b2scene: 1\ncollision: {categories: [{name: Hero, bit: 5}]}";
    const std::string scene =
        "b2scene: 1\ncollision: ../matrix.yaml\nbodies: [{name: a, fixtures: [{circle: {radius: 1}, category: Hero}]}]";
    const FileReader archive = [&](const std::filesystem::path& path) {
        return path == "data/matrix.yaml" ? std::optional(matrix) : std::nullopt;
    };
    const auto bitsOf = [](const Level& level) { return level.fixture("a/0").at(0)->GetFilterData().categoryBits; };
    EXPECT_EQ(bitsOf(Level::loadFromMemory(scene, "data/levels/one.yaml", archive)), 32);
    EXPECT_THAT(errorOfLoading([&] { Prefab::loadFromMemory(scene, "other/levels/one.yaml", archive); }).what(),
                testing::HasSubstr("no file 'other/matrix.yaml'"));

    const ScratchFolder folder;
    folder.write("matrix.yaml", matrix);
    EXPECT_EQ(bitsOf(Level::loadFromMemory(scene, folder.write("levels/one.yaml", ""))), 32);
}

TEST(Prefab, TheHostsLocaleChangesNothing) {
    struct German : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
        char do_thousands_sep() const override { return '.'; }
        std::string do_grouping() const override { return "\3"; }
    };
    const std::locale before = std::locale::global(std::locale(std::locale::classic(), new German));
    const Level level(prefabFrom("bodies: [{name: a, position: [0.125, 1234.5], properties: {n: 1.500}}]"));
    const LoadError error =
        errorOfLoading([] { prefabFrom(std::string(1200, '\n') + "bodies: [{linear_damping: -0.5}]"); });
    std::locale::global(before);

    EXPECT_EQ(level.body("a")->GetPosition(), b2Vec2(0.125F, 1234.5F));
    EXPECT_EQ(level.stage().info(level.body("a")).property<double>("n"), 1.5);
    EXPECT_THAT(error.what(), testing::HasSubstr(":1202:"));
}

TEST(Prefab, GivesItsSettingsToALevelButNotToAWorldThatItIsSpawnedInto) {
    const Prefab moon = prefabFrom(R"(name: Moon
description: Low gravity.
follow: lander
pixels_per_meter: 32
world: {gravity: [0, -1.5], hertz: 120, velocity_iterations: 5, position_iterations: 2, allow_sleep: false}
bodies: [{name: lander, type: dynamic, fixtures: [{circle: {radius: 1}}]}])");
    EXPECT_EQ(std::tuple(moon.info().name(), moon.description(), moon.followedBody(), moon.pixelsPerMeter()),
              std::tuple("Moon", "Low gravity.", "lander", 32));
    EXPECT_EQ(std::tuple(moon.timeStep(), moon.velocityIterations(), moon.positionIterations()),
              std::tuple(1 / 120.0F, 5, 2));
    Level level(moon);
    stepFor(level, 120);
    EXPECT_NEAR(level.body("lander")->GetLinearVelocity().y, -1.5, 1e-4);
    EXPECT_FALSE(level.world().GetAllowSleeping());

    b2World earth({0, -10});
    Stage(earth).spawn(moon);
    EXPECT_EQ(earth.GetGravity().y, -10);
}

TEST(ItemInfo, EachPropertyKeepsItsType) {
    const ItemInfo info = prefabFrom(R"(properties:
  {lives: 3, huge: 5000000000, speed: 1.0, boss: true, door: "010", aim: [1, -2], tint: {color: "#ff8800"}})")
                              .info();
    EXPECT_THAT(info.propertyNames(), testing::ElementsAre("lives", "huge", "speed", "boss", "door", "aim", "tint"));
    EXPECT_EQ(info.property<int>("lives"), 3);
    EXPECT_EQ(info.property<float>("lives"), 3);
    EXPECT_EQ(info.property<std::int64_t>("huge"), 5'000'000'000);
    EXPECT_EQ(info.property<double>("speed"), 1);
    EXPECT_EQ(info.property<bool>("boss"), true);
    EXPECT_EQ(info.property<std::string>("door"), "010");
    EXPECT_EQ(info.property<b2Vec2>("aim"), b2Vec2(1, -2));
    EXPECT_EQ(info.property<Rgba>("tint").value().green, 0x88);

    for (const char* name : {"huge", "speed", "boss", "door", "none"}) EXPECT_FALSE(info.property<int>(name)) << name;
    EXPECT_FALSE(info.property<bool>("lives"));
    EXPECT_FALSE(ItemInfo().property<int>("lives"));
}

}  // namespace
}  // namespace b2scene::test
