#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/cli/run_cli.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Check, ASoundScenePasses) {
    const ScratchFolder folder;
    folder.write("a.yaml", "b2scene: 1\n");
    const Outcome outcome = runCli(folder, {"check", "a.yaml"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(nlohmann::json::parse(runCli(folder, {"check", "a.yaml", "--json"}).out).dump(), R"({"problems":[]})");
}

TEST(Check, ListsTheProblemsOfEveryFileOnStandardError) {
    const ScratchFolder folder;
    folder.write("typo.yaml", "b2scene: 1\nbodys: []\n");
    folder.write("range.yaml", "b2scene: 1\nworld: {hertz: 0}\n");
    const Outcome outcome = runCli(folder, {"check", "typo.yaml", "absent.yaml", "range.yaml"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, AllOf(StartsWith("typo.yaml:2:1: error: Unknown key 'bodys'"),
                                   HasSubstr("\nabsent.yaml:1:1: error: Cannot read"),
                                   HasSubstr("\nrange.yaml:2:9: error: Scene: hertz must be at least 1, not 0.\n")));
}

TEST(Check, JsonGivesEachProblemItsCodeAndPlace) {
    const ScratchFolder folder;
    folder.write("a.yaml", "b2scene: 1\nfollow: Герой\n");
    const Outcome outcome = runCli(folder, {"check", "--json", "a.yaml"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(nlohmann::json::parse(outcome.out), nlohmann::json::parse(R"({"problems": [{"severity": "error",
        "code": "unknown_name", "message": "Scene: there is no body named 'Герой'.",
        "file": "a.yaml", "line": 2, "column": 1}]})"));
}

TEST(Check, RefusesCrossingPlanksAsSimulateDoes) {
    std::string yaml = "b2scene: 1\nbodies:\n";
    for (int index = 0; index < 3'300; ++index) {
        yaml += concat("- {position: [1650, ", index, "], fixtures: [{box: {size: [3400, 0.1]}}]}\n");
        yaml += concat("- {position: [", index, ", 1650], fixtures: [{box: {size: [0.1, 3400]}}]}\n");
    }
    const ScratchFolder folder;
    folder.write("planks.yaml", yaml);
    const Outcome checked = runCli(folder, {"check", "planks.yaml"});
    EXPECT_EQ(checked.status, 1);
    EXPECT_THAT(checked.err, HasSubstr("10890000 overlapping pairs"));
    EXPECT_THAT(checked.err, HasSubstr(runCli(folder, {"simulate", "planks.yaml", "--steps", "1"}).err));
}

TEST(Check, ALayersCategoryMustBeInTheMatrixUnlessThatIsMissing) {
    const ScratchFolder folder;
    const auto codesWith = [&folder](const std::string& collision) {
        folder.write("a.yaml", "b2scene: 2\nlayers: [{name: A, physics: solid, category: Rock}]\n" + collision);
        const auto result = nlohmann::json::parse(runCli(folder, {"check", "a.yaml", "--json"}).out);
        Names codes;
        for (const auto& problem : result["problems"]) {
            if (problem["severity"] == "error") codes.push_back(problem["code"]);
        }
        return codes;
    };
    EXPECT_EQ(codesWith(""), Names{"unknown_name"});
    EXPECT_EQ(codesWith("collision: {categories: [{name: Stone, formerly: [Rock]}]}"), Names{});
    EXPECT_EQ(codesWith("collision: gone.yaml"), Names{"missing_matrix"});
}

TEST(Check, NamesTheFormatOfAForeignFile) {
    const ScratchFolder folder;
    for (const auto& [file, format] : {std::pair("map.tmx", "a Tiled map"), std::pair("rube.json", "R.U.B.E.'s JSON"),
                                       std::pair("dump.inl", "what b2World::Dump() writes")}) {
        EXPECT_THAT(runCli(folder, {"check", (sourcePath("tests/release/foreign") / file).string()}).err,
                    HasSubstr(concat("It looks like ", format)));
    }
}

TEST(Check, AFolderHoldsOnlyTheScenesThatHaveAFormatNumber) {
    const ScratchFolder folder;
    folder.write("game/package.json", R"({"devDependencies": {"b2scene": "2.0.0"}})");
    folder.write("game/ci.yaml", "# b2scene: 2 is needed\nneeds-b2scene: 2\n");
    folder.write("game/level.json", R"({"name": "a", "b2scene": 2})");
    EXPECT_EQ(runCli(folder, {"check", "game"}).out, "No problems.\n");
    folder.write("game/broken.yaml", "\xEF\xBB\xBF'b2scene': 2 # format\nname: \xFF\n");
    EXPECT_THAT(runCli(folder, {"check", "game"}).err, StartsWith("game/broken.yaml:"));
}

}  // namespace
}  // namespace b2scene::test
