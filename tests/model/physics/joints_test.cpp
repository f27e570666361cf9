#include <gmock/gmock.h>

#include "model/base/box2d_math.h"
#include "model/yaml/scene_reader.h"
#include "model/yaml/scene_writer.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

/// A wall at the origin and two boxes of 1 kg: a at [0, 0], b at [4, 0].
Scene boxesJoinedBy(const std::string& joints, const std::string& keysOfA = "angle: 0") {
    return sceneFrom(concat(
        "bodies:\n- {name: wall}\n- {name: a, type: dynamic, fixtures: [{box: {size: [1, 1]}}], ", keysOfA,
        "}\n- {name: b, type: dynamic, position: [4, 0], fixtures: [{box: {size: [1, 1]}}]}\njoints: [", joints, "]"));
}

Scene boxOnWall(const std::string& jointKeys, const std::string& keysOfA = "angle: 0") {
    return boxesJoinedBy("{name: j, body_a: wall, body_b: a, " + jointKeys + "}", keysOfA);
}

void expectBoxAt(const Played& played, Vec2 position, double degrees) {
    EXPECT_NEAR(played.body("a").GetPosition().x, position.x, 0.02);
    EXPECT_NEAR(played.body("a").GetPosition().y, position.y, 0.02);
    EXPECT_NEAR(toDegrees(played.body("a").GetAngle()), degrees, 0.5);
}

/// How far 10 m/s² stretches a spring of this frequency.
double sagAt(double hertz) {
    return 10 / std::pow(2 * std::numbers::pi * hertz, 2);
}

TEST(Joints, ARevoluteMotorTurnsInDegreesASecondUntilItsLimit) {
    Played played(boxOnWall("type: revolute, enable_motor: true, motor_speed: 45, max_motor_torque: 100, "
                            "enable_limit: true, lower_angle: -10, upper_angle: 60"),
                  60);
    expectBoxAt(played, {0, 0}, 45);
    played.run(60);
    expectBoxAt(played, {0, 0}, 60);
}

TEST(Joints, APrismaticJointSlidesAlongItsAxisInMetresUntilItsLimit) {
    Played played(boxOnWall("type: prismatic, local_axis_a: [3, 4], enable_motor: true, motor_speed: 1, "
                            "max_motor_force: 1000, enable_limit: true, upper_translation: 2"),
                  60);
    expectBoxAt(played, {0.6, 0.8}, 0);
    played.run(120);
    expectBoxAt(played, {1.2, 1.6}, 0);
}

TEST(Joints, ADistanceJointIsARodThatAlsoPushes) {
    expectBoxAt(Played(boxOnWall("type: distance, local_anchor_a: [0, 3]"), 60), {0, 0}, 0);
    expectBoxAt(Played(boxOnWall("type: distance, local_anchor_a: [0, -3], length: 4"), 60), {0, 1}, 0);
}

TEST(Joints, AMaximumLengthAloneIsARope) {
    expectBoxAt(Played(boxOnWall("type: distance, local_anchor_a: [0, -1], max_length: 3"), 120), {0, -4}, 0);
}

TEST(Joints, ASpringInHertzSagsTheSameWhateverTheMassAndARawOneByItsStiffness) {
    const std::string spring = "type: distance, local_anchor_a: [0, 3], ";
    expectBoxAt(Played(boxOnWall(spring + "frequency: 1, damping_ratio: 1", "mass_data: {mass: 50}"), 180),
                {0, -sagAt(1)}, 0);
    expectBoxAt(Played(boxOnWall(spring + "stiffness: 20, damping: 9"), 240), {0, -0.5}, 0);
}

TEST(Joints, AWheelSpinsAndRestsOnItsSuspension) {
    const Played played(boxOnWall("type: wheel, local_axis_a: [0, 2], frequency: 1, damping_ratio: 1, "
                                  "enable_motor: true, motor_speed: -90, max_motor_torque: 100"),
                        180);
    expectBoxAt(played, {0, -sagAt(1)}, -270);
}

TEST(Joints, AWeldAtThirtyDegreesWithSeparatedAnchorsSurvivesSaveReloadAndPlay) {
    const Vec2 position = Vec2{1, 2} - direction(30) * 0.5;
    const Scene scene = boxOnWall("type: weld, reference_angle: 30, local_anchor_a: [1, 2], local_anchor_b: [0.5, 0]",
                                  concat("angle: 30, position: [", position.x, ", ", position.y, "]"));
    expectBoxAt(Played(readScene(writeScene(scene)).scene.value(), 120), position, 30);
}

TEST(Joints, APulleyRaisesOneSideByItsRatio) {
    const Played played(boxesJoinedBy("{type: pulley, body_a: a, body_b: b, ground_anchor_a: [0, 9], "
                                      "ground_anchor_b: [4, 9], ratio: 2}"),
                        60);
    EXPECT_GT(played.body("b").GetPosition().y, 0.5);
    expectBoxAt(played, {0, -2 * played.body("b").GetPosition().y}, 0);
}

TEST(Joints, AGearTurnsTheOtherWheelBackwardByItsRatio) {
    const Played played(boxesJoinedBy(R"(
        {type: gear, joint1: driver, joint2: driven, ratio: 2},
        {name: driver, type: revolute, body_a: wall, body_b: a, enable_motor: true, motor_speed: 90, max_motor_torque: 999},
        {name: driven, type: revolute, body_a: wall, body_b: b, local_anchor_a: [4, 0]})"),
                        60);
    expectBoxAt(played, {0, 0}, 90);
    EXPECT_NEAR(toDegrees(played.body("b").GetAngle()), -45, 0.5);
}

TEST(Joints, AFrictionJointHoldsUpToItsForce) {
    expectBoxAt(Played(boxOnWall("type: friction, max_force: 11"), 60), {0, 0}, 0);
    EXPECT_NEAR(Played(boxOnWall("type: friction, max_force: 6"), 60).body("a").GetLinearVelocity().y, -4, 0.01);
}

TEST(Joints, AMotorJointBringsTheBodyToItsOffset) {
    expectBoxAt(
        Played(boxOnWall("type: motor, linear_offset: [1, 2], angular_offset: 40, max_force: 5000, max_torque: 5000"),
               120),
        {1, 2}, 40);
}

TEST(Joints, JoinedBodiesCollideOnlyWhenAskedTo) {
    for (const std::string_view type : kJointTypeKeys) {
        if (type == "gear") continue;
        EXPECT_FALSE(Played(boxOnWall(concat("type: ", type))).joint("j").GetCollideConnected()) << type;
        EXPECT_TRUE(
            Played(boxOnWall(concat("collide_connected: true, type: ", type))).joint("j").GetCollideConnected());
    }
}

}  // namespace
}  // namespace b2scene::test
