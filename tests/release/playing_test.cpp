// What format 2 adds: paths, rules and tests, and the warnings that foresee a run.
#include <b2scene/level.h>

#include "workspace.h"

namespace {

using Playing = Workspace;

TEST_F(Playing, PathsActInTheLoaderAndRulesDoNot) {
    auto level = b2scene::Level::load("scenes/playing.yaml");
    for (int step = 0; step < 180; ++step) level.step();
    EXPECT_LT(b2Distance(level.body("shuttle")->GetPosition(), {2, 10}), 1e-3);
    EXPECT_LT(b2Distance(level.body("wheel")->GetPosition(), {3, 22}), 1e-3);
    EXPECT_LT(b2Distance(level.body("riser")->GetPosition(), {0, 31}), 1e-3);
    EXPECT_TRUE(level.body("coin")->IsEnabled());
    EXPECT_TRUE(level.stage().setPathPaused(level.body("shuttle"), true));
}

TEST_F(Playing, SurfacesAreSetAtRunTime) {
    auto level = b2scene::Level::load("scenes/playing.yaml");
    b2scene::Stage& stage = level.stage();
    b2Fixture* floor = level.fixture("floor/0").at(0);
    stage.setOneWay(floor, true);
    stage.setSurfaceSpeed(floor, 2);
    EXPECT_TRUE(stage.isOneWay(floor));
    EXPECT_EQ(stage.surfaceSpeed(floor), 2);
    level.step();
    EXPECT_TRUE(stage.dropThrough(level.body("hero")));
}

TEST_F(Playing, RulesActInSimulateUnlessTheyAreLeftOut) {
    const auto coinAfter = [](const std::string& flags) {
        return json("simulate scenes/playing.yaml --steps 2" + flags).at("bodies").at(2);
    };
    EXPECT_EQ(coinAfter("").at("removed"), true);
    EXPECT_EQ(coinAfter("").at("enabled"), false);
    EXPECT_EQ(coinAfter(" --no-rules").at("removed"), false);
}

TEST_F(Playing, TestsPassBeforeAndAfterFmtAndAFailureHasItsLine) {
    EXPECT_EQ(json("test scenes/playing.yaml").at("tests").size(), 3U);
    ASSERT_EQ(cli("fmt scenes/playing.yaml").status, 0);
    EXPECT_EQ(cli("test scenes/playing.yaml --junit report.xml").status, 0);
    EXPECT_NE(read("report.xml").find("<testcase"), std::string::npos);

    write("lost.yaml",
          "b2scene: 2\nbodies: [{name: a}]\ntests:\n- name: far\n  steps: 1\n  expect: [{body: a, inside: [[1, 1], [2, "
          "2]]}]");
    const nlohmann::json test = json("test lost.yaml", 1).at("tests").at(0);
    EXPECT_EQ(test.at("file"), "lost.yaml");
    EXPECT_EQ(test.at("name"), "far");
    EXPECT_EQ(test.at("passed"), false);
    EXPECT_EQ(test.at("failures").at(0).at("line"), 6);
    EXPECT_TRUE(test.at("failures").at(0).at("message").is_string());
}

TEST_F(Playing, TheCodesOfTheWarningsThatForeseeARunCanBeIgnored) {
    write("quiet.yaml",
          "b2scene: 1\nbodies: [{ignore_warnings: [anchors_apart, outside_limit, overlap_at_start, stacked_copies, "
          "mass_ratio, "
          "pixel_units, one_sided_mask, tile_seam, tunnelling, inside_out_loop, slow_bounce, never_acts]}]");
    EXPECT_EQ(json("check quiet.yaml").at("problems"), nlohmann::json::array());
}

}  // namespace
