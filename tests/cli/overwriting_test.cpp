#include <gmock/gmock.h>

#include "tests/cli/run_cli.h"

namespace b2scene::test {
namespace {

TEST(Overwriting, ALevelNeverReplacesTheMatrixThatItShares) {
    const ScratchFolder folder;
    const std::string matrix = "b2scene: 1\ncollision: {categories: [{name: Hero}]}\n";
    folder.write("matrix.yaml", matrix);
    folder.write("levels/one.yaml", "b2scene: 1\ncollision: ../matrix.yaml\n");
    for (const char* command : {"fmt", "tidy"}) {
        EXPECT_EQ(runCli(folder, {command, "levels/one.yaml", "-o", "matrix.yaml"}).status, 1);
        EXPECT_EQ(folder.read("matrix.yaml"), matrix);
    }
}

TEST(Overwriting, OnlyForceLetsASceneReplaceWhatIsNoScene) {
    const ScratchFolder folder;
    folder.write("level.yaml", "b2scene: 1\nname: One\n");
    for (const char* command : {"fmt", "tidy"}) {
        folder.write("main.cpp", "int main() {}\n");
        const Outcome refused = runCli(folder, {command, "level.yaml", "-o", "main.cpp"});
        EXPECT_EQ(refused.status, 1);
        EXPECT_THAT(refused.err, testing::HasSubstr("--force"));
        EXPECT_EQ(folder.read("main.cpp"), "int main() {}\n");
        EXPECT_EQ(runCli(folder, {command, "level.yaml", "-o", "main.cpp", "--force"}).status, 0);
        EXPECT_EQ(folder.read("main.cpp"), folder.read("level.yaml"));

        for (const char* replaceable : {"", "b2scene: 1\nname: Two\n"}) {
            folder.write("out", replaceable);
            EXPECT_EQ(runCli(folder, {command, "level.yaml", "-o", "out"}).status, 0);
            EXPECT_EQ(folder.read("out"), folder.read("level.yaml"));
        }
    }
}

TEST(Overwriting, AWriteThatRunsOutOfRoomSaysSoAndLeavesTheOldFileAlone) {
    const ScratchFolder folder;
    const std::string scene = "b2scene:   1\ndescription: " + std::string(5000, 'x');
    folder.write("levels/one.yaml", scene);
    const Outcome outcome = folder.run({"sh", "-c", "ulimit -f 1; exec \"$0\" fmt levels/one.yaml", B2SCENE_CLI});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::HasSubstr("Cannot write"));
    EXPECT_EQ(folder.read("levels/one.yaml"), scene);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / "levels"), {}), 1);
}

TEST(Overwriting, AnExportSparesABrokenSceneAndHandWrittenCodeAndGoesOnToTheNext) {
    const ScratchFolder folder;
    folder.write("matrix.yaml",
                 "b2scene: 1\ncollision: {categories: [{name: Hero}], exports: [file: main.cpp, file: collision.h]}\n");
    folder.write("level.yaml", "b2scene: 1\nbodys: []\n");
    folder.write("main.cpp", "int main() {}\n");
    EXPECT_EQ(runCli(folder, {"export", "matrix.yaml", "-o", "level.yaml"}).status, 1);
    EXPECT_EQ(folder.read("level.yaml"), "b2scene: 1\nbodys: []\n");

    const Outcome all = runCli(folder, {"export", "matrix.yaml", "--all"});
    EXPECT_EQ(all.status, 1);
    EXPECT_THAT(all.err, testing::HasSubstr("main.cpp"));
    EXPECT_EQ(folder.read("main.cpp"), "int main() {}\n");
    EXPECT_THAT(folder.read("collision.h"), testing::HasSubstr("Hero"));
}

}  // namespace
}  // namespace b2scene::test
