#include "model/yaml/scene_file.h"
#include "tests/model/play/edited_run.h"

namespace b2scene::test {
namespace {

/// A puck of 2 kg and 4 kg·m² that drifts up at 1 m/s, and a slider with a brake.
std::string spaceWith(const std::string& controls) {
    return R"(
world: {gravity: [0, 0]}
bodies:
  - {name: rail}
  - {name: puck, type: dynamic, linear_velocity: [0, 1], mass_data: {mass: 2, inertia: 4}}
  - {name: slider, type: dynamic, mass_data: {mass: 1, inertia: 1}}
joints:
  - {name: track, type: prismatic, body_a: rail, body_b: slider, enable_motor: true, max_motor_force: 1000}
controls: )" +
           controls;
}

void hold(EditedRun& space, const std::string& key, int steps) {
    space.run.input(KeyDown{key});
    space.steps(steps);
    space.run.input(KeyUp{key});
    space.steps(5);
}

TEST(Driving, AForceAndATorqueActWhileTheKeyIsHeld) {
    EditedRun space(spaceWith("[{key: a, body: puck, force: [6, 0]}, {key: A, body: puck, torque: 2}]"));
    hold(space, "A", 60);
    EXPECT_NEAR(space.state("puck").velocity.x, 3, 1e-4);
    EXPECT_NEAR(space.state("puck").spin, 0.5, 1e-4);
}

TEST(Driving, AnImpulseOnPressActsOnceForEachPress) {
    EditedRun space(spaceWith("[{key: Space, when: pressed, body: puck, impulse: [4, 0]}]"));
    hold(space, "Space", 30);
    hold(space, "Space", 30);
    EXPECT_FLOAT_EQ(space.state("puck").velocity.x, 4);
}

TEST(Driving, ATapBetweenTwoStepsStillSetsOneComponentOfTheVelocity) {
    EditedRun space(spaceWith("[{key: Left, body: puck, velocity_x: -5, coast: true}]"));
    hold(space, "Left", 0);
    EXPECT_EQ(space.state("puck").velocity, b2Vec2(-5, 1));
}

TEST(Driving, LettingGoStopsARunAlsoInTheAirAndNeverTakesAJumpBack) {
    EditedRun ground(R"(
world: {hertz: 240}
bodies:
  - {position: [0, -0.5], fixtures: [{box: {size: [99, 1]}}]}
  - {name: hero, type: dynamic, fixed_rotation: true, position: [0, 0.515], fixtures: [{box: {size: [1, 1]}, friction: 0}]}
controls:
  - {key: A, body: hero, velocity_x: 4}
  - {key: D, grounded: true, body: hero, velocity_x: 4}
  - {key: W, grounded: true, body: hero, velocity_y: 4}
)");
    for (const char* run : {"A", "D"}) {
        ground.run.input(KeyDown{run});
        ground.steps(20);
        ground.run.input(KeyDown{"W"});
        ground.steps(1);
        ground.run.input(KeyUp{"W"});
        ground.run.input(KeyUp{run});
        ground.steps(90);
        EXPECT_GT(ground.state("hero").position.y, 1.2) << run;
        ground.steps(200);
        EXPECT_EQ(ground.state("hero").velocity.x, 0) << run;
    }
}

TEST(Driving, AHeldMotorGoesBackToTheScenesSpeed) {
    EditedRun space(spaceWith("[{key: Right, joint: track, motor_speed: 2}]"));
    hold(space, "Right", 60);
    EXPECT_NEAR(space.state("slider").position.x, 2, 1e-3);
    EXPECT_NEAR(space.state("slider").velocity.x, 0, 1e-6);
}

TEST(Driving, APressedMotorRunsOnUntilItsSpeedIsEdited) {
    EditedRun space(spaceWith("[{key: D, when: pressed, joint: track, motor_speed: 2}]"));
    hold(space, "D", 1);
    EXPECT_FLOAT_EQ(space.state("slider").velocity.x, 2);
    space.edit([&](SceneEdit& edit) { std::get<PrismaticJoint>(edit[space.jointId("track")].kind).motor.speed = -1; });
    space.steps(2);
    EXPECT_FLOAT_EQ(space.state("slider").velocity.x, -1);
}

TEST(Driving, AWheelTurnsInDegreesASecond) {
    EditedRun yard(kYard);
    yard.run.input(KeyDown{"Right"});
    yard.steps(60);
    EXPECT_NEAR(toDegrees(yard.state("wheel").angle), -90, 0.1);
}

TEST(Driving, AControlAddedDuringPlayWorksAndABrokenOneIsIgnored) {
    EditedRun space(spaceWith("[]"));
    space.edit([](SceneEdit& edit) {
        edit.add(Body{.name = "later", .type = BodyType::Dynamic});
        edit.settings().controls = {{.key = "W", .body = "nobody", .velocityY = 1},
                                    {.key = "W", .body = "later", .velocityY = 2},
                                    {.key = "W", .body = "puck", .velocityY = 9}};
    });
    space.run.input(KeyDown{"W"});
    space.steps(1);
    EXPECT_FLOAT_EQ(space.state("puck").velocity.y, 9);
}

}  // namespace
}  // namespace b2scene::test
