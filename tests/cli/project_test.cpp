#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/cli/run_cli.h"

namespace b2scene::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class ProjectCommand : public testing::Test {
protected:
    ProjectCommand() {
        folder.write("game/matrix.yaml", R"(b2scene: 2
collision:
  categories: [{name: Default}, {name: Hero}, {name: Coin}, {name: Ice}]
  pairs: [[Default, Hero]]
  materials: [{name: Ice, friction: 0}]
)");
        writeLevel("game/a.yaml", "category: Hero, mask: [Coin], material: Ice");
        writeLevel("game/b.yaml", "");
    }

    void writeLevel(const std::string& file, const std::string& keys, const std::string& matrix = "matrix.yaml") const {
        folder.write(file, "b2scene: 2\ncollision: " + matrix + "\nbodies: [{fixtures: [{circle: {radius: 1}, " + keys +
                               "}]}]\n");
    }

    Outcome project(const std::string& command, Names arguments) const {
        arguments.insert(arguments.begin(), {"project", command, "game/matrix.yaml"});
        return runCli(folder, arguments);
    }

    static std::string compact(const Outcome& outcome) { return nlohmann::ordered_json::parse(outcome.out).dump(); }

    ScratchFolder folder;
};

TEST_F(ProjectCommand, UsesCountsEachNameInEachScene) {
    EXPECT_EQ(project("uses", {}).out, "game/a.yaml: Hero 1, Coin 1 (1 by a mask), Ice 1\ngame/b.yaml: Default 1\n");
    EXPECT_EQ(compact(project("uses", {"Hero", "--json"})),
              R"({"scenes":[{"file":"game/a.yaml","uses":[{"name":"Hero","count":1,"kind":"category","in_masks":0}],)"
              R"("mentions":[]},{"file":"game/b.yaml","uses":[],"mentions":[]}]})");
}

TEST_F(ProjectCommand, RenameListsTheFilesAndADryRunWritesNone) {
    const std::string files = R"({"files":["game/matrix.yaml","game/a.yaml"]})";
    EXPECT_EQ(compact(project("rename", {"Hero", "Player", "--json", "--dry-run"})), files);
    EXPECT_THAT(folder.read("game/a.yaml"), HasSubstr("Hero"));
    EXPECT_EQ(compact(project("rename", {"Hero", "Player", "--json"})), files);
    EXPECT_THAT(folder.read("game/a.yaml"), HasSubstr("Player"));
}

TEST_F(ProjectCommand, AnOldNameIsFreeOnceItIsForgotten) {
    project("rename", {"Hero", "Player"});
    EXPECT_THAT(project("rename", {"Coin", "Hero"}).err, HasSubstr("old name"));
    EXPECT_EQ(project("forget", {"Player"}).status, 0);
    EXPECT_EQ(project("rename", {"Coin", "Hero"}).status, 0);
}

TEST_F(ProjectCommand, ANameThatIsUnknownOrOfTwoKindsIsRefusedWithWhatToDo) {
    EXPECT_THAT(project("rename", {"Heor", "X"}).err, HasSubstr("Did you mean 'Hero'"));
    EXPECT_THAT(project("rename", {"Ice", "Snow"}).err, HasSubstr("--kind"));
    EXPECT_EQ(project("rename", {"Ice", "Snow", "--kind", "material"}).status, 0);
    EXPECT_THAT(folder.read("game/a.yaml"), HasSubstr("material: Snow"));
}

TEST_F(ProjectCommand, RemoveRefusesWhileAFixtureHasTheNameButMasksJustLoseIt) {
    const Outcome refused = project("remove", {"Default"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, AllOf(HasSubstr("game/b.yaml"), HasSubstr("--with")));
    EXPECT_EQ(project("remove", {"Coin"}).status, 0);
    EXPECT_THAT(folder.read("game/a.yaml"), HasSubstr("mask: []"));
    EXPECT_EQ(project("remove", {"Default", "--with", "Hero"}).status, 0);
    EXPECT_THAT(folder.read("game/b.yaml"), HasSubstr("category: Hero"));
}

TEST_F(ProjectCommand, TidyInPlaceAndMoveBitRewriteTheLevels) {
    EXPECT_EQ(project("move-bit", {"Default", "9"}).out, "Wrote game/matrix.yaml\nWrote game/b.yaml\n");
    EXPECT_THAT(folder.read("game/b.yaml"), HasSubstr("category: Default\n        mask: all"));
    const Outcome tidied = runCli(folder, {"tidy", "game/matrix.yaml", "-o", "game/matrix.yaml", "--json"});
    EXPECT_EQ(nlohmann::json::parse(tidied.out)["files"].size(), 3U);
    EXPECT_THAT(folder.read("game/a.yaml") + folder.read("game/b.yaml"), Not(HasSubstr("mask")));
}

TEST_F(ProjectCommand, CheckTakesAFolderAndWarnsOfALevelThatTheProjectWouldNotFind) {
    writeLevel("extra/c.yaml", "category: Nobody", "../game/matrix.yaml");
    folder.write("docker-compose.yaml", "services: {}\n");
    folder.write(".cache/d.yaml", "b2scene: 1\nbodys: []\n");
    const Outcome outcome = runCli(folder, {"check", "."});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("extra/c.yaml:2:1: warning: Edits of"), HasSubstr("'../extra'"),
                                   HasSubstr("Nobody"), Not(HasSubstr("compose")), Not(HasSubstr("bodys"))));
    std::filesystem::create_directory(folder / "empty");
    EXPECT_THAT(runCli(folder, {"check", "empty"}).err, HasSubstr("no scenes"));
}

TEST_F(ProjectCommand, UsesTellsOfTheRulesTestsAndLayersThatNameIt) {
    folder.write("game/b.yaml", R"(b2scene: 2
collision: matrix.yaml
layers: [{name: Loot, category: Coin}]
rules: [{touch: [Hero, Coin], remove: Coin}, {touch: [Coin, Coin], remove: Coin}]
tests: [{name: rich, steps: 1, expect: [{touch: [Hero, Coin]}, {never_touch: [Coin, Default]}]}]
)");
    EXPECT_THAT(project("uses", {"Coin"}).out, HasSubstr("game/b.yaml: Coin in 2 rules and 1 test and 1 layer\n"));
    EXPECT_THAT(
        compact(project("uses", {"Coin", "--json"})),
        HasSubstr(R"("uses":[],"mentions":[{"name":"Coin","kind":"category","rules":2,"tests":1,"layers":1}])"));
}

}  // namespace
}  // namespace b2scene::test
