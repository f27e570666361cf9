#include "tests/model/play/edited_run.h"

namespace b2scene::test {
namespace {

/// 200 steps with every kind of input.
void meddle(EditedRun& yard) {
    yard.steps(20);
    yard.run.input(KeyDown{"Right"});
    yard.run.input(Grab{yard.id("crate2"), {0.3, 0.3}});
    for (int i = 0; i < 30; ++i) {
        yard.run.input(Drag{{6 + 0.05 * i, 2 + 0.1 * i}});
        yard.steps(1);
    }
    yard.run.input(LetGo{});
    yard.run.input(Bomb{{12, 0.6}, {-40, 0}, "Villain"});
    yard.steps(30);
    yard.run.input(KeyUp{"Right"});
    yard.run.input(KeyDown{"Space"});
    yard.untick("Gate", "Hero");
    yard.steps(40);
    yard.run.input(Bomb{{1, 9}, {0, -40}, "Villain"});
    yard.steps(80);
}

TEST(Run, WithNoInputEqualsTheBareSimulationWhateverTheRewinds) {
    EditedRun yard(kYard);
    yard.steps(100);
    yard.run.seek(37);
    yard.steps(163);
    Played bare(yard.scene, 200);
    EXPECT_EQ(motionOf(yard.run), motionOf(bare.simulation().world()));
}

TEST(Run, RewoundAndResumedReachesTheSameStateBitForBit) {
    EditedRun yard(kYard);
    meddle(yard);
    const std::vector<float> first = motionOf(yard.run);
    const auto events = yard.run.recording().events();
    for (const int step : {0, 20, 35, 50, 80, 81, 199}) {
        yard.run.seek(step);
        yard.steps(200 - step);
        EXPECT_EQ(motionOf(yard.run), first) << "from step " << step;
    }
    EXPECT_EQ(yard.run.recording().events(), events);
}

TEST(Run, BegunAndEndedAHundredTimesInMidDragIsTheSameEachTime) {
    const Scene scene = sceneFrom(kYard);
    std::set<std::vector<float>> results;
    for (int round = 0; round < 100; ++round) {
        EditedRun yard(scene);
        yard.run.input(Grab{yard.id("wheel"), {0.5, 0}});
        yard.run.input(Bomb{{6, 3}, {0, -40}, "Villain"});
        yard.steps(5);
        results.insert(motionOf(yard.run));
    }
    EXPECT_EQ(results.size(), 1U);
}

TEST(Run, ScrubbingShowsThePastWithoutSimulating) {
    EditedRun yard(kYard);
    yard.steps(10);
    const b2Vec2 then = yard.body("villain").GetPosition();
    yard.steps(50);
    yard.run.seek(10);
    EXPECT_EQ(yard.run.sandbox(), nullptr);
    EXPECT_EQ(yard.run.poseOf(yard.id("villain")).origin, (Vec2{then.x, then.y}));
    EXPECT_EQ(yard.run.poseOf(yard.id("gate")).origin, (Vec2{0, 2}));
}

TEST(Run, AnInputInThePastDropsTheFutureButLiveEditsStand) {
    EditedRun yard(kYard);
    meddle(yard);
    yard.run.seek(30);
    yard.run.input(KeyDown{"Q"});
    EXPECT_EQ(yard.run.recording().lastStep(), 30);
    yard.steps(170);
    EXPECT_EQ(yard.run.bomb(), nullptr);
    EXPECT_NEAR(yard.state("hero").position.y, 0.5, 0.03);
}

TEST(Run, WhatWasHeldInADroppedFutureIsLetGo) {
    EditedRun yard(kYard);
    meddle(yard);
    yard.run.seek(45);
    yard.run.input(KeyDown{"Q"});
    yard.steps(200);
    EXPECT_FALSE(yard.joint<b2RevoluteJoint>("axle").IsMotorEnabled());
    EXPECT_LT(yard.state("crate2").position.y, 1.6);
}

TEST(Run, ANewFutureReplaysAsExactlyAsTheFirst) {
    EditedRun yard(kYard);
    meddle(yard);
    yard.run.seek(60);
    yard.run.input(Bomb{{-5, 3}, {30, 0}, "Hero"});
    yard.steps(100);
    const std::vector<float> first = motionOf(yard.run);
    yard.run.seek(5);
    yard.steps(155);
    EXPECT_EQ(motionOf(yard.run), first);
}

TEST(Run, ReleasingAKeyAfterARewindKeepsTheFuture) {
    EditedRun yard(kYard);
    yard.run.input(KeyDown{"Right"});
    yard.steps(50);
    yard.run.seek(10);
    yard.run.input(KeyUp{"Right"});
    EXPECT_EQ(yard.run.recording().lastStep(), 50);
    yard.steps(40);
    EXPECT_TRUE(yard.joint<b2RevoluteJoint>("axle").IsMotorEnabled());
    yard.steps(1);
    EXPECT_FALSE(yard.joint<b2RevoluteJoint>("axle").IsMotorEnabled());
}

TEST(Run, ADraggedBodyFollowsThePointerAndFallsWhenLetGo) {
    EditedRun yard(kYard);
    yard.run.input(Grab{yard.id("crate2"), {}});
    yard.run.input(Drag{{15, 8}});
    yard.steps(120);
    EXPECT_LT(distance(yard.run.poseOf(yard.id("crate2")).origin, {15, 8}), 0.05);
    yard.run.input(LetGo{});
    yard.steps(120);
    EXPECT_NEAR(yard.state("crate2").position.y, 0.5, 0.03);
}

TEST(Run, ABombObeysTheMatrixAsItChanges) {
    EditedRun yard(kYard);
    yard.run.input(Bomb{{2.5, 4}, {0, -20}, "Hero"});
    EXPECT_EQ(yard.run.poseOf(kBomb).origin, (Vec2{2.5, 4}));
    yard.steps(120);
    EXPECT_NEAR(yard.run.poseOf(kBomb).origin.y, 2.4, 0.03);
    yard.untick("Gate", "Hero");
    yard.steps(120);
    EXPECT_NEAR(yard.run.poseOf(kBomb).origin.y, 0.3, 0.03);
}

TEST(Run, ABombCanBeReplacedWhileItIsHeldInsideAPlatform) {
    EditedRun level("bodies: [{name: shelf, fixtures: [{box: {size: [4, 1]}, one_way: true}]}]");
    level.run.input(Bomb{{0, -0.7}, {}, ""});
    level.run.input(Grab{kBomb, {}});
    level.steps(5);
    level.run.input(Bomb{{0, 1}, {}, ""});
    level.run.input(Drag{{9, 9}});
    level.steps(60);
    EXPECT_NEAR(level.run.poseOf(kBomb).origin.y, 0.8, 0.03);
}

TEST(Run, StopsAtABodyWhoseMotionIsNotANumber) {
    EditedRun broken(R"(
bodies:
  - {name: ground, position: [0, -1.5], fixtures: [{box: {size: [30, 1]}}]}
  - {name: calm, type: dynamic, position: [9, 0], fixtures: [{circle: {radius: 1}}]}
  - {name: wild, type: dynamic, position: [0, 3], mass_data: {mass: 1e-30}, fixtures: [{box: {size: [1, 1]}}]}
controls: [{key: A, body: wild, force: [1e12, 0]}]
)");
    broken.steps(5);
    broken.run.input(KeyDown{"A"});
    broken.steps(50);
    ASSERT_EQ(broken.run.runaway(), broken.id("wild"));
    EXPECT_EQ(broken.run.cursor(), 6);
    broken.run.seek(0);
    EXPECT_EQ(broken.run.runaway(), std::nullopt);
}

}  // namespace
}  // namespace b2scene::test
