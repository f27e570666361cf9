#include "model/edit/paths.h"

#include <gmock/gmock.h>

#include "model/edit/transform.h"
#include "model/pointing/handles.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

Scene liftWith(const std::string& path, const std::string& more = "") {
    return sceneFrom("bodies:\n- {name: lift, type: kinematic, position: [1, 2], path: " + path +
                     ", fixtures: [{box: {size: [4, 0.4]}, friction: 1}]}\n" + more);
}

void expectAt(const Played& played, b2Vec2 place) {
    const b2Vec2 position = played.body("lift").GetPosition();
    EXPECT_LT(b2Distance(position, place), 1e-3) << position.x << ", " << position.y;
}

TEST(Paths, PingPongWaitsAtEachPointAndAtTheStartOnceItIsBack) {
    Played played(liftWith("{points: [[2, 0], [2, 2]], speed: 2, wait: 0.5}"));
    for (const b2Vec2 place : std::initializer_list<b2Vec2>{
             {2, 2}, {3, 2}, {3, 2}, {3, 3}, {3, 4}, {3, 4}, {3, 3}, {3, 2}, {3, 2}, {2, 2}, {1, 2}, {1, 2}, {2, 2}}) {
        played.run(30);
        expectAt(played, place);
    }
}

TEST(Paths, ALoopThatIsDrawnClosedWaitsAtItsStartOnlyOnce) {
    for (const std::string points : {"[[3, 0], [3, 4]]", "[[3, 0], [3, 4], [0, 0]]"})
        expectAt(Played(liftWith("{points: " + points + ", speed: 2, mode: loop, wait: 0.5}"), 480), {2, 2});
}

TEST(Paths, ALiftIsWhereItShouldBeAfterAnHour) {
    Played played(liftWith("{points: [[0.7, 0]], speed: 0.7}"), 60 * 3600 + 30);
    expectAt(played, {1.35F, 2});
}

TEST(Paths, ARiderIsCarriedAndSleepsAtTheEnd) {
    const Played played(
        liftWith("{points: [[3, 1]], mode: once}",
                 "- {name: crate, type: dynamic, position: [1, 2.72], fixtures: [{box: {size: [1, 1]}, friction: 1}]}"),
        400);
    expectAt(played, {4, 3});
    EXPECT_NEAR(played.body("crate").GetPosition().x, 4, 0.05);
    EXPECT_FALSE(played.body("crate").IsAwake());
}

TEST(Paths, OneThatGoesNowhereStandsStill) {
    expectAt(Played(liftWith("{points: [[0, 0]]}"), 10), {1, 2});
}

TEST(Paths, NeedAKinematicBodyAndAPoint) {
    const auto errorOf = [](const Scene& scene) { return CompiledScene(scene).errors().all().at(0).message; };
    EXPECT_THAT(errorOf(liftWith("{points: []}")), testing::HasSubstr("at least one point"));
    EXPECT_THAT(errorOf(liftWith("{points: [[1, 0]], speed: 0}")), testing::HasSubstr("speed must be at least"));
    EXPECT_THAT(errorOf(sceneFrom("bodies: [{path: {points: [[1, 0]]}}]")), testing::HasSubstr("type: kinematic"));
}

TEST(Paths, FollowTheirBodyThroughAMirrorATurnAndAScale) {
    const Scene scene = liftWith("{points: [[4, 1]]}");
    const BodyId lift = bodyNamed(scene, "lift");
    const auto pointAfter = [&](const Change& change) { return applied(scene, change)[lift].path->points.at(0); };
    EXPECT_EQ(pointAfter(edit::move(scene, {lift}, {5, 5})), (Vec2{4, 1}));
    EXPECT_EQ(pointAfter(edit::mirror(scene, {lift}, edit::Axis::Vertical, {})), (Vec2{-4, 1}));
    EXPECT_EQ(pointAfter(edit::rotate(scene, {lift}, {}, 90)), (Vec2{-1, 4}));
    EXPECT_EQ(pointAfter(edit::scale(scene, {lift}, {}, {2, 2})), (Vec2{8, 2}));
}

TEST(Paths, AreDrawnDraggedAndGivenPointsInTheWorld) {
    Scene scene = sceneFrom("bodies: [{name: lift, position: [1, 2], angle: 30}]");
    const BodyId lift = bodyNamed(scene, "lift");
    scene.apply(edit::drawPath(scene, lift, {{5, 2}, {5, 6}, {1, 2}}));
    EXPECT_EQ(scene[lift].type, BodyType::Kinematic);
    EXPECT_EQ(scene[lift].path->mode, PathMode::Loop);
    scene.apply(edit::dragHandle(scene, edit::handlesOf(scene, lift).at(1), {5, 7}));
    scene.apply(edit::togglePathPoint(scene, lift, {3, 2.05}, 0.1).value());
    EXPECT_EQ(scene[lift].path->points, (Points{{2, 0}, {4, 0}, {4, 5}}));
    scene.apply(edit::togglePathPoint(scene, lift, {5, 2}, 0.1).value());
    EXPECT_EQ(scene[lift].path->points, (Points{{2, 0}, {4, 5}}));
    EXPECT_FALSE(edit::togglePathPoint(scene, lift, {9, 9}, 0.1));
}

}  // namespace
}  // namespace b2scene::test
