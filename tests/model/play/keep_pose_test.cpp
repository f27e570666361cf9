#include "model/play/keep_pose.h"

#include "tests/model/play/edited_run.h"

namespace b2scene::test {
namespace {

TEST(KeepPose, ASettledPileStaysSettledInANewRun) {
    EditedRun yard(kYard);
    yard.steps(300);
    const Scene kept = applied(yard.scene, keepPose(yard.scene, yard.run));
    const Body& crate = kept[yard.id("crate2")];
    EXPECT_NEAR(crate.position.y, 1.52, 0.02);
    EXPECT_LE(formatNumber(crate.position.y).size(), 6U);
    EXPECT_NEAR(Played(kept, 60).body("crate2").GetPosition().y, crate.position.y, 0.002);
}

TEST(KeepPose, TakesTheMomentAtTheCursor) {
    EditedRun yard(kYard);
    yard.steps(100);
    yard.run.seek(0);
    EXPECT_TRUE(keepPose(yard.scene, yard.run).empty());
}

TEST(KeepPose, AStretchedSpringDoesNotSagAgain) {
    EditedRun hanging(R"(
bodies:
  - {name: hook}
  - {name: weight, type: dynamic, position: [0, -2], fixtures: [{box: {size: [1, 1]}}]}
joints:
  - {type: distance, body_a: hook, body_b: weight, frequency: 1, damping_ratio: 1}
)");
    hanging.steps(300);
    const Played again(applied(hanging.scene, keepPose(hanging.scene, hanging.run)), 300);
    EXPECT_NEAR(again.body("weight").GetPosition().y, hanging.state("weight").position.y, 0.005);
}

}  // namespace
}  // namespace b2scene::test
