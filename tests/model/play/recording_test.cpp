#include "model/play/contact_counts.h"
#include "tests/model/play/edited_run.h"

namespace b2scene::test {
namespace {

using ::testing::ElementsAre;

const std::string kEndlessFall = "bodies: [{name: ball, type: dynamic, fixtures: [{circle: {radius: 1}}]}]";

TEST(Recording, StaysUnderItsCapByForgettingTheOldestSteps) {
    EditedRun fall(kEndlessFall, 4096);
    fall.steps(500);
    const Recording& recording = fall.run.recording();
    EXPECT_LE(recording.bytes(), 4096U);
    EXPECT_GT(recording.bytes(), 3500U);
    const std::vector<float> end = motionOf(fall.run);

    fall.run.seek(0);
    EXPECT_GT(fall.run.cursor(), 400);
    fall.steps(500 - fall.run.cursor());
    EXPECT_EQ(motionOf(fall.run), end);
}

TEST(Recording, OfASleepingSceneTakesAlmostNoMemory) {
    EditedRun yard(kYard);
    yard.steps(400);
    const std::size_t asleep = yard.run.recording().bytes();
    yard.steps(100);
    EXPECT_LE(yard.run.recording().bytes() - asleep, 100U * 32);
}

TEST(Recording, GivesTheImpulseOfALandingEvenForAFastOne) {
    for (const double speed : {2.0, 100.0}) {
        EditedRun drop(concat(R"(
world: {gravity: [0, 0]}
bodies:
  - {name: ground, fixtures: [{box: {size: [9, 1]}}]}
  - {name: ball, type: dynamic, position: [0, 3], fixtures: [{circle: {radius: 0.5}}], linear_velocity: [0, -)",
                              speed, "]}"));
        drop.steps(90);
        ASSERT_FALSE(drop.run.recording().events().empty());
        const ContactEvent& landing = drop.run.recording().events().front();
        EXPECT_NEAR(landing.impulse, drop.body("ball").GetMass() * speed, 0.01 * speed);
        EXPECT_FALSE(landing.sensor);
    }
}

TEST(Recording, HasOneBeginAndOneEndForACapsuleThroughASensor) {
    EditedRun drop(R"(
bodies:
  - {name: coin, fixtures: [{circle: {radius: 0.3}, sensor: true}]}
  - {name: hero, type: dynamic, position: [0, 3], fixtures: [{capsule: {radius: 0.4, points: [[0, -1], [0, 1]]}}]}
)");
    drop.steps(120);
    const auto& events = drop.run.recording().events();
    ASSERT_EQ(events.size(), 2U);
    EXPECT_EQ(events[0].phase, ContactPhase::Begin);
    EXPECT_EQ(events[1].phase, ContactPhase::End);
    EXPECT_TRUE(events[0].sensor);
    EXPECT_EQ(events[0].pair, (FixturePair{{drop.id("coin"), 0}, {drop.id("hero"), 0}}));
}

TEST(Recording, GivesTheWeightThatAJointCarries) {
    EditedRun yard(kYard);
    yard.steps(10);
    const JointLoad& load = *yard.run.recording().loadOf(yard.jointId("axle"), 10);
    EXPECT_NEAR(load.force.y, yard.body("wheel").GetMass() * 10, 0.01);
}

TEST(Recording, KeepsTimeThroughAChangeOfTheStepRate) {
    EditedRun fall(kEndlessFall);
    fall.steps(60);
    fall.edit([](SceneEdit& edit) { edit.settings().world.hertz = 120; });
    fall.steps(60);
    EXPECT_NEAR(fall.run.recording().secondsAt(120), 1.5, 1e-9);
    EXPECT_NEAR(fall.state("ball").velocity.y, -15, 1e-3);
}

TEST(ContactCounts, FollowTheCursor) {
    using ::testing::Pair;
    EditedRun yard(kYard);
    yard.steps(200);
    EXPECT_THAT(countContacts(yard.run), ElementsAre(Pair(Pair(0, 3), 2), Pair(Pair(1, 2), 1), Pair(Pair(3, 3), 1)));
    yard.untick("Gate", "Hero");
    yard.steps(100);
    EXPECT_THAT(countContacts(yard.run), ElementsAre(Pair(Pair(0, 2), 1), Pair(Pair(0, 3), 2), Pair(Pair(3, 3), 1)));
    yard.run.seek(200);
    EXPECT_EQ(countContacts(yard.run).at({1, 2}), 1);
    yard.run.seek(0);
    EXPECT_THAT(countContacts(yard.run), ElementsAre());
}

TEST(StepProfile, KeepsTheLatestTheAverageAndTheMaximum) {
    StepProfile profile;
    for (const float milliseconds : {1.0F, 8.0F, 3.0F}) profile.add({.step = milliseconds, .collide = 1});
    EXPECT_THAT(profile.rows()[0], ::testing::FieldsAre("Step", 3, 4, 8));
    EXPECT_THAT(profile.rows()[1], ::testing::FieldsAre("Collide", 1, 1, 1));
}

}  // namespace
}  // namespace b2scene::test
