#include <gmock/gmock.h>

#include "model/play/playback.h"

namespace b2scene::test {
namespace {

TEST(BuildingARun, ReportsItsProgressAndCanBeCancelledHalfway) {
    Scene scene;
    for (int index = 0; index < 2000; ++index)
        scene.add(Body{.name = concat(index), .position = {2.0 * index, 0}, .fixtures = {{.shape = Box{}}}});
    std::vector<double> shares;
    const Progress untilHalfway([&shares](double share) {
        shares.push_back(share);
        if (share > 0.5) throw Cancelled();
    });
    EXPECT_THROW(Playback(scene, CompiledScene(scene), steadyTime, untilHalfway), Cancelled);
    ASSERT_GT(shares.size(), 1U);
    EXPECT_LT(shares.back(), 0.7);
}

}  // namespace
}  // namespace b2scene::test
