#include "model/edit/transform.h"
#include "model/yaml/scene_writer.h"
#include "tests/model/expand/guards.h"

namespace b2scene::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

using PlacingPrefabs = Guards;

TEST_F(PlacingPrefabs, IsWhatMirroringScalingTurningAndMovingDoInTheEditor) {
    const Scene placed = sceneAt(write("levels/one", guardWith("position: [4, 1], angle: 90, flip: true, scale: 2")));
    Scene edited = sceneAt(folder / "prefabs/guard.yaml");
    edited.apply(edit::mirror(edited, allBodies(edited), edit::Axis::Vertical, {}));
    edited.apply(edit::scale(edited, allBodies(edited), {}, {2, 2}));
    edited.apply(edit::rotate(edited, allBodies(edited), {}, 90));
    edited.apply(edit::move(edited, allBodies(edited), {4, 1}));

    const Body& arm = bodyIn(placed, "g/arm");
    EXPECT_THAT(arm.position, isAt(3, -1));
    EXPECT_EQ(arm.angle, bodyIn(edited, "arm").angle);
    EXPECT_EQ(arm.linearVelocity, bodyIn(edited, "arm").linearVelocity);
    EXPECT_EQ(arm.fixtures[0].shape, bodyIn(edited, "arm").fixtures[0].shape);
    EXPECT_TRUE(jointAs<RevoluteJoint>(placed, "g/hip") == jointAs<RevoluteJoint>(edited, "hip"));
    EXPECT_EQ(placed.settings.controls.at(0).motorSpeed, edited.settings.controls.at(0).motorSpeed);
    EXPECT_EQ(placed.settings.controls.at(0).joint, "g/hip");
}

TEST_F(PlacingPrefabs, PutsOwnItemsFirstAndNamesNestedOnesByPath) {
    write("prefabs/squad", "bodies: [{name: flag}]\n" + guardWith("position: [1, 0]"));
    const Scene scene = sceneAt(write("levels/one", R"(
instances: [{name: s, scene: ../prefabs/squad.yaml, flip: true}, {name: g, scene: ../prefabs/guard.yaml}]
bodies: [{name: ground}])"));
    EXPECT_THAT(bodyNames(scene), ElementsAre("ground", "s/flag", "s/g/torso", "s/g/arm", "g/torso", "g/arm"));
    EXPECT_THAT(bodyIn(scene, "s/g/arm").position, isAt(-2, 0.5));
    EXPECT_EQ(bodyIn(scene, "s/g/torso").metadata.properties.back().value, PropertyValue(BodyLink{"s/g/arm"}));
}

TEST_F(PlacingPrefabs, AnOverrideIsInThePrefabsFrameMergesPropertiesAndIsKeptAtADefault) {
    const auto file = write("levels/one", guardWith(R"(scale: 2, overrides: [{body: torso, properties: {lives: 5}},
        {body: arm, position: [3, 0], linear_velocity: [0, 0]}])"));
    const Scene scene = sceneAt(file);
    EXPECT_THAT(bodyIn(scene, "g/arm").position, isAt(6, 0));
    EXPECT_THAT(bodyIn(scene, "g/arm").linearVelocity, isAt(0, 0));
    const Properties& properties = bodyIn(scene, "g/torso").metadata.properties;
    EXPECT_EQ(properties.at(0).value, PropertyValue(std::int64_t{5}));
    EXPECT_EQ(properties.at(1).value, PropertyValue(1.5));
    EXPECT_THAT(writeScene(openSceneFile(file).content.scene.value()), HasSubstr("linear_velocity: [0, 0]"));
}

TEST_F(PlacingPrefabs, ARagdollsGroupIsEachInstancesOwnAndATeamsIsShared) {
    write("prefabs/mate", "bodies: [{name: b, fixtures: [{circle: {radius: 1}, group: -7}]}]");
    const Scene scene = sceneAt(write("levels/one", R"(instances:
- {name: g, scene: ../prefabs/guard.yaml}
- {name: h, scene: ../prefabs/guard.yaml}
- {name: m, scene: ../prefabs/mate.yaml})"));
    const auto groupOf = [&scene](const char* body) { return indexOf(bodyIn(scene, body).fixtures[0].group, {}); };
    EXPECT_LT(groupOf("g/torso"), 0);
    EXPECT_EQ(groupOf("g/torso"), groupOf("g/arm"));
    EXPECT_NE(groupOf("g/torso"), groupOf("h/torso"));
    EXPECT_EQ(groupOf("m/b"), -7);
}

TEST_F(PlacingPrefabs, AFaultOfThePrefabIsToldOnceWithBothPlaces) {
    write("prefabs/bad", "bodies:\n- fixtures: [{circle: {radius: 1}, friction: -1}]");
    const auto file = write(
        "levels/one", "instances:\n- {name: a, scene: ../prefabs/bad.yaml}\n- {name: b, scene: ../prefabs/bad.yaml}");
    EXPECT_THAT(errorsIn(file), ElementsAre(AllOf(HasSubstr("bad.yaml:4:"), HasSubstr("one.yaml:4:"))));
    write("prefabs/bad", "bodys: []");
    EXPECT_THAT(errorsIn(file), testing::Contains(AllOf(HasSubstr("bad.yaml:3:1"), HasSubstr("one.yaml:4:"))));
}

TEST_F(PlacingPrefabs, AMissingPrefabAndAnOverrideOfNothingAreErrorsThatSurviveASave) {
    Tab& tab = openLevel(R"(instances:
- {name: lost, scene: gone.yaml, overrides: [{body: b, bullet: true}]}
- {name: g, scene: ../prefabs/guard.yaml, overrides: [{body: torsi, bullet: true}]})");
    EXPECT_TRUE(tab.scene().isPlaceholder(instanceIn(tab, "lost")));
    tab.make(edit::move(tab.scene(), {instanceIn(tab, "lost"), instanceIn(tab)}, {1, 0}));
    tab.save();
    EXPECT_THAT(errorsIn(pathOf("one")), ElementsAre(HasSubstr("gone.yaml"), HasSubstr("'torso'")));
    EXPECT_THAT(readFile(pathOf("one")),
                AllOf(HasSubstr("{body: b, bullet: true}"), HasSubstr("{body: torsi, bullet: true}")));
}

TEST_F(PlacingPrefabs, APrefabThatNamesAnotherMatrixsEntriesIsRefused) {
    EXPECT_THAT(errorsIn(folder.write("levels/own.yaml", "b2scene: 2\n" + guardWith(""))),
                ElementsAre(HasSubstr("not this scene's")));
}

TEST_F(PlacingPrefabs, CyclesAndRunawayNestingAreRefusedWithoutExpanding) {
    write("prefabs/a", "instances: [{name: b, scene: b.yaml}]");
    EXPECT_THAT(errorsIn(write("prefabs/b", "instances: [{name: a, scene: ./a.yaml}]")),
                ElementsAre(HasSubstr("cannot hold itself")));

    // 2 to the 60th bodies, and a chain that is one too long.
    const auto chain = [this](int length, const std::string& second) {
        std::filesystem::path top = write("prefabs/n0", "bodies: [{name: b}]");
        for (int depth = 1; depth <= length; ++depth) {
            const std::string scene = concat("scene: n", depth - 1, ".yaml}");
            top = write(concat("prefabs/n", depth),
                        concat("instances: [{name: a, ", scene, second.empty() ? "" : second + scene, "]"));
        }
        return errorsIn(top);
    };
    EXPECT_THAT(chain(60, ", {name: b, "), ElementsAre(HasSubstr("too much"), HasSubstr("too much")));
    EXPECT_THAT(chain(64, ""), testing::IsEmpty());
    EXPECT_THAT(chain(65, ""), ElementsAre(HasSubstr("at most 64 deep")));
}

}  // namespace
}  // namespace b2scene::test
