// What format 2 adds: materials, and the folders of a project.
#include <b2scene/level.h>

#include "workspace.h"

namespace {

using Materials = Workspace;

/// Density, friction, restitution and its threshold.
std::vector<float> substanceIn(const b2scene::Level& level, const char* path) {
    const b2Fixture& piece = *level.fixture(path).at(0);
    return {piece.GetDensity(), piece.GetFriction(), piece.GetRestitution(), piece.GetRestitutionThreshold()};
}

TEST_F(Materials, GiveAFixtureTheValuesThatItDoesNotSetItself) {
    const auto level = b2scene::Level::load("scenes/materials.yaml");
    EXPECT_EQ(substanceIn(level, "ball/0"), (std::vector<float>{3, 0.9F, 0.8F, 0.5F}));
    EXPECT_EQ(substanceIn(level, "ball/1"), (std::vector<float>{3, 0.2F, 0, 0.5F})) << "its own defaults win too";
    EXPECT_FLOAT_EQ(level.body("ball")->GetMass(), 2 * 3 * b2_pi);
}

TEST_F(Materials, AreToldByTheirPresentName) {
    const auto level = b2scene::Level::load("scenes/materials.yaml");
    EXPECT_EQ(level.stage().info(level.fixture("ball/0").at(0)).material(), "Rubber");
    EXPECT_EQ(level.stage().info(level.fixture("ball/1").at(0)).material(), "Rubber") << "the file says Gum";
}

TEST_F(Materials, HaveAnEmptyNameWhereThereIsNone) {
    const auto level = b2scene::Level::loadFromMemory(
        "{b2scene: 2, collision: {materials: [{name: Ice}]}, bodies: [{name: rock, fixtures: [{circle: {radius: "
        "1}}]}]}");
    EXPECT_EQ(level.stage().info(level.fixture("rock/0").at(0)).material(), "");
    EXPECT_EQ(level.stage().info(level.body("rock")).material(), "");
    EXPECT_EQ(b2scene::ItemInfo().material(), "");
}

using Projects = Workspace;

TEST_F(Projects, CheckWarnsOfALevelOutsideTheFoldersOfItsMatrix) {
    std::filesystem::create_directory("beside");
    write("beside/level.yaml", "b2scene: 1\ncollision: ../scenes/materials.yaml\n");
    const nlohmann::json problems = json("check beside/level.yaml").at("problems");
    ASSERT_EQ(problems.size(), 1U) << problems;
    EXPECT_EQ(problems[0].at("code"), "outside_project");
    EXPECT_EQ(problems[0].at("severity"), "warning");

    std::filesystem::copy("beside/level.yaml", "faults/level.yaml");
    EXPECT_EQ(json("check faults/level.yaml").at("problems"), nlohmann::json::array()) << "'folders' lists this one";
}

}  // namespace
