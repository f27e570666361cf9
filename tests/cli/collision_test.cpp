#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/cli/run_cli.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

class CollisionCommands : public testing::Test {
protected:
    void SetUp() override {
        folder.write("game/matrix.yaml", R"(b2scene: 1
collision:
  categories: [{name: Hero}, {name: Gate}]
  pairs: [[Hero, Gate]]
  presets: [{name: zone, category: 0x0016, mask: 1}]
  exports: [{file: filters.h}, {target: love, file: ../filters.lua}]
)");
        folder.write("level.yaml", R"(b2scene: 1
collision: game/matrix.yaml
bodies:
  - {name: hero, type: dynamic, fixtures: [{circle: {radius: 1}, category: Hero}]}
  - {name: twin, type: dynamic, fixtures: [{circle: {radius: 1}, category: Hero, density: 0}]}
)");
    }

    Outcome cli(const Names& arguments) const { return runCli(folder, arguments); }

    const ScratchFolder folder;
};

TEST_F(CollisionCommands, MatrixDrawsTheGridWithItsBits) {
    EXPECT_EQ(cli({"matrix", "level.yaml"}).out, R"(      Hero
      | Gate
      | | zone
Hero  . x x  category 0x0001  mask 0x0002
Gate  x . .  category 0x0002  mask 0x0001
zone  x . .  category 0x0016  mask 0x0001  (preset)
)");
}

TEST_F(CollisionCommands, ExportLeavesACurrentFileUntouchedAndCheckFailsOnAStaleOne) {
    EXPECT_EQ(cli({"export", "level.yaml", "-o", "a.h", "--check"}).status, 1);
    EXPECT_FALSE(exists(folder / "a.h"));
    ASSERT_EQ(cli({"export", "level.yaml", "-o", "a.h"}).status, 0);
    EXPECT_EQ(folder.read("a.h"), cli({"export", "game/matrix.yaml"}).out);

    const auto longAgo = last_write_time(folder / "a.h") - std::chrono::hours(1);
    last_write_time(folder / "a.h", longAgo);
    EXPECT_EQ(cli({"export", "level.yaml", "-o", "a.h"}).status, 0);
    EXPECT_EQ(last_write_time(folder / "a.h"), longAgo);
    EXPECT_EQ(cli({"export", "level.yaml", "-o", "a.h", "--check"}).status, 0);
    EXPECT_EQ(cli({"export", "level.yaml", "-o", "a.h", "--namespace", "game", "--check"}).status, 1);
}

TEST_F(CollisionCommands, ExportAllWritesWhatTheMatrixRemembersRelativeToItsFile) {
    EXPECT_EQ(cli({"export", "level.yaml", "--all", "--check"}).status, 1);
    ASSERT_EQ(cli({"export", "level.yaml", "--all"}).status, 0);
    EXPECT_THAT(folder.read("game/filters.h"), HasSubstr("enum class FixtureType"));
    EXPECT_THAT(folder.read("filters.lua"), HasSubstr("return M"));
    EXPECT_EQ(cli({"export", "level.yaml", "--all", "--check"}).status, 0);
}

TEST_F(CollisionCommands, ExportRefusesWrongUsageAndNeverReplacesAScene) {
    EXPECT_EQ(cli({"export", "level.yaml", "--target", "cobol"}).status, 2);
    EXPECT_EQ(cli({"export", "level.yaml", "--check"}).status, 2);
    EXPECT_EQ(cli({"export", "level.yaml", "-o", "game/matrix.yaml"}).status, 1);
    EXPECT_THAT(folder.read("game/matrix.yaml"), HasSubstr("categories"));
}

TEST_F(CollisionCommands, ExportAsksForTheTargetOfAFileInAnotherLanguage) {
    for (const auto& [file, target] :
         {std::pair("a.json", "json"), {"a.LUA", "love"}, {"A.java", "libgdx"}, {"a.ts", "planck"}}) {
        const Outcome refused = cli({"export", "level.yaml", "-o", file});
        EXPECT_EQ(refused.status, 2);
        EXPECT_THAT(refused.err, HasSubstr(concat("--target ", target)));
        EXPECT_FALSE(exists(folder / file));
        EXPECT_EQ(cli({"export", "level.yaml", "-o", file, "--target", "box2d-2.4"}).status, 0);
    }
    folder.write("typed.yaml", "b2scene: 1\ncollision: {categories: [{name: Hero}], exports: [file: b.lua]}");
    EXPECT_THAT(cli({"export", "typed.yaml", "--all"}).err, HasSubstr("'target: love'"));
}

TEST_F(CollisionCommands, ExplainGivesTheRuleAndSuggestsAName) {
    const auto answer = nlohmann::json::parse(cli({"explain", "level.yaml", "hero", "twin/0", "--json"}).out);
    EXPECT_EQ(answer["collides"], false);
    EXPECT_EQ(answer["reasons"][0]["rule"], "mask");
    const Outcome unknown = cli({"explain", "level.yaml", "hero", "twim"});
    EXPECT_EQ(unknown.status, 1);
    EXPECT_THAT(unknown.err, HasSubstr("Did you mean 'twin'?"));
}

TEST_F(CollisionCommands, TidyReportsMixedBitsAndLeavesASharedMatrixAlone) {
    const std::string shared = folder.read("game/matrix.yaml");
    EXPECT_THAT(cli({"tidy", "level.yaml", "-o", "tidied.yaml"}).out, HasSubstr("0x0016, which holds 3 bits"));
    EXPECT_THAT(cli({"matrix", "tidied.yaml"}).out, HasSubstr("zone  x . .  category 0x0004  mask 0x0001\n"));
    EXPECT_EQ(folder.read("game/matrix.yaml"), shared);
}

TEST_F(CollisionCommands, CheckListsAWarningWithItsLineAndStillSucceeds) {
    const Outcome checked = cli({"check", "level.yaml"});
    EXPECT_EQ(checked.status, 0);
    EXPECT_THAT(checked.err, testing::ContainsRegex("level.yaml:5:[0-9]+: warning: Body 'twin'"));
}

}  // namespace
}  // namespace b2scene::test
