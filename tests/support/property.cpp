#include "tests/support/property.h"

#include <cmath>
#include <cstdlib>
#include <sstream>

#include <gtest/gtest-spi.h>
#include <rapidcheck.h>

namespace b2scene::test {
namespace {

/// Hands GoogleTest's failures to RapidCheck, so that only the smallest failing case is reported.
void runCase(const std::function<void()>& property) {
    testing::TestPartResultArray results;
    {
        const testing::ScopedFakeTestPartResultReporter interceptor(&results);
        property();
    }
    for (int index = 0; index < results.size(); ++index) {
        if (results.GetTestPartResult(index).failed())
            throw std::runtime_error(testing::PrintToString(results.GetTestPartResult(index)));
    }
}

}  // namespace

void forAll(int cases, const std::function<void()>& property) {
    const rc::detail::TestParams params = std::getenv("RC_PARAMS")
                                              ? rc::detail::configuration().testParams
                                              : rc::detail::TestParams{.seed = 1, .maxSuccess = cases};
    const rc::detail::TestResult result =
        rc::detail::checkTestable([&property] { runCase(property); }, rc::detail::TestMetadata{}, params);
    if (rc::detail::FailureResult failure; result.match(failure)) {
        ADD_FAILURE() << "After " << failure.numSuccess << " good cases:\n" << failure.description;
    } else {
        EXPECT_TRUE(result.is<rc::detail::SuccessResult>());
    }
}

int anyInt(int lowest, int highest) {
    return static_cast<int>(*rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::int64_t>(lowest, highest + 1LL)));
}

double anyNumber(double lowest, double highest) {
    constexpr int kSteps = 1 << 30;
    return std::lerp(lowest, highest, static_cast<double>(anyInt(0, kSteps)) / kSteps);
}

}  // namespace b2scene::test
