#include "model/scene/fields.h"
#include "tests/model/play/edited_run.h"

namespace b2scene::test {
namespace {

const std::string kHangingWeight = R"(
bodies:
  - {name: hook}
  - {name: weight, type: dynamic, position: [0, -2], allow_sleep: false, fixtures: [{box: {size: [1, 1]}}]}
joints:
  - {name: spring, type: distance, body_a: hook, body_b: weight, frequency: 1, damping_ratio: 1}
)";

TEST(LiveTuning, UntickingACellDropsASleeperAndTickingItAgainLiftsItOut) {
    EditedRun yard(kYard);
    yard.steps(300);
    ASSERT_FALSE(yard.state("hero").awake);
    const Change untick = yard.untick("Gate", "Hero");
    yard.steps(10);
    EXPECT_LT(yard.state("hero").position.y, 2.5);
    yard.apply(inverse(untick));
    yard.steps(120);
    EXPECT_NEAR(yard.state("hero").position.y, 2.6, 0.03);
    EXPECT_FALSE(yard.run.played().needsRestart());
}

TEST(LiveTuning, OverlappingSleepersThatMayNowTouchPushApart) {
    EditedRun yard(R"(
collision: {categories: [{name: Ground}, {name: Crate}], pairs: [[Ground, Crate]]}
bodies:
  - {name: ground, position: [0, -0.5], fixtures: [{box: {size: [20, 1]}, category: Ground}]}
  - {name: left, type: dynamic, position: [0, 0.5], fixtures: [{box: {size: [1, 1]}, category: Crate}]}
  - {name: right, type: dynamic, position: [0.5, 0.5], fixtures: [{box: {size: [1, 1]}, category: Crate}]}
)");
    yard.steps(120);
    ASSERT_FALSE(yard.state("left").awake);
    yard.edit([](SceneEdit& edit) { edit.collision().pairs.push_back({"Crate", "Crate"}); });
    yard.steps(60);
    EXPECT_GT(yard.state("right").position.x - yard.state("left").position.x, 0.95);
}

TEST(LiveTuning, MovingACategoryAboveBit15KeepsEveryVerdict) {
    EditedRun yard(kYard);
    yard.steps(10);
    yard.edit([](SceneEdit& edit) { edit.collision().categories[1].bit = 40; });
    yard.steps(200);
    EXPECT_NEAR(yard.state("hero").position.y, 2.6, 0.03);
    EXPECT_NEAR(yard.state("villain").position.y, 0.5, 0.03);
}

TEST(LiveTuning, TakingAwayASlopesFrictionMakesASleeperSlide) {
    EditedRun slope(R"(
bodies:
  - {name: slope, angle: 10, fixtures: [{box: {size: [40, 1]}, friction: 1}]}
  - {name: crate, type: dynamic, position: [0, 1.03], angle: 10, fixtures: [{box: {size: [1, 1]}, friction: 1}]}
)");
    slope.steps(120);
    ASSERT_FALSE(slope.state("crate").awake);
    slope.edit([&](SceneEdit& edit) { edit[slope.id("slope")].fixtures[0].friction = 0; });
    slope.steps(60);
    EXPECT_LT(slope.state("crate").position.x, -0.7);
}

TEST(LiveTuning, GravityWakesEverything) {
    EditedRun yard(kYard);
    yard.steps(300);
    yard.edit([](SceneEdit& edit) { edit.settings().world.gravity = {0, 10}; });
    yard.steps(60);
    EXPECT_GT(yard.state("hero").position.y, 7);
}

TEST(LiveTuning, TurningContinuousOffInTheMiddleOfASubStepDoesNotFreezeTheWorld) {
    for (int step = 1; step <= 8; ++step) {
        EditedRun drop(R"(
world: {sub_stepping: true}
bodies:
  - {name: ground, fixtures: [{box: {size: [9, 1]}}]}
  - {name: dart, type: dynamic, position: [0, 3], linear_velocity: [0, -50], fixtures: [{circle: {radius: 0.2}}]}
  - {name: witness, type: dynamic, position: [20, 0], fixtures: [{circle: {radius: 1}}]}
)");
        drop.steps(step);
        drop.edit([](SceneEdit& edit) { edit.settings().world.continuous = false; });
        drop.steps(60);
        EXPECT_LT(drop.state("witness").position.y, -4) << "after step " << step;
        EXPECT_FALSE(drop.run.sandbox()->simulation().world().GetContinuousPhysics());
    }
}

TEST(LiveTuning, EveryLiveNumberOfAFixtureIsAnInputOfTheRun) {
    std::size_t tuned = 0;
    EditedRun yard(kYard);
    forEachField(Fixture(), [&](const Section<Fixture>& /*section*/, const Field<Fixture>& field) {
        if (!field.live || !std::holds_alternative<double>(field.prototype)) return;
        yard.edit([&](SceneEdit& edit) { field.set(edit[yard.id("hero")].fixtures[0], 0.75); });
        EXPECT_EQ(yard.run.inputs().all().size(), ++tuned) << field.key;
    });
    EXPECT_GE(tuned, 5U);
}

TEST(LiveTuning, ABodyTakesTheValuesThatAFreshWorldWouldHave) {
    EditedRun yard(kYard);
    yard.steps(5);
    yard.edit([&](SceneEdit& edit) {
        Body& hero = edit[yard.id("hero")];
        hero.linearDamping = 2;
        hero.gravityScale = 0.5;
        hero.fixtures[0].density = 7;
        hero.fixtures[0].restitution = 0.6;
        edit[yard.id("villain")].massData = MassData{30, {0.1, 0}, 2};
    });
    yard.steps(1);
    const Played fresh(yard.scene);
    const auto valuesOf = [](const b2Body& body) {
        return std::array{body.GetMass(), body.GetInertia(), body.GetLinearDamping(), body.GetGravityScale(),
                          body.GetFixtureList()->GetRestitution()};
    };
    EXPECT_EQ(valuesOf(yard.body("hero")), valuesOf(fresh.body("hero")));
    EXPECT_EQ(valuesOf(yard.body("villain")), valuesOf(fresh.body("villain")));
    EXPECT_FALSE(yard.run.played().needsRestart());
}

TEST(LiveTuning, ASpringInHertzSagsAsFarUnderAHeavierWeight) {
    EditedRun hanging(kHangingWeight);
    hanging.steps(300);
    const float before = hanging.state("weight").position.y;
    hanging.edit([&](SceneEdit& edit) { edit[hanging.id("weight")].fixtures[0].density = 10; });
    hanging.steps(300);
    EXPECT_FLOAT_EQ(hanging.body("weight").GetMass(), 10);
    EXPECT_NEAR(hanging.state("weight").position.y, before, 1e-3);
}

TEST(LiveTuning, ARopeCanBeShortenedAndLengthened) {
    EditedRun hanging(kHangingWeight);
    for (const double length : {1.0, 5.0, 3.0}) {
        hanging.edit(
            [&](SceneEdit& edit) { edit[hanging.jointId("spring")].kind = DistanceJoint{.maxLength = length}; });
        hanging.steps(180);
        EXPECT_NEAR(hanging.state("weight").position.y, -length, 0.02);
    }
}

TEST(LiveTuning, AMotorTurnsASleepingWheelUpToItsNewLimit) {
    EditedRun yard(kYard);
    yard.steps(120);
    yard.edit([&](SceneEdit& edit) {
        auto& axle = std::get<RevoluteJoint>(edit[yard.jointId("axle")].kind);
        axle.motor = {true, 90, 1000};
        axle.limit = {true, -10, 45};
    });
    yard.steps(120);
    EXPECT_NEAR(toDegrees(yard.state("wheel").angle), 45, 2.5);
}

TEST(LiveTuning, AnInvalidValueIsHeldBackUntilItIsMended) {
    EditedRun yard(kYard);
    const auto limit = [&](double lower, double upper) {
        yard.edit([&](SceneEdit& edit) {
            std::get<RevoluteJoint>(edit[yard.jointId("axle")].kind).limit = {true, lower, upper};
        });
    };
    limit(50, 10);
    yard.edit([&](SceneEdit& edit) {
        edit[yard.id("hero")].fixtures[0].friction = -1;
        edit[yard.id("villain")].fixtures[0].category = Names{"Nobody"};
        edit.settings().world.hertz = 0;
    });
    yard.steps(100);
    EXPECT_EQ(motionOf(yard.run), motionOf(Played(sceneFrom(kYard), 100).simulation().world()));
    limit(50, 60);
    yard.steps(1);
    EXPECT_TRUE(yard.joint<b2RevoluteJoint>("axle").IsLimitEnabled());
}

TEST(LiveTuning, WhatWasHeldBackByAFaultyPairArrivesWhenThatIsRemoved) {
    EditedRun yard(kYard);
    yard.edit([](SceneEdit& edit) { edit.collision().pairs.push_back({"Typo", "Typo"}); });
    yard.edit([&](SceneEdit& edit) { edit[yard.id("hero")].fixtures[0].friction = 0.75; });
    yard.edit([](SceneEdit& edit) { edit.collision().pairs.pop_back(); });
    yard.steps(1);
    EXPECT_EQ(yard.body("hero").GetFixtureList()->GetFriction(), 0.75F);
}

TEST(LiveTuning, AnEditThatNeedsANewWorldWaitsForARestartUntilItIsUndone) {
    EditedRun yard(kYard);
    const std::vector<std::function<void(SceneEdit&)>> edits{
        [&](SceneEdit& edit) { edit[yard.id("hero")].position.x = 50; },
        [&](SceneEdit& edit) { edit[yard.id("hero")].fixtures[0].shape = Circle{}; },
        [&](SceneEdit& edit) { edit[yard.id("hero")].fixtures.clear(); },
        [&](SceneEdit& edit) { edit.remove(yard.id("crate1")); },
        [&](SceneEdit& edit) { edit.add(Body{.name = "new"}); },
        [&](SceneEdit& edit) { edit[yard.jointId("axle")].bodyA = "gate"; },
        [&](SceneEdit& edit) { edit[yard.jointId("axle")].kind = WeldJoint{}; },
    };
    for (const auto& how : edits) {
        const Change change = yard.edit(how);
        EXPECT_TRUE(yard.run.played().needsRestart());
        yard.steps(10);
        yard.apply(inverse(change));
        EXPECT_FALSE(yard.run.played().needsRestart());
    }
    EXPECT_EQ(motionOf(yard.run), motionOf(Played(sceneFrom(kYard), 70).simulation().world()));
}

TEST(LiveTuning, NamesTagsAndColoursNeedNoRestartAndKeepTheFuture) {
    EditedRun yard(kYard);
    yard.steps(50);
    yard.run.seek(10);
    yard.edit([&](SceneEdit& edit) {
        edit[yard.id("wheel")].name = edit[yard.jointId("axle")].bodyB = "tyre";
        edit[yard.id("hero")].name = edit.settings().controls[1].body = "heroine";
        edit[yard.id("gate")].metadata.tags = {"door"};
        edit.collision().categories[0].color = defaultColor(9);
    });
    EXPECT_FALSE(yard.run.played().needsRestart());
    EXPECT_EQ(yard.run.recording().lastStep(), 50);
}

}  // namespace
}  // namespace b2scene::test
