#include <gmock/gmock.h>

#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

/// Each as "code: message".
Names compileErrors(const std::string& yaml) {
    const Scene scene = sceneFrom(yaml);
    const CompiledScene compiled(scene);
    EXPECT_EQ(compiled.blueprint(scene).has_value(), compiled.errors().empty());
    Names lines;
    for (const Problem& error : compiled.errors().all())
        lines.push_back(concat(nameOf(error.code), ": ", error.message));
    return lines;
}

auto isSceneError(const std::string& start, const std::string& words = "") {
    return ElementsAre(AllOf(StartsWith(start), HasSubstr(words)));
}

std::string dynamicWith(const std::string& fixtures, const std::string& bodyKeys = "angle: 0") {
    return concat("bodies: [{name: a, type: dynamic, ", bodyKeys, ", fixtures: [", fixtures, "]}]");
}

std::string linkedBy(const std::string& joints) {
    return concat("bodies: [{name: wall}, {name: a, type: dynamic}, {name: b, type: dynamic}]\njoints: [", joints, "]");
}

TEST(SceneErrors, AShapeOnWhichBox2DWouldAbortIsNamed) {
    for (const std::string shape : {
             "polygon: {points: []}",
             "polygon: {points: [[0, 0], [1, 1]]}",
             "polygon: {points: [[0, 0], [1, 1], [2, 2]]}",
             "polygon: {points: [[0, 0], [0.001, 0], [0, 0.001]]}",
             "polygon: {points: [[0, 0], [1, 1], [1, 0], [0, 1]]}",
             "box: {size: [0.0001, 0.0001]}",
             "box: {size: [100000, 0.001], angle: 45}",
             "box: {size: [0.01, 0.01], center: [1000000, 0]}",
             "circle: {radius: 1e-30}",
             "capsule: {radius: 1e-9, points: [[0, 0], [100000, 0]]}",
             "edge: {points: [[1, 1], [1, 1]]}",
             "chain: {points: [[0, 0]]}",
             "chain: {points: [[0, 0], [0.005, 0]]}",
             "chain: {points: [[0, 0], [1, 0], [0, 0]], loop: true}",
         })
        EXPECT_THAT(compileErrors(dynamicWith("{" + shape + "}")), isSceneError("bad_shape: Fixture 'a/0'")) << shape;
}

TEST(SceneErrors, AMovingShapeSoVastThatAStepWouldTakeSecondsIsNamed) {
    const std::string vast = "{capsule: {radius: 1e6, points: [[0, 0], [0, 1e6]]}}";
    EXPECT_THAT(compileErrors(dynamicWith(vast)), isSceneError("bad_shape: Fixture 'a/0'", "10 km"));
    EXPECT_THAT(compileErrors("bodies: [{type: kinematic, angular_velocity: 1, fixtures: [" + vast + "]}]"),
                isSceneError("bad_shape", "10 km"));
    EXPECT_THAT(compileErrors("bodies: [{fixtures: [" + vast + "]}]"), ElementsAre());
}

TEST(SceneErrors, ANumberOutOfRangeIsNamedWithItsBound) {
    EXPECT_THAT(compileErrors(dynamicWith("{name: lid, box: {size: [1, -1]}}")),
                isSceneError("out_of_range: Fixture 'a/lid'", "greater than 0, not -1"));
    EXPECT_THAT(compileErrors(dynamicWith("{circle: {radius: 1}, friction: -0.1}")), isSceneError("out_of_range"));
    EXPECT_THAT(compileErrors(dynamicWith("{circle: {radius: 1}, group: 40000}")), isSceneError("out_of_range"));
    EXPECT_THAT(compileErrors(dynamicWith("", "linear_damping: -1")), isSceneError("out_of_range: Body 'a'"));
    EXPECT_THAT(compileErrors(dynamicWith("", "position: [1e39, 0]")), isSceneError("out_of_range: Body 'a'"));
    EXPECT_THAT(compileErrors(linkedBy("{type: pulley, body_a: a, body_b: b, ratio: 0}")),
                isSceneError("out_of_range: Joint 'joint1'"));
}

TEST(SceneErrors, AValueThatIsNotANumberNeverReachesBox2D) {
    Scene scene;
    scene.add(Body{.name = "a", .fixtures = {{.shape = Circle{std::nan("")}}}});
    EXPECT_THAT([&] { blueprintOf(scene); }, testing::ThrowsMessage<std::exception>(HasSubstr("must be a number")));
}

TEST(SceneErrors, AMassThatFloatsCannotHoldIsNamedWithItsCause) {
    EXPECT_THAT(compileErrors(dynamicWith("{circle: {radius: 0.05, center: [900, 0]}}")),
                isSceneError("bad_mass: Body 'a'", "distance from its origin"));
    EXPECT_THAT(compileErrors(dynamicWith("", "mass_data: {mass: 1, center: [1000, 0], inertia: 0.001}")),
                isSceneError("bad_mass", "mass_data"));
    EXPECT_THAT(compileErrors(dynamicWith("{circle: {radius: 1}, density: 1e-42}")), isSceneError("bad_mass", "Raise"));
}

TEST(SceneErrors, WhatCanBeRepairedPlays) {
    for (const std::string& yaml : {
             dynamicWith("{polygon: {points: [[0, 0], [1, 1e-7], [2, 0], [2, 2], [2, 2.001], [0, 2], [0, 0]]}}"),
             dynamicWith("{chain: {points: [[0, 0], [0, 0], [1, 0], [1, 1], [0, 0]], loop: true}}"),
             dynamicWith("{capsule: {radius: 1, points: [[1, 1], [1, 1]]}}"),
             dynamicWith("{circle: {radius: 0.05, center: [900, 0]}}, {box: {size: [9, 9]}}", "angular_velocity: 9"),
             linkedBy("{type: prismatic, body_a: a, body_b: b, lower_translation: 2, upper_translation: 1}"),
             linkedBy("{type: wheel, body_a: a, body_b: b, local_axis_a: [0, 50], frequency: 4}"),
         }) {
        Played played(sceneFrom(yaml), 10);
        EXPECT_EQ(played.simulation().findRunaway(), std::nullopt) << yaml;
    }
}

TEST(SceneErrors, AJointThatCannotWorkIsNamed) {
    for (const std::string keys : {
             "type: weld, body_b: a",
             "type: revolute, body_b: b, enable_limit: true, lower_angle: 1",
             "type: prismatic, body_b: b, local_axis_a: [0, 0]",
             "type: distance, body_b: b, min_length: 2, max_length: 1",
         })
        EXPECT_THAT(compileErrors(linkedBy("{name: j, body_a: a, " + keys + "}")),
                    isSceneError("bad_joint: Joint 'j'"));
    EXPECT_THAT(compileErrors(linkedBy("{type: weld, body_a: a, body_b: b, frequency: 1, damping: 1}")),
                isSceneError("conflicting_keys"));
}

TEST(SceneErrors, AGearNeedsTwoHingesOrSlidesThatDriveDifferentDynamicBodies) {
    const auto gearedTo = [](const std::string& keys) {
        return compileErrors(
            linkedBy("{name: g, type: gear, joint1: p, joint2: q}, "
                     "{name: p, type: revolute, body_a: wall, body_b: a}, {name: q, " +
                     keys + "}"));
    };
    EXPECT_THAT(gearedTo("type: prismatic, body_a: wall, body_b: b"), ElementsAre());
    EXPECT_THAT(gearedTo("type: weld, body_a: wall, body_b: b"), isSceneError("bad_joint: Joint 'g'", "revolute"));
    EXPECT_THAT(gearedTo("type: revolute, body_a: b, body_b: wall"), isSceneError("bad_joint: Joint 'g'", "dynamic"));
    EXPECT_THAT(gearedTo("type: revolute, body_a: b, body_b: a"), isSceneError("bad_joint: Joint 'g'", "itself"));
}

TEST(SceneErrors, AnUnknownNameComesWithTheNearestKnownOne) {
    EXPECT_THAT(compileErrors(linkedBy("{type: weld, body_a: wal, body_b: b}")),
                isSceneError("unknown_name", "'wall'?"));
    EXPECT_THAT(compileErrors(linkedBy("") + "\nfollow: Wall"), isSceneError("unknown_name: Scene", "'wall'?"));
    const std::string matrix = "collision: {categories: [{name: Hero}], presets: [{name: Ghost}]}\n";
    for (const char* key : {"category: hero", "mask: [Hero, Hreo]", "preset: Gost", "group: Team", "category: Ghost"})
        EXPECT_THAT(compileErrors(matrix + dynamicWith(concat("{circle: {radius: 1}, ", key, "}"))),
                    isSceneError("unknown_name: Fixture 'a/0'"));
}

TEST(SceneErrors, NamesAndBitsMustBeUnique) {
    EXPECT_THAT(compileErrors("bodies: [{name: a}, {name: a}]"), isSceneError("repeated_name"));
    EXPECT_THAT(compileErrors("bodies: [{name: a/b}]"), isSceneError("bad_name"));
    EXPECT_THAT(compileErrors("collision: {categories: [{name: A}], presets: [{name: A}]}"),
                isSceneError("repeated_name"));
    EXPECT_THAT(compileErrors("collision: {categories: [{name: A, bit: 3}, {name: B, bit: 3}]}"),
                isSceneError("repeated_bit: Category 'B'", "'A'"));
}

TEST(SceneErrors, AControlNeedsAKeyAndExactlyOneEffect) {
    const std::string scene = linkedBy("{name: j, type: weld, body_a: a, body_b: b}") + "\ncontrols:\n- ";
    EXPECT_THAT(compileErrors(scene + "{key: left, body: a, torque: 1}"), ElementsAre());
    EXPECT_THAT(compileErrors(scene + "{key: Lft, body: a, torque: 1}"), isSceneError("unknown_name"));
    EXPECT_THAT(compileErrors(scene + "{key: A, body: a, torque: 1, velocity_x: 1}"), isSceneError("conflicting_keys"));
    EXPECT_THAT(compileErrors(scene + "{key: A, joint: j, motor_speed: 1}"), isSceneError("bad_joint", "no motor"));
}

}  // namespace
}  // namespace b2scene::test
