#include "model/engines/child_process.h"

#include <gmock/gmock.h>

#include "model/base/progress.h"

namespace b2scene::test {
namespace {

using namespace std::chrono_literals;
using Cause = engines::ProcessEnd::Cause;

TEST(ChildProcess, GivesItsLinesItsErrorsAndItsStatus) {
    Names lines;
    const engines::ProcessEnd end = engines::runProcess(
        {"sh", "-c", "seq 20000; echo oh >&2; exit 3"}, 5min,
        [&lines](std::string_view line) { lines.emplace_back(line); }, [] {});
    ASSERT_EQ(lines.size(), 20000U);
    EXPECT_EQ(lines.back(), "20000");
    EXPECT_EQ(std::tuple(end.cause, end.code, end.errors), std::tuple(Cause::Exited, 3, "oh\n"));
}

TEST(ChildProcess, IsEndedWhenItFallsSilentOrIsCancelled) {
    const auto ignore = [](std::string_view /*line*/) {};
    EXPECT_EQ(engines::runProcess({"sleep", "1000"}, 50ms, ignore, [] {}).cause, Cause::Silent);
    EXPECT_THROW(engines::runProcess({"sleep", "1000"}, 5min, ignore, [] { throw Cancelled(); }), Cancelled);
    EXPECT_EQ(engines::runProcess({"b2scene-no-such-program"}, 5min, ignore, [] {}).cause, Cause::NotStarted);
}

}  // namespace
}  // namespace b2scene::test
