#include <gmock/gmock.h>

#include "tests/cli/run_cli.h"

namespace b2scene::test {
namespace {

TEST(Usage, WrongUsageExitsWithTwoAndWritesOnlyToStandardError) {
    const ScratchFolder folder;
    for (const Names& arguments :
         {Names{}, Names{"dance"}, Names{"check"}, Names{"simulate", "a.yaml", "--steps", "-1"}}) {
        const Outcome outcome = runCli(folder, arguments);
        EXPECT_EQ(outcome.status, 2) << join(arguments, " ");
        EXPECT_EQ(outcome.out, "");
        EXPECT_NE(outcome.err, "");
    }
}

TEST(Usage, HelpAndVersionSucceed) {
    const ScratchFolder folder;
    for (const char* command : {"check", "fmt", "simulate"}) {
        EXPECT_THAT(runCli(folder, {"--help"}).out, testing::HasSubstr(command));
        const Outcome help = runCli(folder, {command, "--help"});
        EXPECT_EQ(help.status, 0);
        EXPECT_THAT(help.out, testing::HasSubstr("--json"));
    }
    const Outcome version = runCli(folder, {"--version"});
    EXPECT_EQ(version.status, 0);
    EXPECT_THAT(version.out, testing::MatchesRegex("b2scene-cli [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

}  // namespace
}  // namespace b2scene::test
