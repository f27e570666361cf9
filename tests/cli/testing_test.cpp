#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "tests/cli/run_cli.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

TEST(TestCommand, EveryExamplePassesItsOwnTests) {
    const Outcome outcome = runCli(ScratchFolder(), {"test", sourcePath("scenes").string(), "--json"});
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_GE(nlohmann::json::parse(outcome.out)["tests"].size(), 17U);
}

TEST(Platformer, ItsThirdLevelIsCurrentWithItsMap) {
    const std::string level = sourcePath("scenes/platformer/level3.yaml").string();
    const Outcome outcome = runCli(ScratchFolder(), {"import", "--update", level, "--check"});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST(TestCommand, UntickingHeroAndTerrainFailsTheBuildAndSaysSo) {
    const ScratchFolder folder;
    std::filesystem::copy(sourcePath("scenes/platformer"), folder / "game");
    std::string matrix = folder.read("game/matrix.yaml");
    const std::string pair = "    - [Hero, Terrain]\n";
    folder.write("game/matrix.yaml", matrix.erase(matrix.find(pair), pair.size()));

    const Outcome outcome = runCli(folder, {"test", "game", "--junit", "report.xml"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(
        outcome.out,
        HasSubstr(
            "'hero/body' passed through 'terrain', because Hero and Terrain are not ticked in the collision matrix."));
    pugi::xml_document report;
    ASSERT_TRUE(report.load_string(folder.read("report.xml").c_str()));
    EXPECT_EQ(report.select_nodes("/testsuites/testsuite").size(), 3U);
    EXPECT_EQ(report.select_nodes("//testcase/failure").size(), 8U);
    EXPECT_EQ(report.child("testsuites").attribute("failures").as_int(), 8);
}

TEST(TestCommand, ASceneWithErrorsFailsAndNamesStayTextInTheReport) {
    const ScratchFolder folder;
    folder.write("broken.yaml", "b2scene: 2\nfollow: nobody\n");
    folder.write("odd.yaml", "b2scene: 2\ntests: [{name: \"<a & \\\"b\\\">\\x01\", steps: 1}]\n");
    EXPECT_EQ(runCli(folder, {"test", ".", "--junit", "report.xml"}).status, 1);
    pugi::xml_document report;
    ASSERT_TRUE(report.load_string(folder.read("report.xml").c_str()));
    EXPECT_THAT(report.select_node("//failure").node().text().get(), HasSubstr("broken.yaml:2:1: error"));
    EXPECT_STREQ(report.select_node("//testcase[@file='odd.yaml']/@name").attribute().value(), "<a & \"b\"> ");
}

TEST(TestCommand, ItsReportNeverReplacesAScene) {
    const ScratchFolder folder;
    for (const char* name : {"a.yaml", "b.yaml"}) folder.write(name, "b2scene: 1\n");
    EXPECT_EQ(runCli(folder, {"test", "--junit", "a.yaml", "b.yaml"}).status, 1);
    EXPECT_EQ(folder.read("a.yaml"), "b2scene: 1\n");
}

}  // namespace
}  // namespace b2scene::test
