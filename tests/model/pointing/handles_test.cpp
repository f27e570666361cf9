#include "model/pointing/handles.h"

#include "model/edit/transform.h"
#include "model/yaml/scene_reader.h"
#include "model/yaml/scene_writer.h"
#include "tests/model/edit/drawing.h"

namespace b2scene::test {
namespace {

using edit::Handle;
using edit::HandleRole;

Handle handleOf(const Scene& scene, const ItemRef& item, HandleRole role, std::size_t index = 0) {
    for (const Handle& handle : edit::handlesOf(scene, item)) {
        if (handle.role == role && handle.index == index) return handle;
    }
    throw std::runtime_error("There is no such handle.");
}

class Handles : public testing::Test {
protected:
    Scene scene = sceneFrom(R"(
bodies:
  - name: a
    position: [1.000001, 2]
    angle: 30
    fixtures:
      - box: {size: [2, 1], center: [0.333333, 0], angle: 20}
      - circle: {radius: 0.777777}
      - capsule: {radius: 0.2, points: [[0, 0], [1, 1]]}
      - polygon: {points: [[0, 0], [1, 0], [1, 1], [0, 1]]}
      - chain: {points: [[0, 0], [1, 0], [2, 1]], next: [3, 3]}
    images: [{file: a.png, size: [2, 1], angle: 10}]
  - {name: b, position: [1.000001, 2], angle: -15}
joints:
  - {name: hinge, type: revolute, body_a: a, body_b: b, enable_limit: true, lower_angle: -10, upper_angle: 170}
  - {type: prismatic, body_a: a, body_b: b, local_axis_a: [1, 2], enable_limit: true, upper_translation: 2}
  - {type: distance, body_a: a, body_b: b, local_anchor_b: [2, 0], length: 2, min_length: 1, max_length: 3}
  - {type: pulley, body_a: a, body_b: b}
  - {type: motor, body_a: a, body_b: b})");
    BodyId body = bodyNamed(scene, "a");

    std::vector<Handle> allHandles() const {
        Selection items(scene.joints().ids().begin(), scene.joints().ids().end());
        for (const FixtureRef fixture : fixturesIn(scene, {body})) items.insert(fixture);
        items.insert(ImageRef{body, 0});
        std::vector<Handle> handles;
        for (const ItemRef& item : items) std::ranges::copy(edit::handlesOf(scene, item), std::back_inserter(handles));
        return handles;
    }

    void drag(const Handle& handle, Vec2 to) { scene.apply(edit::dragHandle(scene, handle, to)); }
};

TEST_F(Handles, OneThatIsPutBackChangesNothing) {
    ASSERT_EQ(allHandles().size(), 54);
    for (const Handle& handle : allHandles())
        EXPECT_TRUE(edit::dragHandle(scene, handle, handle.position).empty()) << static_cast<int>(handle.role);
}

TEST_F(Handles, EachFollowsThePointerAsFarAsItCan) {
    for (const Handle& handle : allHandles()) {
        const Vec2 pointer = handle.position + Vec2{-0.11, -0.07};
        const Scene dragged = applied(scene, edit::dragHandle(scene, handle, pointer));
        const Vec2 now = handleOf(dragged, handle.item, handle.role, handle.index).position;
        EXPECT_LT(distance(now, pointer), distance(handle.position, pointer)) << static_cast<int>(handle.role);
    }
}

TEST_F(Handles, ABoxKeepsItsOppositeCornerAndCannotTurnInsideOut) {
    const FixtureRef box{body, 0};
    const Vec2 fixed = handleOf(scene, box, HandleRole::Corner, 0).position;
    drag(handleOf(scene, box, HandleRole::Corner, 2), {1, 6});
    EXPECT_THAT(handleOf(scene, box, HandleRole::Corner, 2).position, isAt(1, 6));
    EXPECT_THAT(handleOf(scene, box, HandleRole::Corner, 0).position, isAt(fixed.x, fixed.y));
    drag(handleOf(scene, box, HandleRole::Side, 1), {-20, -20});
    EXPECT_EQ(shapeAs<Box>(scene, "a").size.x, 0.01);
}

TEST_F(Handles, AnImagesCornerKeepsItsProportions) {
    drag(handleOf(scene, ImageRef{body, 0}, HandleRole::Corner, 2), {5, 9});
    const Vec2 size = scene[body].images[0].size.value();
    EXPECT_GT(size.x, 4);
    EXPECT_NEAR(size.x / size.y, 2, 1e-3);
}

TEST_F(Handles, AHingesLimitPassesHalfATurnButNotTheOtherLimit) {
    const JointId hinge = jointNamed(scene, "hinge");
    drag(handleOf(scene, hinge, HandleRole::Limit, 1), scene[body].position + direction(30 + 200));
    EXPECT_EQ(jointAs<RevoluteJoint>(scene, "hinge").limit.upper, 200);
    drag(handleOf(scene, hinge, HandleRole::Limit, 1), scene[body].position + direction(30 + 40));
    drag(handleOf(scene, hinge, HandleRole::Limit, 0), scene[body].position + direction(30 + 90));
    EXPECT_EQ(jointAs<RevoluteJoint>(scene, "hinge").limit, (Limit{true, 40, 40}));
}

TEST_F(Handles, APointDraggedOntoItsNeighbourStillPlaysAndSaves) {
    for (const FixtureRef shape : {FixtureRef{body, 2}, FixtureRef{body, 3}, FixtureRef{body, 4}})
        drag(handleOf(scene, shape, HandleRole::Point, 1), handleOf(scene, shape, HandleRole::Point, 0).position);
    EXPECT_NO_THROW(Played(scene, 1));
    EXPECT_EQ(readScene(writeScene(scene)).scene, scene);
}

TEST(LimitHandles, LieWhereTheLimbStops) {
    Scene scene = sceneFrom(R"(
bodies: [{name: wall}, {name: arm, type: dynamic, position: [-1, 0], fixtures: [box: {size: [2, 0.2]}]}]
joints:
  - {name: hinge, type: revolute, body_a: wall, body_b: arm, local_anchor_b: [1, 0], enable_limit: true,
     upper_angle: 40})");
    const Vec2 stop = handleOf(scene, jointNamed(scene, "hinge"), HandleRole::Limit, 1).position;
    const b2Vec2 fallen = Played(scene, 120).body("arm").GetPosition();
    EXPECT_LT(distance(stop, {fallen.x, fallen.y}), 0.04);
}

}  // namespace
}  // namespace b2scene::test
