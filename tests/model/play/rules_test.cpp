#include <gmock/gmock.h>

#include "model/play/new_controls.h"
#include "tests/model/play/course.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

Presence presenceIn(const EditedRun& played, const std::string& name) {
    return played.run.presenceOf(played.id(name));
}

TEST(GroundedControls, AJumpWorksFromTheGroundAndNotInTheAir) {
    EditedRun course(courseWith(""));
    course.steps(5);
    holdKey(course, "Up", 1);
    EXPECT_GT(course.state("hero").velocity.y, 5.8);
    holdKey(course, "Up", 1);
    EXPECT_LT(course.state("hero").velocity.y, 5.7) << "its contact is a step old";
}

TEST(GroundedControls, GroundIsWithin60DegreesAndSolid) {
    const auto jumpsFrom = [](const std::string& keys) {
        EditedRun slope(
            concat("controls: [{key: Up, when: pressed, grounded: true, body: hero, velocity_y: 6}]\nbodies:\n",
                   "- {name: hero, type: dynamic, fixtures: [{circle: {radius: 0.5}}]}\n- {", keys, "}"));
        slope.steps(10);
        holdKey(slope, "Up", 1);
        return slope.state("hero").velocity.y > 5;
    };
    const std::string slab = "fixtures: [{box: {size: [20, 1], center: [0, -1]}";
    EXPECT_TRUE(jumpsFrom("angle: 58, " + slab + "}]"));
    EXPECT_FALSE(jumpsFrom("angle: 62, " + slab + "}]"));
    EXPECT_FALSE(jumpsFrom(slab + ", sensor: true}]"));
    EXPECT_FALSE(jumpsFrom("fixtures: [{box: {size: [20, 3], center: [0, 1.8]}, one_way: true}]"))
        << "it is passing through";
}

TEST(HeldVelocity, EndsWithItsKeyEvenOnIceOrInTheAirUnlessItCoasts) {
    EditedRun course(courseWith(""));
    holdKey(course, "Right", 30);
    course.steps(30);
    EXPECT_NEAR(course.state("hero").position.x, 2, 1e-3);

    holdKey(course, "Up", 1);
    holdKey(course, "Right", 15);
    course.steps(1);
    EXPECT_EQ(course.state("hero").velocity.x, 0);
    EXPECT_GT(course.state("hero").velocity.y, 3);

    course.edit([](SceneEdit& edit) { edit[ControlRef{0}].coast = true; });
    holdKey(course, "Right", 1);
    course.steps(100);
    EXPECT_FLOAT_EQ(course.state("hero").velocity.x, 4);
}

/// With the first control that Add Control offers, which runs to the right.
EditedRun runnerAmong(const std::string& bodies) {
    Scene scene = sceneFrom(
        "bodies:\n- {name: hero, type: dynamic, fixed_rotation: true, fixtures: [{box: {size: [1, 1]}}]}\n" + bodies);
    scene.settings.controls = {newControlsFor(scene, CompiledScene(scene), bodyNamed(scene, "hero")).front()};
    return EditedRun(scene);
}

TEST(SlidingControls, ANewHeroFallsFreelyAlongAWallThatItRunsAtAndOneWithoutTheKeyClings) {
    for (const std::string type : {"static", "dynamic, gravity_scale: 0, fixed_rotation: true"}) {
        EditedRun cliff =
            runnerAmong("- {type: " + type + ", position: [21.5, 0], fixtures: [{box: {size: [40, 40]}}]}");
        holdKey(cliff, "Right", 60);
        EXPECT_NEAR(cliff.state("hero").position.x, 1, 0.1);
        EXPECT_NEAR(cliff.state("hero").velocity.y, -10, 0.01);

        cliff.edit([](SceneEdit& edit) { edit[ControlRef{0}].slide = false; });
        holdKey(cliff, "Right", 30);
        EXPECT_NEAR(cliff.state("hero").velocity.y, 0, 0.2);
    }
}

TEST(SlidingControls, TheGroundStillGripsAndACrateIsStillPushed) {
    const std::string floor = "- {position: [0, -1.015], fixtures: [{box: {size: [80, 1]}}]}\n";
    EditedRun yard =
        runnerAmong(floor + "- {name: crate, type: dynamic, position: [2, 0], fixtures: [{box: {size: [1, 1]}}]}");
    holdKey(yard, "Right", 60);
    EXPECT_GT(yard.state("crate").position.x, 5);

    EditedRun plain = runnerAmong(floor);
    plain.steps(5);
    holdKey(plain, "Right", 30);
    EXPECT_NEAR(plain.state("hero").velocity.x, 5 - 0.2 * 10 / 60, 1e-3) << "less one step of friction";
}

TEST(Rules, RemoveOnlyTheCoinThatIsTouchedAndRewindBringsItBack) {
    EditedRun course(courseWith(sensorAt("near", 2, "category: Coin") + sensorAt("far", 9, "category: Coin"),
                                "rules: [{touch: [Coin, Hero], remove: Coin}]"));
    holdKey(course, "Right", 60);
    EXPECT_EQ(presenceIn(course, "near"), Presence::Removed);
    EXPECT_EQ(presenceIn(course, "far"), Presence::Enabled);
    EXPECT_TRUE(course.run.recording().touchingAt(60).size() == 1) << "only the floor";
    course.run.seek(5);
    EXPECT_EQ(presenceIn(course, "near"), Presence::Enabled);
    holdKey(course, "Up", 60);
    EXPECT_EQ(presenceIn(course, "near"), Presence::Enabled) << "in the new future it stays";
}

TEST(Rules, TellPresetsWithTheSameBitsApart) {
    EditedRun course(courseWith(sensorAt("gem", 2, "preset: Gem") + sensorAt("key", 3, "preset: Key"),
                                "rules: [{touch: [hero, Gem], remove: Gem}]"));
    holdKey(course, "Right", 60);
    EXPECT_EQ(presenceIn(course, "gem"), Presence::Removed);
    EXPECT_EQ(presenceIn(course, "key"), Presence::Enabled);
}

TEST(Rules, ACategoryComesBeforeABodyOfItsName) {
    EditedRun course(courseWith(sensorAt("coin", 2, "category: Coin") + sensorAt("Coin", 3, "category: Spikes"),
                                "rules: [{touch: [hero, Coin], remove: Coin}]"));
    holdKey(course, "Right", 60);
    EXPECT_EQ(presenceIn(course, "coin"), Presence::Removed);
    EXPECT_EQ(presenceIn(course, "Coin"), Presence::Enabled);
}

TEST(Rules, RespawnPutsAJointedBodyBackWholeAndAtRest) {
    EditedRun course(courseWith(
        sensorAt("spikes", 3, "category: Spikes") +
            "  - {name: hat, type: dynamic, position: [0, 1.5], fixtures: [{circle: {radius: 0.2}, category: Hero}]}\n",
        "joints: [{type: weld, body_a: hero, body_b: hat, local_anchor_a: [0, 0.985]}]\nrules: [{touch: [hero, "
        "Spikes], respawn: hero}]"));
    course.run.input(KeyDown{"Right"});
    course.steps(5);
    while (course.state("hero").position.x > 0 && course.run.cursor() < 100) course.steps(1);
    EXPECT_EQ(course.state("hero").position, b2Vec2(0, 0.515F));
    EXPECT_EQ(course.state("hat").position, b2Vec2(0, 1.5F));
    EXPECT_EQ(course.state("hero").velocity, b2Vec2(0, 0));
}

TEST(Rules, ADisabledDoorDropsWhatSleepsOnItAndAnEnabledLiftStarts) {
    EditedRun course(
        courseWith(sensorAt("switch", 4, "category: Coin") +
                       R"(  - {name: door, position: [-9, 3], fixtures: [{box: {size: [2, 1]}, category: Terrain}]}
  - {name: crate, type: dynamic, position: [-9, 4], fixtures: [{box: {size: [1, 1]}, category: Terrain}]}
  - {name: lift, type: kinematic, enabled: false, position: [-15, 3], path: {points: [[0, 1]], mode: once}}
)",
                   "rules: [{touch: [hero, switch], disable: door}, {touch: [hero, switch], enable: lift}]"));
    course.steps(120);
    ASSERT_FALSE(course.state("crate").awake);
    holdKey(course, "Right", 80);
    EXPECT_NEAR(course.state("lift").position.y, 3.5, 0.05) << "it has not made up for its wait";
    course.steps(60);
    EXPECT_EQ(presenceIn(course, "door"), Presence::Disabled);
    EXPECT_NEAR(course.state("crate").position.y, 0.5, 0.05);
}

TEST(Rules, StartAMotorThatKeepsRunning) {
    EditedRun course(
        courseWith(sensorAt("plate", 1, "category: Coin") + "  - {name: wheel, type: dynamic, position: [0, 9], "
                                                            "fixtures: [{circle: {radius: 1}, category: Terrain}]}\n",
                   "joints: [{name: winch, type: revolute, body_a: floor, body_b: wheel, local_anchor_a: [0, 9.5], "
                   "max_motor_torque: 1000}]\n"
                   "rules: [{touch: [Hero, plate], joint: winch, motor_speed: 90}]"));
    holdKey(course, "Right", 120);
    EXPECT_NEAR(toDegrees(course.state("wheel").spin), 90, 0.01);
}

TEST(Rules, JumpingUpThroughAPlatformIsNoTouchAndLandingOnItIs) {
    EditedRun course(
        courseWith("  - {name: ledge, position: [0, 1.3], fixtures: [{box: {size: [4, 0.1]}, category: Terrain, "
                   "one_way: true}]}\n",
                   "rules: [{touch: [hero, ledge], remove: ledge}]"));
    course.steps(5);
    holdKey(course, "Up", 36);
    EXPECT_EQ(presenceIn(course, "ledge"), Presence::Enabled);
    course.steps(30);
    EXPECT_EQ(presenceIn(course, "ledge"), Presence::Removed);
}

TEST(Rules, AGearRestsWhileItsBaseIsGone) {
    EditedRun course(courseWith(sensorAt("switch", 1, "category: Coin") + sensorAt("again", 5, "category: Coin") +
                                    R"(  - {name: base, position: [0, 9]}
  - {name: a, type: dynamic, gravity_scale: 0, position: [0, 9], fixtures: [{circle: {radius: 1}, category: Coin}]}
  - {name: b, type: dynamic, gravity_scale: 0, position: [0, 9], fixtures: [{circle: {radius: 2}, category: Coin}]}
)",
                                R"(joints:
  - {name: first, type: revolute, body_a: base, body_b: a, enable_motor: true, motor_speed: 90, max_motor_torque: 1000}
  - {name: second, type: revolute, body_a: base, body_b: b}
  - {type: gear, joint1: first, joint2: second}
rules: [{touch: [hero, switch], disable: base}, {touch: [hero, again], enable: base}])"));
    const b2World& world = course.run.sandbox()->simulation().world();
    holdKey(course, "Right", 30);
    EXPECT_EQ(world.GetJointCount(), 2);
    holdKey(course, "Right", 90);
    EXPECT_EQ(world.GetJointCount(), 3);
    EXPECT_NEAR(toDegrees(course.state("b").spin), -90, 0.1);
}

TEST(Rules, OneThatIsAddedDuringPlayActs) {
    EditedRun course(courseWith(sensorAt("coin", 2, "category: Coin")));
    course.edit([](SceneEdit& edit) {
        edit.settings().rules = {{.touch = {"hero", "nobody"}, .remove = "hero"},
                                 {.touch = {"hero", "coin"}, .remove = "coin"}};
    });
    holdKey(course, "Right", 60);
    EXPECT_EQ(presenceIn(course, "coin"), Presence::Removed);
    EXPECT_FALSE(course.run.played().needsRestart());
}

TEST(Rules, AndTestsNameTheirFaults) {
    for (const auto& [yaml, words] : std::initializer_list<std::pair<std::string, std::string>>{
             {"rules: [{touch: [Hero], remove: Hero}]", "two names"},
             {"rules: [{touch: [Hero, Coins], remove: Hero}]", "Did you mean 'Coin'?"},
             {"rules: [{touch: [hero, hero], remove: hero}]", "never touches itself"},
             {"rules: [{touch: [Hero, Coin]}]", "just one effect"},
             {"rules: [{touch: [Hero, Coin], remove: Coin, respawn: Hero}]", "just one effect"},
             {"rules: [{touch: [Hero, Coin], remove: Spikes}]", "neither a side of the touch nor a body"},
             {"rules: [{touch: [Hero, Coin], joint: winch, motor_speed: 1}]", "no joint named 'winch'"},
             {"tests: [{steps: 9, keys: [{key: Rigth, from: 0}]}]", "no such key"},
             {"tests: [{steps: 9, keys: [{key: Right, from: 3, to: 3}]}]", "never down"},
             {"tests: [{steps: 2000000}]", "at most"},
             {"tests: [{steps: 9, expect: [{body: hero}]}]", "a body with inside"},
             {"tests: [{steps: 9, expect: [{never_touch: [hero, lava]}]}]", "named 'lava'"}}) {
        const Problems errors = CompiledScene(sceneFrom(courseWith("", yaml))).errors().all();
        ASSERT_EQ(errors.size(), 1U) << yaml;
        EXPECT_THAT(errors[0].message, HasSubstr(words));
    }
}

}  // namespace

}  // namespace b2scene::test
