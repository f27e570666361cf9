#include <gmock/gmock.h>

#include "tests/cli/run_cli.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

const std::string kUntidyScene = "bodies: [{angle: 5.0, name: a}] # tilted\r\nb2scene: 1\r\n";
const std::string kTidyScene = "b2scene: 1\n\nbodies:\n  - name: a\n    angle: 5\n";

TEST(Fmt, RewritesInPlaceAndThenLeavesTheFileAlone) {
    const ScratchFolder folder;
    const std::filesystem::path path = folder.write("a.yaml", kUntidyScene);
    EXPECT_EQ(runCli(folder, {"fmt", "a.yaml"}).status, 0);
    EXPECT_EQ(folder.read("a.yaml"), "b2scene: 1\n\nbodies:\n  # tilted\n  - name: a\n    angle: 5\n");

    std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) - std::chrono::hours(1));
    const auto written = std::filesystem::last_write_time(path);
    EXPECT_EQ(runCli(folder, {"fmt", "a.yaml"}).status, 0);
    EXPECT_EQ(std::filesystem::last_write_time(path), written);
}

TEST(Fmt, CheckFailsOnAnUntidyFileAndWritesNothing) {
    const ScratchFolder folder;
    folder.write("untidy.yaml", kUntidyScene);
    folder.write("tidy.yaml", kTidyScene);
    EXPECT_EQ(runCli(folder, {"fmt", "--check", "untidy.yaml"}).status, 1);
    EXPECT_EQ(folder.read("untidy.yaml"), kUntidyScene);
    EXPECT_EQ(runCli(folder, {"fmt", "--check", "tidy.yaml"}).status, 0);
}

TEST(Fmt, WritingToAnotherFolderKeepsTheLinkToTheMatrixWorking) {
    const ScratchFolder folder;
    folder.write("shared/matrix.yaml", "b2scene: 1\ncollision: {categories: [{name: A}]}\n");
    folder.write("a.yaml", "b2scene: 1\ncollision: shared/matrix.yaml\n");
    std::filesystem::create_directory(folder / "levels");
    EXPECT_EQ(runCli(folder, {"fmt", "a.yaml", "-o", "levels/b.yaml"}).status, 0);
    EXPECT_THAT(folder.read("levels/b.yaml"), HasSubstr("collision: ../shared/matrix.yaml\n"));
    EXPECT_EQ(runCli(folder, {"check", "levels/b.yaml"}).status, 0);
}

TEST(Fmt, AFileThatDoesNotOpenIsUntouchedButOneWithSceneErrorsIsSaved) {
    const ScratchFolder folder;
    folder.write("typo.yaml", kUntidyScene + "nam: x");
    EXPECT_EQ(runCli(folder, {"fmt", "typo.yaml"}).status, 1);
    EXPECT_EQ(folder.read("typo.yaml"), kUntidyScene + "nam: x");

    folder.write("unfinished.yaml", "{follow: nobody, b2scene: 1}");
    EXPECT_EQ(runCli(folder, {"fmt", "unfinished.yaml"}).status, 0);
    EXPECT_EQ(folder.read("unfinished.yaml"), "b2scene: 1\nfollow: nobody\n");
}

TEST(Fmt, SaysWhenItExpandsAliases) {
    const ScratchFolder folder;
    folder.write("a.yaml", "b2scene: 1\nname: &title Bridge\ndescription: *title\n");
    const Outcome outcome = runCli(folder, {"fmt", "a.yaml"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("warning: Aliases"));
}

TEST(Fmt, AnOutputThatCannotBeWrittenIsAnError) {
    const ScratchFolder folder;
    folder.write("a.yaml", kTidyScene);
    const Outcome outcome = runCli(folder, {"fmt", "a.yaml", "-o", "absent/b.yaml"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("Cannot write 'absent/b.yaml'"));
}

}  // namespace
}  // namespace b2scene::test
