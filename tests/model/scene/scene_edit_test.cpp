#include "model/scene/scene_edit.h"

#include <gmock/gmock.h>

#include "model/scene/names.h"
#include "tests/support/any_scene.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Scene threeBodies() {
    return sceneFrom(
        "bodies: [{name: a}, {name: b}, {name: c}]\njoints: [{name: j, type: weld, body_a: a, body_b: b}]");
}

Names bodyOrder(const Scene& scene) {
    Names names;
    for (const BodyId id : scene.bodies().ids()) {
        EXPECT_EQ(scene.bodies().indexOf(id), names.size());
        names.push_back(scene[id].name);
    }
    return names;
}

TEST(SceneEdit, AChangeHoldsOnlyWhatEndedUpDifferent) {
    const Scene scene = threeBodies();
    SceneEdit edit(scene);
    edit[bodyNamed(scene, "a")].angle = 0;
    edit[bodyNamed(scene, "b")].angle = 30;
    edit.settings().world.hertz = 60;
    edit.remove(edit.add(Body{.name = "passing"}));
    const Change change = edit.finish();

    EXPECT_FALSE(change.settings);
    ASSERT_EQ(change.bodies.size(), 1U);
    EXPECT_EQ(change.bodies[0].before.item->angle, 0);
    EXPECT_EQ(change.bodies[0].after.item->angle, 30);
    EXPECT_EQ(scene[bodyNamed(scene, "b")].angle, 0);
}

TEST(SceneEdit, UndoingADeletionPutsTheBodyBackInItsPlaceWithItsHandle) {
    Scene scene = threeBodies();
    const BodyId b = bodyNamed(scene, "b");
    SceneEdit edit(scene);
    edit.remove(b);
    edit.add(Body{.name = "d"});
    const Change change = edit.finish();

    scene.apply(change);
    EXPECT_THAT(bodyOrder(scene), ElementsAre("a", "c", "d"));
    EXPECT_FALSE(scene.contains(b));
    scene.apply(inverse(change));
    EXPECT_THAT(bodyOrder(scene), ElementsAre("a", "b", "c"));
    EXPECT_EQ(bodyNamed(scene, "b"), b);
}

TEST(SceneEdit, BodiesChangePlacesAndKeepTheirHandles) {
    Scene scene = threeBodies();
    const BodyId a = bodyNamed(scene, "a");
    const BodyId c = bodyNamed(scene, "c");
    SceneEdit edit(scene);
    edit.moveTo(a, c);
    edit.moveTo(c, a);
    scene.apply(edit.finish());
    EXPECT_THAT(bodyOrder(scene), ElementsAre("c", "b", "a"));
    EXPECT_EQ(scene[a].name, "a");
}

TEST(SceneEdit, LookUpsFollowRenamedBodiesAndMovedJoints) {
    Scene scene = threeBodies();
    const BodyId b = bodyNamed(scene, "b");
    const JointId joint = jointNamed(scene, "j");
    SceneEdit edit(scene);
    edit[b].name = "bob";
    edit[joint].bodyB = "c";
    scene.apply(edit.finish());
    EXPECT_EQ(scene.bodies().find("b"), std::nullopt);
    EXPECT_EQ(scene.bodies().find("bob"), b);
    EXPECT_THAT(scene.jointsOn("b"), IsEmpty());
    EXPECT_THAT(scene.jointsOn("c"), ElementsAre(joint));
}

TEST(SceneEdit, ASceneContainsOnlyThePartsThatItHas) {
    const Scene scene = sceneFrom(
        "collision: {categories: [{name: A}]}\nbodies: [{name: a, fixtures: [{edge: {points: [[0, 0], [1, 0]]}}]}]");
    const FixtureRef edge{bodyNamed(scene, "a"), 0};
    EXPECT_TRUE(scene.contains(PointRef{edge, 1}));
    EXPECT_FALSE(scene.contains(PointRef{edge, 2}));
    EXPECT_FALSE(scene.contains(FixtureRef{edge.body, 1}));
    EXPECT_FALSE(scene.contains(FixtureRef{BodyId{9}, 0}));
    EXPECT_FALSE(scene.contains(ImageRef{edge.body, 0}));
    EXPECT_TRUE(scene.contains(MatrixRef{MatrixList::Categories, 0}));
    EXPECT_FALSE(scene.contains(MatrixRef{MatrixList::Pairs, 0}));
}

TEST(SceneEdit, AnyRunOfChangesCombinesIntoOneThatCanBeUndone) {
    forAll(60, [] {
        const Scene start = anyScene(Flavor::Everyday);
        Scene scene = start;
        Change all;
        for (int count = anyInt(1, 6); count > 0; --count) {
            const Change change = anyRawChange(scene);
            scene.apply(change);
            all = combine(all, change);
        }
        EXPECT_TRUE(applied(start, all) == scene);
        EXPECT_TRUE(applied(scene, inverse(all)) == start);
        EXPECT_TRUE(combine(all, inverse(all)).empty());
    });
}

TEST(Names, NewNamesTakeTheLowestFreeNumberAndNeverRepeat) {
    const Names taken{"body1", "body3", "crate", "crate2"};
    NameSource names([&](const std::string& name) { return std::ranges::count(taken, name) > 0; });
    EXPECT_EQ(names.numbered("body"), "body2");
    EXPECT_EQ(names.numbered("body"), "body4");
    EXPECT_EQ(names.like("crate2"), "crate3");
    EXPECT_EQ(names.like("coin"), "coin");
    EXPECT_EQ(names.like("coin"), "coin2");
}

}  // namespace
}  // namespace b2scene::test
