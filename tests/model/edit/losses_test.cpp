#include "model/edit/losses.h"

#include "model/edit/bodies.h"
#include "model/edit/copies.h"
#include "model/edit/field_edit.h"
#include "model/edit/merge.h"
#include "model/edit/properties.h"
#include "model/edit/removal.h"
#include "model/edit/shapes.h"
#include "model/edit/transform.h"
#include "tests/model/edit/drawing.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Scene drivenGears() {
    return sceneFrom(R"(
follow: small
bodies:
  - {name: wall}
  - {name: small, type: dynamic, fixtures: [circle: {radius: 1}]}
  - {name: large, type: dynamic, position: [3, 0], fixtures: [circle: {radius: 2}]}
  - {name: flap, type: dynamic, position: [9, 0], fixtures: [box: {size: [1, 1]}]}
joints:
  - {name: crank, type: revolute, body_a: wall, body_b: small}
  - {name: axle, type: revolute, body_a: wall, body_b: large, local_anchor_a: [3, 0]}
  - {name: mesh, type: gear, joint1: crank, joint2: axle}
  - {name: pin, type: revolute, body_a: wall, body_b: flap, local_anchor_a: [9, 0], max_motor_torque: 5}
controls:
  - {key: D, joint: crank, motor_speed: 90}
  - {key: W, body: small, torque: 5}
  - {key: W, body: large, torque: 5}
)");
}

Names lossesIn(const Scene& scene, const Edited& edited) {
    return edit::lossesOf(scene, edited.change, edited.selection);
}

Names lossesOfDeleting(const Scene& scene, const Selection& selection) {
    const Edited edited = edit::remove(scene, selection);
    return edit::lossesOf(scene, edited.change, edited.selection, selection);
}

Names lossesOfRetyping(const Scene& scene, const std::string& name, JointType type) {
    const Selection joint{jointNamed(scene, name)};
    return lossesIn(scene, {edit::changeJointType(scene, joint, type), joint});
}

TEST(Losses, AGearedAndDrivenHingeThatBecomesAWeldNamesItsGearAndItsKey) {
    EXPECT_THAT(lossesOfRetyping(drivenGears(), "crank", JointType::Weld),
                ElementsAre("The gear joint 'mesh' is removed.", "The key 'D' no longer drives 'crank'."));
    EXPECT_THAT(lossesOfRetyping(drivenGears(), "crank", JointType::Prismatic),
                ElementsAre("The key 'D' drives 'crank' at 90 m/s in place of °/s."));
}

TEST(Losses, ANewTypeOfJointNamesOnlyThePartsThatWereInUse) {
    for (const JointType type : {JointType::Weld, JointType::Wheel, JointType::Distance, JointType::Motor})
        EXPECT_THAT(lossesOfRetyping(drivenGears(), "pin", type), IsEmpty());
    const Scene scene = sceneFrom(R"(
bodies: [name: a, name: b]
joints:
  - {name: knee, type: revolute, body_a: a, body_b: b, enable_limit: true, upper_angle: 9, enable_motor: true}
  - {name: rope, type: distance, body_a: a, body_b: b, max_length: 3, frequency: 2}
)");
    EXPECT_THAT(lossesOfRetyping(scene, "knee", JointType::Wheel), ElementsAre("Joint 'knee' loses its limit."));
    EXPECT_THAT(lossesOfRetyping(scene, "knee", JointType::Weld),
                ElementsAre("Joint 'knee' loses its limit.", "Joint 'knee' loses its motor."));
    EXPECT_THAT(lossesOfRetyping(scene, "rope", JointType::Weld),
                ElementsAre("Joint 'rope' loses its greatest length."));
}

TEST(Losses, DeletingNamesGearsKeysAndTheCameraButNotABodysOwnJoints) {
    const Scene scene = drivenGears();
    EXPECT_THAT(lossesOfDeleting(scene, bodiesNamed(scene, {"flap"})), IsEmpty());
    EXPECT_THAT(lossesOfDeleting(scene, {jointNamed(scene, "mesh"), ControlRef{1}}), IsEmpty());
    EXPECT_THAT(lossesOfDeleting(scene, bodiesNamed(scene, {"small"})),
                ElementsAre("The gear joint 'mesh' is removed.", "The key 'D' no longer drives 'crank'.",
                            "The key 'W' no longer drives 'small'.", "The camera no longer follows 'small'."));
}

TEST(Losses, WhatACutCopiesIsNotLost) {
    const Scene scene = drivenGears();
    const auto cutting = [&scene](const Names& bodies) {
        const Selection selection = bodiesNamed(scene, bodies);
        return edit::lossesOf(scene, edit::remove(scene, selection).change, {},
                              edit::withWhatACopyHolds(scene, selection));
    };
    EXPECT_THAT(cutting({"wall", "small", "large"}), ElementsAre("The camera no longer follows 'small'."));
    EXPECT_THAT(cutting({"large"}), ElementsAre("The gear joint 'mesh' is removed."));
}

TEST(Losses, DeletingAPartNamesTheWholeThatGoesWithIt) {
    const Scene scene = sceneFrom(R"(
bodies:
  - {name: door, tags: [exit], fixtures: [box: {size: [1, 2]}]}
  - {name: ramp, fixtures: [polygon: {points: [[0, 0], [1, 0], [0, 1]]}]}
)");
    EXPECT_THAT(lossesOfDeleting(scene, {FixtureRef{bodyNamed(scene, "door"), 0}}),
                ElementsAre("Body 'door' is removed with its last shape.", "Body 'door' loses its tag 'exit'."));
    const FixtureRef ramp{bodyNamed(scene, "ramp"), 0};
    EXPECT_THAT(lossesOfDeleting(scene, {PointRef{ramp, 1}}), ElementsAre(testing::HasSubstr("a whole shape")));
    EXPECT_THAT(lossesOfDeleting(scene, {PointRef{ramp, 0}, PointRef{ramp, 1}, PointRef{ramp, 2}}), IsEmpty());
    EXPECT_THAT(lossesOfDeleting(scene, {ramp}), IsEmpty());
}

TEST(Losses, JoiningNamesWhatTheFirstBodyOverrules) {
    const Scene scene = sceneFrom(R"(
bodies:
  - {name: chest, properties: {loot: sword}, fixtures: [box: {size: [2, 1]}]}
  - {name: lid, type: dynamic, bullet: true, tags: [wood], properties: {loot: gold, creaks: true}}
  - {name: plank, type: dynamic, linear_damping: 2}
  - {name: nail, type: dynamic, linear_damping: 2, position: [1, 1], tags: [iron]}
joints: [{name: hinge, type: revolute, body_a: chest, body_b: lid}]
)");
    const auto joining = [&scene](const Names& bodies) {
        return lossesIn(scene, edit::joinBodies(scene, bodiesNamed(scene, bodies)));
    };
    EXPECT_THAT(joining({"chest", "lid"}),
                ElementsAre("Body 'lid' turns static.", "Body 'lid' loses its property 'loot', which is 'gold'.",
                            "The revolute joint 'hinge' is removed."));
    EXPECT_THAT(joining({"lid", "plank"}), ElementsAre("Body 'plank' gets 0 for 'Linear damping' in place of 2.",
                                                       "Body 'plank' gets true for 'Bullet' in place of false."));
    EXPECT_THAT(joining({"plank", "nail"}), IsEmpty());
}

TEST(Losses, AKeyThatGoesOverToTheJoinedBodyIsNotLost) {
    const Scene scene = sceneFrom(R"(
follow: b
bodies: [{name: a, type: dynamic}, {name: b, type: dynamic}]
joints: [{name: pin, type: revolute, body_a: a, body_b: b}]
controls: [{key: W, body: b, torque: 5}, {key: D, joint: pin, motor_speed: 9}]
)");
    EXPECT_THAT(lossesIn(scene, edit::joinBodies(scene, allBodies(scene))),
                ElementsAre("The revolute joint 'pin' is removed.", "The key 'D' no longer drives 'pin'."));
}

TEST(Losses, MergingNamesOnlyTheFixturesWhoseNamesGo) {
    const Scene scene = sceneFrom(R"(
bodies:
  - {name: a, fixtures: [{name: floor, box: {size: [1, 1]}}]}
  - {name: b, position: [1, 0], fixtures: [{name: floor, box: {size: [1, 1]}}]}
  - {name: c, position: [2, 0], tags: [ice], fixtures: [box: {size: [1, 1]}]}
  - {name: d, position: [3, 0], tags: [ice], fixtures: [box: {size: [1, 1]}]}
  - {name: e, position: [-1, 0], fixtures: [{name: ledge, box: {size: [1, 1]}}]}
)");
    EXPECT_THAT(lossesIn(scene, edit::mergeIntoLoops(scene, bodiesNamed(scene, {"a", "b", "c", "d"}))), IsEmpty());
    EXPECT_THAT(lossesIn(scene, edit::mergeIntoLoops(scene, allBodies(scene))),
                ElementsAre("Fixture 'e/ledge' loses its name."));
}

TEST(Losses, SplittingAndConvertingNameWhatBecomesOfTheMass) {
    const Scene scene = sceneFrom(R"(
bodies:
  - {name: plain, type: dynamic, fixtures: [{name: x, box: {size: [1, 1]}}, {name: y, circle: {radius: 1}}]}
  - {name: heavy, type: dynamic, mass_data: {mass: 50}, fixtures: [box: {size: [1, 1]}, circle: {radius: 1}]}
  - {name: rock, fixtures: [box: {size: [1, 1]}]}
)");
    EXPECT_THAT(lossesIn(scene, edit::splitFixtures(scene, bodiesNamed(scene, {"plain"}))), IsEmpty());
    EXPECT_THAT(lossesIn(scene, edit::splitFixtures(scene, bodiesNamed(scene, {"heavy"}))),
                ElementsAre(testing::HasSubstr("mass override")));
    EXPECT_THAT(lossesIn(scene, {edit::convertToPolygon(scene, allBodies(scene))}), IsEmpty());
    EXPECT_THAT(lossesIn(scene, {edit::convertToLoop(scene, bodiesNamed(scene, {"rock"}))}), IsEmpty());
    EXPECT_THAT(lossesIn(scene, {edit::convertToLoop(scene, {FixtureRef{bodyNamed(scene, "plain"), 0}})}),
                ElementsAre(testing::StartsWith("Fixture 'plain/x' loses its mass")));
}

TEST(Losses, APropertyOfANewTypeIsNamedIfItsValueDoesNotCarryOver) {
    const auto retyping = [](const std::string& value, const PropertyValue& like) {
        const Scene scene = sceneFrom("properties: {loot: " + value + "}");
        const auto update = [&like](Value all) {
            PropertyValue& own = std::get<Properties>(all).front().value;
            own = edit::convertedLike(own, like);
            return all;
        };
        return lossesIn(scene, {edit::updateField(scene, std::vector<ItemRef>{SceneRef{}}, "", "properties", update)});
    };
    EXPECT_THAT(retyping("sword", std::int64_t{}), ElementsAre("Scene gets '0' for 'loot' in place of 'sword'."));
    EXPECT_THAT(retyping("2.5", std::int64_t{}), testing::SizeIs(1));
    EXPECT_THAT(retyping("3", 0.0), IsEmpty());
    EXPECT_THAT(retyping("[1, 2]", std::string()), IsEmpty());
    EXPECT_THAT(retyping("''", Vec2()), IsEmpty());
}

TEST(Losses, EverydayEditsHaveNone) {
    for (const Scene& scene : {drivenGears(), drawnCar(), drawnRagdoll()}) {
        const Selection all = allBodies(scene);
        for (const Change& change : {edit::move(scene, all, {1, 2}), edit::scale(scene, all, {}, {2, -3}),
                                     edit::centerOrigins(scene, all), edit::duplicate(scene, all, {1, 1}).change})
            EXPECT_THAT(edit::lossesOf(scene, change, all), IsEmpty());
    }
}

}  // namespace
}  // namespace b2scene::test
