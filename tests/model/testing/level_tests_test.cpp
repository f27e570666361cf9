#include <gmock/gmock.h>

#include "model/advice/warnings.h"
#include "model/base/refusal.h"
#include "model/testing/held_keys.h"
#include "model/testing/test_draft.h"
#include "model/testing/test_runner.h"
#include "tests/model/play/course.h"
#include "tests/support/property.h"

namespace b2scene::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<TestFailure> failuresOf(const Scene& scene) {
    const CompiledScene compiled(scene);
    return runTest(TestedScene(scene, compiled), TestRef{});
}

/// The hero runs right for three seconds, past spikes overhead to an exit.
Scene runTo(const std::string& expectation, const std::string& bodies = "") {
    return sceneFrom(courseWith(sensorAt("exit", 9, "category: Coin") + bodies,
                                "rules: [{touch: [Hero, Spikes], respawn: Hero}]\ntests: [{steps: 180, keys: [{key: "
                                "right, from: 0}], expect: [" +
                                    expectation + "]}]"));
}

Scene without(Scene scene, const std::string& first, const std::string& second) {
    std::erase(scene.collision.pairs, Pair{first, second});
    return scene;
}

TEST(LevelTests, PassWhereAllHolds) {
    EXPECT_THAT(failuresOf(runTo(
                    "{touch: [exit, Hero]}, {never_touch: [hero, Spikes]}, {body: hero, inside: [[13, 0], [11, 1]]}")),
                IsEmpty());
}

TEST(LevelTests, AnUntickedFloorIsNamedAsTheCause) {
    const auto failures = failuresOf(without(runTo("{touch: [hero, exit]}"), "Hero", "Terrain"));
    ASSERT_EQ(failures.size(), 1U);
    EXPECT_EQ(failures[0].step, 1);
    EXPECT_THAT(failures[0].message, AllOf(HasSubstr("'hero' never touched 'exit'"),
                                           HasSubstr("passed through 'floor', because Hero and Terrain are not ticked"),
                                           HasSubstr("fell out of the level")));
}

TEST(LevelTests, AnUntickedExitIsReachedWithoutATouch) {
    const TestFailure failure = failuresOf(without(runTo("{touch: [hero, exit]}"), "Hero", "Coin")).at(0);
    EXPECT_THAT(failure.message, HasSubstr("reached 'exit' without a touch, because Hero and Coin are not ticked"));
    EXPECT_NEAR(failure.step, 125, 1);
}

TEST(LevelTests, AWallIsNamedAndNotTheSceneryBeforeIt) {
    const TestFailure failure =
        failuresOf(runTo("{touch: [hero, exit]}",
                         "  - {name: bush, position: [2, 1], fixtures: [{box: {size: [1, 2]}, category: Hero}]}\n"
                         "  - {name: wall, position: [5, 1], fixtures: [{box: {size: [1, 2]}, category: Terrain}]}\n"))
            .at(0);
    EXPECT_THAT(failure.message, HasSubstr("'hero' was stopped by 'wall'"));
    EXPECT_NEAR(failure.step, 60, 2);
}

TEST(LevelTests, AMissSaysHowNearItWas) {
    const TestFailure failure =
        failuresOf(runTo("{touch: [hero, star]}",
                         "  - {name: star, position: [5, 3], fixtures: [{circle: {radius: 1}, category: Coin}]}\n"))
            .at(0);
    EXPECT_THAT(failure.message, HasSubstr("came nearest to 'star'"));
}

TEST(LevelTests, OneThatExpectsNothingFails) {
    EXPECT_THAT(failuresOf(runTo("")).at(0).message, HasSubstr("expects nothing"));
}

TEST(LevelTests, KeysAndRulesThatNeverActAreWarnedOf) {
    const auto warningsOf = [](const std::string& rest) {
        const Scene scene = sceneFrom(courseWith(sensorAt("coin", 3, "category: Coin"), rest));
        return Warnings(scene, CompiledScene(scene)).ledger().size();
    };
    EXPECT_EQ(warningsOf("rules: [{touch: [Hero, coin], remove: coin}, {touch: [Hero, Spikes], respawn: Hero}]"), 0U);
    EXPECT_EQ(warningsOf("rules: [{touch: [Terrain, Coin], remove: coin}, {touch: [floor, coin], remove: coin}]"), 2U);
    EXPECT_EQ(warningsOf("tests: [{steps: 9, keys: [{key: right, from: 8}, {key: D}, {key: Up, from: 9}]}]"), 2U);
}

TEST(LevelTests, SpikesFailEachExpectationAtTheStepOfTheirTouch) {
    const auto failures = failuresOf(runTo("{never_touch: [Hero, Spikes]}, {body: hero, inside: [[11, 0], [13, 1]]}",
                                           sensorAt("spikes", 4, "category: Spikes")));
    ASSERT_EQ(failures.size(), 2U);
    EXPECT_THAT(failures[0].message, HasSubstr("but 'hero' touched 'spikes' in step 51"));
    EXPECT_THAT(failures[1].message, HasSubstr("was sent back to its start by a rule in step 51"));
    EXPECT_EQ(failures[0].step, 51);
    EXPECT_EQ(failures[1].step, 51);
}

TEST(LevelTests, ABodyThatIsGoneIsNowhere) {
    Scene scene = runTo("{body: exit, inside: [[0, 0], [20, 2]]}");
    EXPECT_THAT(failuresOf(scene), IsEmpty());
    scene.settings.rules.push_back({.touch = {"hero", "exit"}, .remove = "exit"});
    EXPECT_THAT(failuresOf(scene).at(0).message, HasSubstr("is gone"));
}

TEST(LevelTests, HoldsThatOverlapAreOneAndThoseThatMeetAreTwo) {
    const auto holdsAfter = [](std::vector<KeyHold> holds) {
        return keyHoldsOf(inputsOf({.steps = 50, .keys = std::move(holds)}), 50);
    };
    EXPECT_EQ(holdsAfter({{"up", 5, 20}, {"Up", 0, 10}}), (std::vector<KeyHold>{{"Up", 0, 20}}));
    EXPECT_EQ(holdsAfter({{"Up", 0, 10}, {"Up", 10}, {"A", 50, 60}}),
              (std::vector<KeyHold>{{"Up", 0, 10}, {"Up", 10, 50}}));
}

TEST(SavedRuns, WithAnyKeysAndRewindsPlayAgainBitForBitAndPassAllTheirProposals) {
    forAll(40, [] {
        EditedRun course(
            courseWith(sensorAt("coin", 2, "category: Coin") + sensorAt("spikes", 5, "category: Spikes"),
                       "rules: [{touch: [Hero, Coin], remove: Coin}, {touch: [Hero, Spikes], respawn: Hero}]"));
        for (int round = 0; round < 40; ++round) {
            const std::string key = anyOf({"Right", "Right", "Up"});
            if (oneIn(12)) course.run.seek(anyInt(0, course.run.cursor()));
            course.run.input(oneIn(2) ? Input(KeyDown{key}) : KeyUp{key});
            course.steps(anyOf({0, 0, 1, 2, 9, 25}));
        }
        course.steps(1);
        TestDraft draft = draftTest(course.scene, course.run);
        for (const TestDraft::Proposal& proposal : draft.proposals) draft.test.expect.push_back(proposal.expectation);
        const Vec2 end = course.run.poseOf(course.id("hero")).origin;
        draft.test.expect.push_back({.body = "hero", .inside = Segment{end, end}});
        course.scene.settings.tests = {draft.test};
        for (const TestFailure& failure : failuresOf(course.scene)) ADD_FAILURE() << failure.message;
    });
}

TEST(SavedRuns, ProposeWhatThePlayerWasAfterFirst) {
    EditedRun course(courseWith(sensorAt("exit", 3, "category: Coin") + sensorAt("spikes", -5, "category: Spikes"),
                                "rules: [{touch: [Hero, Spikes], respawn: Hero}]"));
    holdKey(course, "Right", 60);
    Names proposed;
    for (const auto& [expectation, isLikely] : draftTest(course.scene, course.run).proposals)
        proposed.push_back((isLikely ? "+" : "-") + describeExpectation(expectation));
    EXPECT_EQ(proposed, (Names{"+hero touches exit", "+Hero never touches Spikes",
                               "+hero ends between (3, -0.5) and (5, 1.5)", "-hero touches floor"}));
}

TEST(SavedRuns, ADragABombOrALiveEditIsNamedAsTheReasonWhyNot) {
    const auto refusalAfter = [](const std::function<void(EditedRun&)>& disturb) {
        EditedRun course(courseWith(""));
        course.steps(7);
        disturb(course);
        course.steps(3);
        try {
            draftTest(course.scene, course.run);
            return std::string();
        } catch (const edit::Refusal& refusal) {
            return std::string(refusal.what());
        }
    };
    EXPECT_THAT(refusalAfter([](EditedRun& run) { run.run.input(Grab{run.id("hero")}); }),
                HasSubstr("dragged in this run, at step 7"));
    EXPECT_THAT(refusalAfter([](EditedRun& run) { run.run.input(Bomb{{0, 9}}); }), HasSubstr("bomb"));
    EXPECT_THAT(refusalAfter([](EditedRun& run) { run.untick("Hero", "Terrain"); }), HasSubstr("edited"));
    EXPECT_THAT(refusalAfter([](EditedRun& run) { run.edit([](SceneEdit& edit) { edit.add(Body{.name = "new"}); }); }),
                HasSubstr("edited"));
    EXPECT_EQ(refusalAfter([](EditedRun& run) {
                  run.edit([](SceneEdit& edit) { edit.settings().tests.push_back({"earlier", 5}); });
              }),
              "");
}

}  // namespace
}  // namespace b2scene::test
