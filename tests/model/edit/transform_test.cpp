#include "model/edit/transform.h"

#include "model/edit/shapes.h"
#include "model/yaml/scene_writer.h"
#include "tests/model/edit/drawing.h"

namespace b2scene::test {
namespace {

using edit::Axis;

Scene mirrored(const Scene& scene, const Selection& selection, Axis axis = Axis::Vertical) {
    return applied(scene, edit::mirror(scene, selection, axis, edit::boundsOf(scene, selection).center()));
}

TEST(Move, RoundsWhatItComputesAndKeepsTheRestExact) {
    Scene scene = sceneFrom(
        "bodies: [{name: a, position: [0.1, 0.123456789], angle: 1.23456, fixtures: [circle: {radius: 0.333333}]}]");
    scene.apply(edit::move(scene, allBodies(scene), {0.20000004, 0}));
    const Body& body = scene[bodyNamed(scene, "a")];
    EXPECT_EQ(body.position, (Vec2{0.3, 0.123456789}));
    EXPECT_EQ(body.angle, 1.23456);
    EXPECT_EQ(shapeAs<Circle>(scene, "a").radius, 0.333333);
}

TEST(Move, MovesNothingTwiceAndLeavesLockedBodies) {
    Scene scene = sceneFrom(R"(
bodies:
  - {name: free, fixtures: [edge: {points: [[0, 0], [1, 0]]}]}
  - {name: locked, locked: true, fixtures: [circle: {radius: 1}]})");
    Selection selection = allBodies(scene);
    const FixtureRef edge{bodyNamed(scene, "free"), 0};
    selection.insert({edge, PointRef{edge, 0}, FixtureRef{bodyNamed(scene, "locked"), 0}});
    const Change change = edit::move(scene, selection, {1, 2});
    EXPECT_EQ(change.bodies.size(), 1);
    scene.apply(change);
    EXPECT_THAT(edit::boundsOf(scene, {edge}).lower, isAt(1, 2));
}

TEST(Move, PartsOfATurnedBodyFollowThePointer) {
    Scene scene = sceneFrom(R"(
bodies:
  - angle: 90
    fixtures: [circle: {radius: 1}, edge: {points: [[0, 0], [1, 0]]}]
    images: [{file: a.png}])");
    const BodyId body = bodyNamed(scene, "body1");
    for (const ItemRef& part : Selection{FixtureRef{body, 0}, PointRef{{body, 1}, 0}, ImageRef{body, 0}})
        EXPECT_THAT(edit::boundsOf(applied(scene, edit::move(scene, {part}, {3, 0})), {part}).center(), isAt(3, 0));
}

TEST(Move, AWheelTakesItsAxleAlongAndAChassisLeavesItWithTheWheel) {
    const Scene car = drawnCar();
    for (const std::string name : {"rear", "chassis"}) {
        const Scene scene = applied(car, edit::move(car, bodiesNamed(car, {name}), {0.3, 0.2}));
        const Anchors& anchors = jointAs<WheelJoint>(scene, "wheel1").anchors;
        const Vec2 hub = scene[bodyNamed(scene, "rear")].position;
        EXPECT_EQ(anchors.b, Vec2{});
        EXPECT_THAT(poseOf(scene[bodyNamed(scene, "chassis")]).toWorld(anchors.a), isAt(hub.x, hub.y));
    }
}

TEST(Move, ARopeKeepsItsSlackLengthAndARodStretches) {
    Scene scene = sceneFrom(R"(
bodies: [{name: a}, {name: b, position: [2, 0]}]
joints:
  - {name: rope, type: distance, body_a: a, body_b: b, max_length: 5}
  - {name: rod, type: distance, body_a: a, body_b: b, length: 2})");
    scene.apply(edit::move(scene, bodiesNamed(scene, {"b"}), {1, 0}));
    EXPECT_EQ(jointAs<DistanceJoint>(scene, "rope").maxLength, 5);
    EXPECT_EQ(jointAs<DistanceJoint>(scene, "rod").length, 3);
}

TEST(Move, APulleyTakesItsWheelsAlongOnlyWithBothBodies) {
    const Scene scene = sceneFrom(R"(
bodies: [{name: a}, {name: b, position: [2, 0]}]
joints: [{name: p, type: pulley, body_a: a, body_b: b, ground_anchor_a: [0, 3]}])");
    const auto wheelAfter = [&](const Names& names) {
        const Scene moved = applied(scene, edit::move(scene, bodiesNamed(scene, names), {1, 1}));
        return jointAs<PulleyJoint>(moved, "p").groundAnchorA;
    };
    EXPECT_THAT(wheelAfter({"a"}), isAt(0, 3));
    EXPECT_THAT(wheelAfter({"a", "b"}), isAt(1, 4));
}

TEST(Move, ASelectedJointMovesItsAnchorsAndNoBody) {
    const Scene scene = drawnRagdoll();
    const Selection shoulder{jointNamed(scene, "revolute1")};
    const Change change = edit::move(scene, shoulder, {0.1, -0.1});
    EXPECT_TRUE(change.bodies.empty());
    const Bounds anchors = edit::boundsOf(applied(scene, change), shoulder);
    EXPECT_THAT((std::array{anchors.lower, anchors.upper}), testing::Each(isAt(0.5, 2.2)));
}

TEST(Rotate, TurnsABodyAndItsVelocityButNotItsShapes) {
    Scene scene = sceneFrom(
        "bodies: [{name: a, position: [2, 0], linear_velocity: [1, 0], fixtures: [box: {size: [1, 1], angle: "
        "0.001}]}]");
    const Body before = scene[bodyNamed(scene, "a")];
    scene.apply(edit::rotate(scene, allBodies(scene), {1, 0}, 90));
    const Body& body = scene[bodyNamed(scene, "a")];
    EXPECT_EQ(body.position, (Vec2{1, 1}));
    EXPECT_EQ(body.angle, 90);
    EXPECT_EQ(body.linearVelocity, (Vec2{0, 1}));
    EXPECT_EQ(body.fixtures, before.fixtures);
}

TEST(Scale, ASlantedBoxThatIsStretchedBecomesAPolygonOfTheRightArea) {
    Scene scene = sceneFrom("bodies: [{name: a, type: dynamic, angle: 30, fixtures: [box: {size: [2, 1]}]}]");
    scene.apply(edit::scale(scene, allBodies(scene), {}, {3, 1}));
    EXPECT_EQ(shapeAs<Polygon>(scene, "a").points.size(), 4);
    EXPECT_NEAR(Played(scene).body("a").GetMass(), 6, 1e-3);
}

TEST(Scale, TravelsLengthsAndImagesGrowToo) {
    Scene scene = sceneFrom(R"(
bodies: [{name: a, images: [{file: a.png}]}, {name: b, position: [2, 0]}]
joints:
  - {name: rope, type: distance, body_a: a, body_b: b, max_length: 5}
  - {name: slider, type: prismatic, body_a: a, body_b: b, lower_translation: -1, upper_translation: 3})");
    scene.apply(edit::scale(scene, allBodies(scene), {}, {2, 2}, [](const Image&) { return Vec2{3, 1}; }));
    EXPECT_EQ(jointAs<DistanceJoint>(scene, "rope").maxLength, 10);
    EXPECT_EQ(jointAs<PrismaticJoint>(scene, "slider").limit, (Limit{false, -2, 6}));
    EXPECT_EQ(scene[bodyNamed(scene, "a")].images[0].size, (Vec2{6, 2}));
    EXPECT_THAT([&] { edit::scale(scene, allBodies(scene), {}, {0, 1}); }, isRefusedWith("zero"));
}

TEST(Mirror, AMirroredCarDrivesTheOtherWay) {
    const Scene car = drawnCar();
    const Scene other = mirrored(car, bodiesNamed(car, {"chassis", "rear", "front"}));
    const float forward = Played(car, 240).body("chassis").GetPosition().x;
    EXPECT_GT(forward, 3);
    EXPECT_NEAR(Played(other, 240).body("chassis").GetPosition().x, -forward, 0.1);
    EXPECT_EQ(other.settings.controls, car.settings.controls);
}

TEST(Mirror, LimitsSwapAndTheMotorReverses) {
    const Scene scene = mirrored(drawnRagdoll(), allBodies(drawnRagdoll()));
    EXPECT_EQ(jointAs<RevoluteJoint>(scene, "revolute1").limit, (Limit{true, -60, 10}));
    EXPECT_EQ(jointAs<RevoluteJoint>(scene, "revolute1").motor.speed, -30);
}

TEST(Mirror, TwiceRestoresTheFile) {
    Scene scene = drawnRagdoll();
    commit(scene, edit::addImage(scene, {.file = "arm.png"}, {{{0.7, 2.2}, bodyNamed(scene, "arm")}}));
    scene.apply(edit::rotate(scene, bodiesNamed(scene, {"arm"}), {0.4, 2.3}, 17.3));
    const Selection all = allBodies(scene);
    for (const Axis axis : {Axis::Vertical, Axis::Horizontal}) {
        const Scene once = mirrored(scene, all, axis);
        EXPECT_NE(writeScene(once), writeScene(scene));
        EXPECT_EQ(writeScene(mirrored(once, all, axis)), writeScene(scene));
    }
}

TEST(Mirror, GroundDrawnEitherWayAndThenMirroredHoldsABall) {
    for (const double way : {1, -1}) {
        Scene scene;
        const BodyId ground =
            draw(scene, "ground", edit::groundChain({{-5 * way, 1}, {0, 0}, {5 * way, 1}}), BodyType::Static);
        draw(scene, "ball", Circle{0.5, {0, 2}});
        EXPECT_NEAR(Played(scene, 120).body("ball").GetPosition().y, 0.52, 0.05);
        EXPECT_NEAR(Played(mirrored(scene, {ground}), 120).body("ball").GetPosition().y, 0.52, 0.05);
        EXPECT_NEAR(Played(mirrored(scene, {FixtureRef{ground, 0}}), 120).body("ball").GetPosition().y, 0.52, 0.05);
    }
}

TEST(Mirror, AMachineRunsAsItsMirrorImage) {
    const Scene scene = sceneFrom(R"(
bodies:
  - {name: belt, fixtures: [{box: {size: [30, 1]}, surface_speed: 2, friction: 1}]}
  - {name: parcel, type: dynamic, position: [1, 1], fixtures: [box: {size: [1, 1]}]}
  - {name: stone, type: dynamic, position: [0, 40], linear_velocity: [3, 1], angular_velocity: 50,
     fixtures: [box: {size: [1, 1]}]}
  - {name: pinion, type: dynamic, position: [3, 6], angle: 20, fixtures: [circle: {radius: 0.5}]}
  - {name: rack, type: dynamic, position: [6, 6], fixtures: [box: {size: [1, 1]}]}
joints:
  - {name: axle, type: revolute, body_a: belt, body_b: pinion, local_anchor_a: [3, 6],
     enable_motor: true, motor_speed: 90, max_motor_torque: 100}
  - {name: rail, type: prismatic, body_a: belt, body_b: rack, local_anchor_a: [6, 6], local_axis_a: [1, 1]}
  - {type: gear, joint1: axle, joint2: rail, ratio: -2})");
    const Played original(scene, 60);
    const Played image(applied(scene, edit::mirror(scene, allBodies(scene), Axis::Vertical, {})), 60);
    for (const std::string name : {"parcel", "stone", "pinion", "rack"}) {
        SCOPED_TRACE(name);
        EXPECT_NEAR(image.body(name).GetPosition().x, -original.body(name).GetPosition().x, 0.01);
        EXPECT_NEAR(image.body(name).GetPosition().y, original.body(name).GetPosition().y, 0.01);
        EXPECT_NEAR(image.body(name).GetAngle(), -original.body(name).GetAngle(), 0.01);
    }
}

TEST(Mirror, AFlipperOnTheTableStillFlipsUpward) {
    Scene scene = sceneFrom(R"(
bodies: [{name: table}, {name: flipper, type: dynamic, position: [-1, 0], fixtures: [box: {size: [1, 0.2]}]}]
joints:
  - {name: pin, type: revolute, body_a: table, body_b: flipper, local_anchor_a: [-1.5, 0], local_anchor_b: [-0.5, 0],
     enable_limit: true, upper_angle: 30, enable_motor: true, motor_speed: 500, max_motor_torque: 100}
controls: [{key: Space, joint: pin, motor_speed: 900}])");
    scene.apply(edit::mirror(scene, bodiesNamed(scene, {"flipper"}), Axis::Vertical, {}));
    const b2Vec2 raised = Played(scene, 30).body("flipper").GetPosition();
    EXPECT_NEAR(raised.x, 1.07, 0.02);
    EXPECT_NEAR(raised.y, 0.25, 0.02);
    EXPECT_EQ(scene.settings.controls[0].motorSpeed, -900);
}

}  // namespace
}  // namespace b2scene::test
