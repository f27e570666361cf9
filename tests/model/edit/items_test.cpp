#include "model/edit/arrangement.h"
#include "model/edit/bodies.h"
#include "model/edit/copies.h"
#include "model/edit/naming.h"
#include "model/edit/removal.h"
#include "model/edit/transform.h"
#include "tests/model/edit/drawing.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;

Scene gearTrain() {
    return sceneFrom(R"(
bodies:
  - {name: frame}
  - {name: a, type: dynamic, fixtures: [circle: {radius: 0.5}]}
  - {name: b, type: dynamic, position: [2, 0], fixtures: [circle: {radius: 0.5}]}
joints:
  - {name: first, type: revolute, body_a: frame, body_b: a}
  - {name: second, type: revolute, body_a: frame, body_b: b, local_anchor_a: [2, 0]}
  - {name: gear, type: gear, joint1: first, joint2: second}
controls: [{key: A, joint: first, motor_speed: 1}, {key: B, body: a, torque: 1}, {key: C, body: b, torque: 1}]
follow: a)");
}

TEST(AddShape, ANewBodyHasItsOriginInTheMiddleAndANameByItsShape) {
    Scene scene = sceneFrom("collision: {categories: [{name: Hero}], presets: [{name: Ghost, category: Hero}]}");
    commit(scene, edit::addShape(scene, Box{{2.00001, 1}, {3, 4}}, {BodyType::Dynamic, "Hero"}));
    commit(scene, edit::addShape(scene, Box{}, {BodyType::Static, "Ghost"}));
    const Body& first = scene[bodyNamed(scene, "box1")];
    EXPECT_EQ(first.position, (Vec2{3, 4}));
    EXPECT_EQ(first.fixtures.at(0), (Fixture{.shape = Box{{2, 1}}, .category = Names{"Hero"}}));
    EXPECT_EQ(scene[bodyNamed(scene, "box2")].fixtures.at(0).preset, "Ghost");
    EXPECT_THAT([&] { edit::addShape(scene, Circle{0}, {}); }, isRefusedWith("5 mm"));
}

TEST(AddShape, OnATurnedBodyItLiesWhereItWasDrawn) {
    Scene scene = sceneFrom("bodies: [{name: a, position: [1, 1], angle: 30}]");
    const Selection added = commit(scene, edit::addShape(scene, Box{{2, 1}, {3, 4}}, {.onto = bodyNamed(scene, "a")}));
    EXPECT_THAT(edit::boundsOf(scene, added).lower, isAt(2, 3.5));
}

TEST(Remove, ABodyTakesItsJointsGearsControlsAndTheCamera) {
    Scene scene = gearTrain();
    commit(scene, edit::remove(scene, bodiesNamed(scene, {"a"})));
    EXPECT_THAT(jointNames(scene), ElementsAre("second"));
    EXPECT_THAT(scene.settings.controls, ElementsAre(testing::Field(&Control::key, "C")));
    EXPECT_EQ(scene.settings.follow, "");
}

TEST(Remove, AShapeGoesOnceItHasTooFewPoints) {
    Scene scene;
    const FixtureRef quad{draw(scene, "quad", Polygon{{{0, 0}, {2, 0}, {2, 2}, {0, 2}}}), 0};
    EXPECT_EQ(commit(scene, edit::remove(scene, {PointRef{quad, 1}})), Selection{quad});
    EXPECT_THAT(shapeAs<Polygon>(scene, "quad").points, ElementsAre(isAt(-1, -1), isAt(1, 1), isAt(-1, 1)));
    EXPECT_TRUE(commit(scene, edit::remove(scene, {PointRef{quad, 1}})).empty());
    EXPECT_TRUE(scene.bodies().empty());
}

TEST(Remove, ALockedBodyStays) {
    Scene scene = gearTrain();
    scene.apply(edit::setFlag(scene, allBodies(scene), edit::Flag::Locked, true));
    EXPECT_THAT([&] { edit::remove(scene, allBodies(scene)); }, isRefusedWith("locked"));
}

TEST(Rename, ReferencesFollow) {
    Scene scene = gearTrain();
    scene.apply(edit::rename(scene, bodyNamed(scene, "a"), "pinion"));
    scene.apply(edit::rename(scene, jointNamed(scene, "first"), "axle"));
    EXPECT_EQ(scene.settings.follow, "pinion");
    EXPECT_EQ(jointAs<GearJoint>(scene, "gear").joint1, "axle");
    EXPECT_NO_THROW(blueprintOf(scene));
}

TEST(Rename, RefusesEmptyRepeatedAndPathLikeNames) {
    const Scene scene = gearTrain();
    const BodyId body = bodyNamed(scene, "a");
    EXPECT_THAT([&] { edit::rename(scene, body, " "); }, isRefusedWith("needs a name"));
    EXPECT_THAT([&] { edit::rename(scene, body, "b"); }, isRefusedWith("already called 'b'"));
    EXPECT_THAT([&] { edit::rename(scene, FixtureRef{body, 0}, "x/y"); }, isRefusedWith("'/'"));
    EXPECT_TRUE(edit::rename(scene, body, "a").empty());
}

TEST(Duplicate, JointsAndGearsAmongTheCopiesComeAlong) {
    Scene scene = gearTrain();
    EXPECT_TRUE(edit::duplicate(scene, bodiesNamed(scene, {"a"}), {}).change.joints.empty());
    const Selection copies = commit(scene, edit::duplicate(scene, allBodies(scene), {0, 5}));
    EXPECT_EQ(copies, bodiesNamed(scene, {"frame2", "a2", "b2"}));
    EXPECT_EQ(jointAs<GearJoint>(scene, "gear2"), (GearJoint{"first2", "second2"}));
    EXPECT_EQ(scene[jointNamed(scene, "first2")].bodyB, "a2");
}

TEST(Duplicate, AWholeRagdollGetsAGroupOfItsOwnButALimbDoesNot) {
    Scene scene = drawnRagdoll();
    commit(scene, edit::duplicate(scene, allBodies(scene), {3, 0}));
    commit(scene, edit::duplicate(scene, bodiesNamed(scene, {"arm", "leg"}), {0, 1}));
    const Played played(scene);
    const auto groupOf = [&](const char* name) {
        return played.body(name).GetFixtureList()->GetFilterData().groupIndex;
    };
    EXPECT_THAT((std::array{groupOf("torso"), groupOf("torso2"), groupOf("arm2"), groupOf("arm3")}),
                ElementsAre(-1, -2, -2, -1));
    EXPECT_EQ(scene[bodyNamed(scene, "arm2")].comments, scene[bodyNamed(scene, "arm")].comments);
}

TEST(Repeat, FillsAGridAndRefusesAnAbsurdOne) {
    Scene scene;
    const Selection tile{draw(scene, "tile", Box{}, BodyType::Static)};
    const Selection all = commit(scene, edit::repeat(scene, tile, {4, 3, {1, 0}, {0, 2}}));
    EXPECT_EQ(all.size(), 12);
    EXPECT_THAT(edit::boundsOf(scene, all).size(), isAt(4, 5));
    EXPECT_NO_THROW(blueprintOf(scene));
    EXPECT_THAT([&] { edit::repeat(scene, tile, {100'000, 100'000}); }, isRefusedWith("copies"));
}

TEST(Reorder, BodiesGoInFrontOfAnotherOrToTheEnd) {
    Scene scene = sceneFrom("bodies: [{name: a}, {name: b}, {name: c}, {name: d}, {name: e}]");
    commit(scene, edit::reorder(scene, bodiesNamed(scene, {"a", "e"}), bodyNamed(scene, "c")));
    EXPECT_THAT(bodyNames(scene), ElementsAre("b", "a", "e", "c", "d"));
    const Edited toEnd = edit::reorder(scene, bodiesNamed(scene, {"c"}), {});
    EXPECT_EQ(toEnd.change.bodies.size(), 2);
    EXPECT_THAT(bodyNames(applied(scene, toEnd.change)), ElementsAre("b", "a", "e", "d", "c"));
}

TEST(Reorder, AFixtureStaysSelectedAtItsNewPlace) {
    Scene scene =
        sceneFrom("bodies: [{name: a, fixtures: [box: {size: [1, 1]}, box: {size: [1, 1]}, circle: {radius: 2}]}]");
    const BodyId body = bodyNamed(scene, "a");
    const Selection moved = commit(scene, edit::reorder(scene, {FixtureRef{body, 2}}, FixtureRef{body, 1}));
    EXPECT_EQ(moved, (Selection{FixtureRef{body, 1}}));
    EXPECT_EQ(shapeAs<Circle>(scene, "a", 1).radius, 2);
}

TEST(Outline, HidingAndLockingNeverChangeASimulation) {
    Scene scene = drawnCar();
    const b2Vec2 expected = Played(scene, 60).body("chassis").GetPosition();
    scene.apply(edit::setFlag(scene, allBodies(scene), edit::Flag::Hidden, true));
    scene.apply(edit::setFlag(scene, allBodies(scene), edit::Flag::Locked, true));
    EXPECT_TRUE(scene[bodyNamed(scene, "rear")].hidden);
    EXPECT_EQ(Played(scene, 60).body("chassis").GetPosition(), expected);
}

TEST(Origin, MovingItLeavesASpinningBodyOnItsCourse) {
    const Scene scene = sceneFrom(R"(
bodies:
  - {name: a, type: dynamic, angle: 30, linear_velocity: [1, 2], angular_velocity: 90,
     fixtures: [box: {size: [1, 1]}]})");
    const Scene moved = applied(scene, edit::moveOrigin(scene, bodyNamed(scene, "a"), {2, 1}));
    EXPECT_EQ(moved[bodyNamed(moved, "a")].position, (Vec2{2, 1}));
    const b2Vec2 expected = Played(scene, 30).body("a").GetWorldCenter();
    EXPECT_THAT(Played(moved, 30).body("a").GetWorldCenter(), isAt(expected.x, expected.y));
    EXPECT_THAT(applied(moved, edit::centerOrigins(moved, allBodies(moved)))[bodyNamed(moved, "a")].position,
                isAt(0, 0));
}

TEST(JoinBodies, TheFirstTakesShapesMassAndReferencesAndInnerJointsGo) {
    Scene scene = sceneFrom(R"(
bodies:
  - {name: a, type: dynamic, angle: 90, fixtures: [{name: hull, box: {size: [1, 1]}}]}
  - {name: b, type: dynamic, position: [4, 0], mass_data: {mass: 3, inertia: 1},
     fixtures: [{name: hull, box: {size: [1, 1]}}]}
joints: [{type: distance, body_a: a, body_b: b}]
follow: b)");
    commit(scene, edit::joinBodies(scene, allBodies(scene)));
    EXPECT_THAT(bodyNames(scene), ElementsAre("a"));
    EXPECT_TRUE(scene.joints().empty());
    EXPECT_EQ(scene.settings.follow, "a");
    EXPECT_EQ(scene[bodyNamed(scene, "a")].fixtures.at(1).name, "hull2");
    const Played played(scene);
    EXPECT_EQ(played.body("a").GetMass(), 4);
    EXPECT_THAT(played.body("a").GetWorldCenter(), isAt(3, 0));
}

TEST(SplitFixtures, EachPartStaysWhereItWas) {
    Scene scene = sceneFrom(R"(
bodies:
  - name: a
    angle: 90
    fixtures: [box: {size: [1, 1]}, circle: {radius: 1, center: [2, 0]}, circle: {radius: 1, center: [4, 0]}])");
    commit(scene, edit::splitFixtures(scene, allBodies(scene)));
    EXPECT_THAT(bodyNames(scene), ElementsAre("a", "a2", "a3"));
    EXPECT_THAT(scene[bodyNamed(scene, "a3")].position, isAt(0, 4));
    EXPECT_EQ(shapeAs<Circle>(scene, "a3").center, Vec2{});
    EXPECT_THAT([&] { edit::splitFixtures(scene, allBodies(scene)); }, isRefusedWith("several fixtures"));
}

}  // namespace
}  // namespace b2scene::test
