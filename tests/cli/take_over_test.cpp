#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "model/exchange/game_code/limits.h"
#include "tests/cli/run_cli.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

class TakeOverCommand : public testing::Test {
protected:
    TakeOverCommand() {
        folder.write("src/a/Ship.java",
                     "class Ship { void f() {\nd.filter.categoryBits = Bits.SHIP; d.filter.maskBits = Bits.ALL;\n"
                     "d.filter.groupIndex = Bits.CREW;\ne.filter.maskBits = team(); } }");
        folder.write("src/z/Bits.java", "class Bits { static final short SHIP = 2, ALL = -1, CREW = -1; }");
        for (const char* other : {"src/node_modules/a.js", "src/.cache/a.js", "src/build/a.js", "src/a.txt"})
            folder.write(other, "x = {categoryBits: 8, maskBits: 8}");
        folder.write("src/build/CMakeCache.txt", "");
    }

    ScratchFolder folder;
};

TEST_F(TakeOverCommand, AFolderGivesItsTypesConstantsAndSkippedLinesAndAMatrix) {
    const Outcome outcome = runCli(folder, {"take-over", "src", "src/z/Bits.java", "-o", "out.yaml", "--json"});
    EXPECT_EQ(nlohmann::json::parse(outcome.out), nlohmann::json::parse(R"({
        "file": "out.yaml",
        "constants": [{"name": "SHIP", "value": 2}, {"name": "ALL", "value": 65535}, {"name": "CREW", "value": -1}],
        "types": [{"name": "SHIP", "category_bits": 2, "mask_bits": 65535, "group": -1}],
        "categories": [],
        "skipped": [{"file": "src/a/Ship.java", "line": 4, "message": "It depends on what 'team' returns."}]})"));
    EXPECT_THAT(runCli(folder, {"matrix", "out.yaml"}).out, HasSubstr("category 0x0002  mask 0xFFFF"));
}

TEST_F(TakeOverCommand, SkippedLinesAreWarningsAndUnknownMasksAreSaid) {
    const Outcome outcome = runCli(folder, {"take-over", "src", "-o", "out.yaml"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, testing::StartsWith("src/a/Ship.java:4:1: warning: "));
    EXPECT_THAT(runCli(folder, {"take-over", "src/z", "-o", "out.yaml"}).out,
                HasSubstr("The mask of 'SHIP' is unknown"));
}

TEST_F(TakeOverCommand, OnlyForceReplacesAnotherFileAndNothingASource) {
    folder.write("notes.txt", "mine");
    folder.write("matrix.yaml", "b2scene: 1\n");
    folder.write("level.yaml", "b2scene: 1\ncollision: matrix.yaml\nbodies: [{name: rock}]\n");
    for (const char* work : {"notes.txt", "matrix.yaml", "level.yaml"})
        EXPECT_THAT(runCli(folder, {"take-over", "src", "-o", work}).err, HasSubstr("--force")) << work;
    EXPECT_EQ(folder.read("notes.txt"), "mine");
    EXPECT_EQ(runCli(folder, {"take-over", "src", "-o", "notes.txt", "--force"}).status, 0);
    EXPECT_EQ(runCli(folder, {"take-over", "src", "-o", "src/z/Bits.java", "--force"}).status, 1);
    EXPECT_THAT(folder.read("src/z/Bits.java"), HasSubstr("class Bits"));
}

TEST_F(TakeOverCommand, MissingEmptyAndOversizedInputIsRefusedAndWritesNothing) {
    folder.write("art/hero.png", "");
    std::filesystem::resize_file(folder.write("huge.cpp", ""), exchange::kMostSourceBytes + 1);
    for (const auto& [source, cause] :
         {std::pair("gone.cpp", "gone.cpp"), {"art", "There is no C, C++"}, {"huge.cpp", "64 MB"}}) {
        const Outcome outcome = runCli(folder, {"take-over", source, "-o", "out.yaml"});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
    EXPECT_FALSE(std::filesystem::exists(folder / "out.yaml"));
}

}  // namespace
}  // namespace b2scene::test
