#include "model/play/playback.h"
#include "tests/model/play/edited_run.h"

namespace b2scene::test {
namespace {

class Pacing : public ::testing::Test {
protected:
    /// Shows frames for a while, and returns how many steps of 1/60 s were taken.
    int show(double seconds, double displayHertz, Seconds stepCost = {}) {
        int steps = 0;
        for (const Seconds end = now + Seconds(seconds); now < end;) {
            const Seconds frameStart = now += Seconds(1 / displayHertz);
            pacer.advance([] { return Seconds(1.0 / 60); },
                          [&] {
                              ++steps;
                              now += stepCost;
                          });
            longestWait = std::max(longestWait, now - frameStart);
        }
        return steps;
    }

    Seconds now{1000};
    Seconds longestWait{};
    Pacer pacer{[this] { return now; }};
};

TEST_F(Pacing, FollowsTheClockAtAnyDisplayRateAndSpeed) {
    for (const double display : {4.0, 24.0, 59.94, 60.0, 144.0, 1000.0}) {
        for (const double speed : {0.1, 0.5, 1.0, 4.0}) {
            pacer.setSpeed(speed);
            pacer.restart();
            const Seconds start = now;
            const int steps = show(10, display, Seconds(0.0001));
            EXPECT_NEAR(steps, (now - start).count() * 60 * speed, 2.5) << display << " Hz at " << speed;
            EXPECT_EQ(pacer.laggingSpeed(), std::nullopt);
        }
    }
}

TEST_F(Pacing, AHeavySceneSlowsDownSaysSoAndLeavesTheWindowResponsive) {
    const int steps = show(10, 100, Seconds(0.025));
    EXPECT_LE(longestWait, kSteppingSlice + Seconds(0.025));
    ASSERT_TRUE(pacer.laggingSpeed());
    EXPECT_NEAR(*pacer.laggingSpeed(), steps / 600.0, 0.02);
    EXPECT_LT(*pacer.laggingSpeed(), 0.6);
}

TEST_F(Pacing, DoesNotRaceToMakeUpForAHeavySpell) {
    show(10, 60, Seconds(0.1));
    EXPECT_LT(show(2, 60), 120 + 15);
    EXPECT_EQ(pacer.laggingSpeed(), std::nullopt);
}

TEST_F(Pacing, DoesNotLeapAfterTheMachineHasSlept) {
    now += Seconds(3600);
    EXPECT_LE(show(0.01, 60), 60);
}

class Transport : public ::testing::Test {
protected:
    void tick(double seconds) {
        now += Seconds(seconds);
        playback.tick();
    }

    Seconds now{};
    Seconds clockCost{};  // makes work seem slow
    Scene scene = sceneFrom(kYard);
    Playback playback{scene, CompiledScene(scene), [this] { return now += clockCost; }};
};

TEST_F(Transport, APauseOwesNoSteps) {
    playback.play();
    tick(0.51);
    playback.pause();
    tick(0.9);
    playback.play();
    tick(0.11);
    EXPECT_EQ(playback.run().cursor(), 36);
}

TEST_F(Transport, ALongReplayShowsProgressAndCanBeCancelled) {
    for (int i = 0; i < 300; ++i) playback.stepForward();
    playback.seek(250);
    clockCost = Seconds(0.001);
    playback.play();
    tick(0);
    const double early = playback.replayProgress().value();
    tick(0);
    EXPECT_GT(playback.replayProgress().value(), early);
    EXPECT_LT(playback.replayProgress().value(), 1);

    playback.pause();
    EXPECT_EQ(playback.replayProgress(), std::nullopt);
    EXPECT_EQ(playback.run().cursor(), 250);
    EXPECT_EQ(playback.run().recording().lastStep(), 300);

    playback.play();
    while (playback.run().cursor() < 320) tick(0.01);
    EXPECT_EQ(motionOf(playback.run()), motionOf(Played(scene, playback.run().cursor()).simulation().world()));
}

TEST_F(Transport, OneStepAfterAnInputInThePastWaitsForTheReplay) {
    for (int i = 0; i < 30; ++i) playback.stepForward();
    playback.seek(10);
    playback.run().input(KeyDown{"Space"});
    playback.stepForward();
    tick(0);
    EXPECT_FALSE(playback.isBusy());
    EXPECT_EQ(playback.run().cursor(), 11);
    EXPECT_GT(playback.run().recording().stateOf(bodyNamed(scene, "hero"), 11)->velocity.y, 4);
}

}  // namespace
}  // namespace b2scene::test
