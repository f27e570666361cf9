// What format 2 adds: a project's engine and baked levels, and the commands for other engines.
#include "workspace.h"

namespace {

using Engines = Workspace;

TEST_F(Engines, BakeAndRuntimeWriteTheirFiles) {
    const nlohmann::json baked = json("bake scenes/engine_planck.yaml --target json -o level.json");
    EXPECT_EQ(baked.at("written"), true);
    EXPECT_EQ(baked.at("target"), "json");
    EXPECT_EQ(baked.at("sources").size(), 1U);
    const auto level = nlohmann::json::parse(read("level.json"));
    EXPECT_EQ(level.at("b2scene_baked"), 1);
    EXPECT_EQ(level.at("bodies").at(0).at("name"), "ball");
    EXPECT_EQ(json("export scenes/engine_planck.yaml --all").at("exports").size(), 1U);
    EXPECT_EQ(read("scenes/baked/engine_planck.json"), read("level.json"));
    EXPECT_NE(cli("bake scenes/engine_box2d_3.yaml -o level1.h --json").out.find("\"c\""), std::string::npos);
    EXPECT_NE(read("level1.h").find("b2sLevel baked_level1 ="), std::string::npos);
    EXPECT_EQ(json("bake scenes/engine_love.yaml").at("target"), "lua");
    EXPECT_EQ(json("runtime box2d-3 -o runtime").at("outputs").size(), 2U);
    EXPECT_EQ(json("schema --baked").at("properties").at("b2scene_baked").at("const"), 1);
}

TEST_F(Engines, TheirProblemsHaveCodes) {
    write("wide.yaml",
          "b2scene: 2\nworld: {sub_stepping: true}\ncollision: {engine: love, categories: [{name: A, bit: 16}]}");
    const nlohmann::json problems = json("check wide.yaml", 1).at("problems");
    ASSERT_EQ(problems.size(), 2U);
    EXPECT_EQ(problems.at(0).at("code"), "engine_differs");
    EXPECT_EQ(problems.at(1).at("code"), "not_in_engine");
}

}  // namespace
