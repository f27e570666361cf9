#include "model/edit/bodies.h"
#include "model/edit/copies.h"
#include "model/edit/transform.h"
#include "model/yaml/scene_reader.h"
#include "model/yaml/scene_writer.h"
#include "tests/model/edit/drawing.h"

namespace b2scene::test {
namespace {

/// Between two turned bodies, `a` and `b`. A third, `spare`, comes first in the file. None collides with another.
class DrawnJoint : public testing::TestWithParam<JointType> {
protected:
    Scene scene = sceneFrom(R"(
bodies:
  - {name: spare, type: dynamic, position: [-3, 1], angle: 70, fixtures: [{box: {size: [1, 1]}, mask: 0}]}
  - {name: a, type: dynamic, position: [1, 2], angle: 25, fixtures: [{box: {size: [1, 1]}, mask: 0}]}
  - {name: b, type: dynamic, position: [3, 2.5], angle: -40, fixtures: [{box: {size: [2, 1]}, mask: 0}]})");
    JointId joint = drawJoint(scene, {GetParam(), bodyNamed(scene, "a"), bodyNamed(scene, "b"), {1.2, 2}, {2.5, 2.4}});

    void expectAtRestAfter(const Change& change) const {
        EXPECT_FALSE(change.empty());
        EXPECT_LT(driftOf(applied(scene, change)), 2e-3);
    }
};

TEST_P(DrawnJoint, IsAtRest) {
    EXPECT_EQ(typeOf(scene[joint]), GetParam());
    EXPECT_LT(driftOf(scene), 2e-3);
}

TEST_P(DrawnJoint, StaysAtRestWhicheverOfItsBodiesAreTransformed) {
    for (const Names& names : {Names{"a"}, Names{"b"}, Names{"a", "b"}}) {
        SCOPED_TRACE(join(names, " and "));
        const Selection bodies = bodiesNamed(scene, names);
        expectAtRestAfter(edit::move(scene, bodies, {0.5, -1}));
        expectAtRestAfter(edit::rotate(scene, bodies, {1, 1}, 50));
        expectAtRestAfter(edit::scale(scene, bodies, {1, 1}, {1.5, 0.7}));
        expectAtRestAfter(edit::mirror(scene, bodies, edit::Axis::Vertical, {1, 1}));
        expectAtRestAfter(edit::mirror(scene, bodies, edit::Axis::Horizontal, {1, 1}));
    }
}

TEST_P(DrawnJoint, StaysAtRestWhenItsBodiesAreRebuiltOrCopied) {
    for (const std::string name : {"a", "b"}) {
        SCOPED_TRACE(name);
        expectAtRestAfter(edit::moveOrigin(scene, bodyNamed(scene, name), {2, 3}));
        expectAtRestAfter(edit::joinBodies(scene, bodiesNamed(scene, {"spare", name})).change);
        expectAtRestAfter(edit::duplicate(scene, {bodyNamed(scene, name), joint}, {0.5, -1}).change);
    }
    expectAtRestAfter(edit::duplicate(scene, allBodies(scene), {10, 0}).change);
}

TEST_P(DrawnJoint, KeepsItsAnchorsAsADistanceJoint) {
    const Scene changed = applied(scene, edit::changeJointType(scene, {joint}, JointType::Distance));
    const Anchors* before = anchorsOf(scene[joint]);
    EXPECT_EQ(std::get<DistanceJoint>(changed[joint].kind).anchors.b, before ? before->b : Vec2{});
    EXPECT_EQ(changed[joint].name, scene[joint].name);
    EXPECT_LT(driftOf(changed), 0.01);
}

TEST_P(DrawnJoint, StaysAtRestAsAnyOtherType) {
    for (std::size_t type = 0; type < kJointTypeKeys.size(); ++type) {
        if (static_cast<JointType>(type) == JointType::Gear) continue;
        EXPECT_LT(driftOf(applied(scene, edit::changeJointType(scene, {joint}, static_cast<JointType>(type)))), 0.01)
            << kJointTypeKeys.at(type);
    }
}

INSTANTIATE_TEST_SUITE_P(Joints, DrawnJoint,
                         testing::Values(JointType::Revolute, JointType::Prismatic, JointType::Distance,
                                         JointType::Wheel, JointType::Weld, JointType::Pulley, JointType::Friction,
                                         JointType::Motor),
                         [](const auto& type) {
                             return std::string(kJointTypeKeys.at(static_cast<std::size_t>(type.param)));
                         });

TEST(AddJoint, AWeldAtThirtyDegreesWithSeparatedAnchorsSurvivesSavingAndPlaying) {
    Scene scene = sceneFrom(R"(
bodies: [{name: wall}, {name: sign, type: dynamic, position: [2, 1], angle: 30, fixtures: [box: {size: [1, 1]}]}])");
    drawJoint(scene, {JointType::Weld, bodyNamed(scene, "wall"), bodyNamed(scene, "sign"), {}, {1.5, 1}});
    const Scene reloaded = readScene(writeScene(scene)).scene.value();
    EXPECT_EQ(reloaded, scene);
    const Played played(reloaded, 120);
    EXPECT_NEAR(toDegrees(played.body("sign").GetAngle()), 30, 0.1);
    EXPECT_NEAR(played.body("sign").GetPosition().y, 1, 0.01);
}

TEST(AddJoint, WheelsCarryALightOrAHeavyChassisWithALittleSag) {
    for (const double density : {1, 30}) {
        Scene scene = sceneFrom(concat("bodies: [{name: chassis, type: dynamic, position: [0, 1.5], fixtures: ",
                                       "[{box: {size: [3, 1]}, density: ", density, "}]}]"));
        draw(scene, "ground", Box{{20, 1}, {0, -0.5}}, BodyType::Static);
        for (const Vec2 hub : {Vec2{-1, 0.4}, Vec2{1, 0.4}}) {
            const BodyId wheel = draw(scene, concat("at", hub.x), Circle{0.4, hub});
            drawJoint(scene, {JointType::Wheel, bodyNamed(scene, "chassis"), wheel, hub, hub});
        }
        const double sag = 1.5 - Played(scene, 180).body("chassis").GetPosition().y;
        EXPECT_THAT(sag, testing::AllOf(testing::Gt(0.01), testing::Lt(0.12))) << density;
    }
}

TEST(AddJoint, AMotorJointHoldsAHeavyBodyInTheAir) {
    Scene scene = sceneFrom(R"(
bodies: [{name: a}, {name: b, type: dynamic, position: [0, 3], fixtures: [{box: {size: [4, 4]}, density: 50}]}])");
    drawJoint(scene, {JointType::Motor, bodyNamed(scene, "a"), bodyNamed(scene, "b")});
    EXPECT_NEAR(Played(scene, 120).body("b").GetPosition().y, 3, 0.01);
}

class Gears : public testing::Test {
protected:
    Scene scene = sceneFrom(R"(
bodies:
  - {name: frame}
  - {name: small, type: dynamic, fixtures: [{circle: {radius: 0.5}, mask: 0}]}
  - {name: large, type: dynamic, position: [2, 0], fixtures: [{circle: {radius: 1.5}, mask: 0}]}
  - {name: rack, type: dynamic, position: [0, -0.6], fixtures: [{box: {size: [4, 0.2]}, mask: 0}]}
joints:
  - {name: drive, type: revolute, body_a: frame, body_b: small, enable_motor: true, motor_speed: 90,
     max_motor_torque: 1000}
  - {type: revolute, body_a: frame, body_b: large, local_anchor_a: [2, 0]}
  - {type: prismatic, body_a: frame, body_b: rack, local_anchor_a: [0, -0.6]}
controls: [{key: A, joint: drive, motor_speed: 10}])");

    JointId couple(const std::string& a, const std::string& b) {
        return drawJoint(scene, {JointType::Gear, bodyNamed(scene, a), bodyNamed(scene, b)});
    }
};

TEST_F(Gears, WheelsAndRacksMeshAsDrawn) {
    couple("small", "large");
    couple("rack", "small");
    const Played played(scene, 60);
    EXPECT_NEAR(toDegrees(played.body("large").GetAngle()), -30, 1);
    EXPECT_NEAR(played.body("rack").GetPosition().x, 0.5 * toRadians(90), 0.03);
}

TEST_F(Gears, ABodyWithoutAnAxleIsRefusedWithAdvice) {
    EXPECT_THAT([&] { couple("frame", "small"); }, isRefusedWith("First hang 'frame'"));
    EXPECT_THAT([&] { couple("small", "small"); }, isRefusedWith("two different bodies"));
}

TEST_F(Gears, AJointThatBecomesAWeldLosesItsGearsAndControls) {
    const JointId gear = couple("small", "large");
    EXPECT_THAT([&] { edit::changeJointType(scene, {gear}, JointType::Weld); }, isRefusedWith("gear"));
    scene.apply(edit::changeJointType(scene, {jointNamed(scene, "drive")}, JointType::Weld));
    EXPECT_FALSE(scene.contains(gear));
    EXPECT_TRUE(scene.settings.controls.empty());
    EXPECT_NO_THROW(blueprintOf(scene));
}

}  // namespace
}  // namespace b2scene::test
