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

}  // namespace
}  // namespace b2scene::test
