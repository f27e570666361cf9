#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/cli/run_cli.h"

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

}  // namespace
}  // namespace b2scene::test
