#include "model/edit/shapes.h"

#include "model/edit/copies.h"
#include "model/edit/merge.h"
#include "model/edit/transform.h"
#include "model/geometry/outline.h"
#include "model/yaml/scene_writer.h"
#include "tests/model/edit/drawing.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;

Scene tiles(int columns, int rows, double size = 1) {
    Scene scene;
    const BodyId first = draw(scene, "tile", Box{{size, size}, {0, -size / 2}}, BodyType::Static);
    commit(scene, edit::repeat(scene, {first}, {columns, rows, {size, 0}, {0, -size}}));
    return scene;
}

Scene merged(const Scene& scene) {
    return applied(scene, edit::mergeIntoLoops(scene, allBodies(scene)).change);
}

/// Of twenty box-shaped heroes who are pushed along the floor at different speeds.
int stalledRuns(const Scene& floor) {
    int stalled = 0;
    for (int run = 0; run < 20; ++run) {
        Scene scene = floor;
        scene.add(Body{.name = "hero",
                       .type = BodyType::Dynamic,
                       .position = {0.013 * run, 0.5 + 0.05 * run},
                       .fixedRotation = true,
                       .fixtures = {{.shape = Box{{0.8, 1}}}}});
        Played played(scene, 40);
        b2Body& hero = played.body("hero");
        const float speed = 1 + 0.15F * static_cast<float>(run);
        for (int step = 0; step < 240; ++step) {
            hero.SetLinearVelocity({speed, hero.GetLinearVelocity().y});
            played.run(1);
        }
        if (hero.GetPosition().x < 0.9F * 4 * speed) ++stalled;
    }
    return stalled;
}

TEST(Merge, AHeroStallsOnTheSeamsBetweenTilesButNeverOnTheirLoop) {
    const Scene floor = tiles(40, 1, 0.5);
    EXPECT_GT(stalledRuns(floor), 0);
    EXPECT_EQ(stalledRuns(merged(floor)), 0);
}

TEST(Merge, TilesBecomeOneLoopOfFourPointsAlsoOnASlope) {
    Scene scene = tiles(10, 3);
    EXPECT_THAT(bodyNames(merged(scene)), ElementsAre("tile"));
    EXPECT_EQ(signedArea(shapeAs<Chain>(merged(scene), "tile").points), 30);
    scene.apply(edit::rotate(scene, allBodies(scene), {}, 23.7));
    const Scene slope = merged(scene);
    EXPECT_EQ(slope[bodyNamed(slope, "tile")].fixtures.size(), 1);
    EXPECT_EQ(shapeAs<Chain>(slope, "tile").points.size(), 4);
}

TEST(Merge, ARoomHoldsWhatIsInsideAndCarriesWhatIsOnTop) {
    Scene scene = sceneFrom(R"(
bodies:
  - name: room
    fixtures:
      - box: {size: [6, 1]}
      - box: {size: [6, 1], center: [0, 5]}
      - box: {size: [1, 6], center: [-2.5, 2.5]}
      - polygon: {points: [[2, 0], [2, 5], [3, 5], [3, 0]]}
  - {name: inside, type: dynamic, position: [0, 3], fixtures: [circle: {radius: 0.5}]}
  - {name: outside, type: dynamic, position: [0, 7], fixtures: [circle: {radius: 0.5}]})");
    scene = merged(scene);
    const Played played(scene, 120);
    EXPECT_NEAR(played.body("inside").GetPosition().y, 1, 0.02);
    EXPECT_NEAR(played.body("outside").GetPosition().y, 6, 0.02);

    draw(scene, "step", Box{{1, 1}, {0, 1}}, BodyType::Static);
    scene = merged(scene);
    EXPECT_EQ(scene[bodyNamed(scene, "room")].fixtures.size(), 2);
    EXPECT_EQ(signedArea(shapeAs<Chain>(scene, "room", 1).points), -15);
}

TEST(Merge, ThePicturesOfEachLayerGoToOneBodyAndStayInPlace) {
    const Scene scene = merged(sceneFrom(R"(
layers: [name: Back, name: Front]
bodies:
  - {name: a, position: [0, 0], layer: Back, fixtures: [box: {size: [1, 1]}], images: [file: a.png]}
  - {name: b, position: [1, 0], layer: Front, fixtures: [box: {size: [1, 1]}], images: [file: b.png]}
  - {name: c, position: [2, 0], layer: Back, fixtures: [box: {size: [1, 1]}], images: [file: c.png]}
  - {name: d, position: [3, 0], layer: Front, fixtures: [box: {size: [1, 1]}], images: [file: d.png]}
  - {name: e, position: [4, 0], layer: Front, fixtures: [box: {size: [1, 1]}], images: [file: e.png]}
)"));
    ASSERT_THAT(bodyNames(scene), ElementsAre("a", "b"));
    const auto isAt = [](double x) { return testing::Field(&Image::center, Vec2{x, 0}); };
    EXPECT_THAT(scene[bodyNamed(scene, "a")].images, ElementsAre(isAt(0), isAt(2)));
    EXPECT_THAT(scene[bodyNamed(scene, "b")].images, ElementsAre(isAt(0), isAt(2), isAt(3)));
}

TEST(Merge, IceStaysIceAndSensorsArenasAndCommentsStay) {
    const Scene scene = merged(sceneFrom(R"(
bodies:
  - {name: a, fixtures: [box: {size: [1, 1]}]}
  # by the door
  - {name: b, position: [1, 0], fixtures: [box: {size: [1, 1]}]}
  - {name: ice, position: [2, 0], fixtures: [{box: {size: [1, 1]}, friction: 0}]}
  - {name: coin, position: [0, 1], fixtures: [{circle: {radius: 0.5}, sensor: true}]}
  - {name: arena, fixtures: [chain: {points: [[-9, -9], [0, 9], [9, -9]], loop: true}]})"));
    EXPECT_THAT(bodyNames(scene), ElementsAre("a", "ice", "coin", "arena"));
    EXPECT_EQ(signedArea(shapeAs<Chain>(scene, "a").points), 2);
    EXPECT_EQ(scene[bodyNamed(scene, "ice")].fixtures.at(0).friction, 0);
    EXPECT_THAT(writeScene(scene), testing::HasSubstr("# by the door"));
    EXPECT_THAT([&] { edit::mergeIntoLoops(scene, bodiesNamed(scene, {"coin"})); }, isRefusedWith("solid shapes"));
}

TEST(Chains, ALoopHoldsInOrKeepsOutWhicheverWayItWasDrawn) {
    for (const double way : {1, -1}) {
        const Points square{{-2 * way, 0}, {2 * way, 0}, {2 * way, 4}, {-2 * way, 4}};
        Scene scene;
        draw(scene, "ball", Circle{0.5, {0, 6}});
        const Selection loop{draw(scene, "loop", edit::loopChain(square, edit::LoopSide::HoldsIn), BodyType::Static)};
        EXPECT_NEAR(Played(scene, 180).body("ball").GetPosition().y, 0.5, 0.02);
        scene.apply(edit::flipChains(scene, loop));
        EXPECT_NEAR(Played(scene, 180).body("ball").GetPosition().y, 4.5, 0.02);
        EXPECT_GT(signedArea(edit::loopChain(square, edit::LoopSide::KeepsOut).points), 0);
    }
}

TEST(InsertPoint, LandsOnTheNearestEdgeAndABoxBecomesAPolygon) {
    Scene scene;
    const FixtureRef shape{draw(scene, "a", Box{{4, 2}, {10, 0}}), 0};
    EXPECT_EQ(commit(scene, edit::insertPoint(scene, shape, {7.9, 0.25})), (Selection{PointRef{shape, 4}}));
    EXPECT_THAT(shapeAs<Polygon>(scene, "a").points.at(4), isAt(-2, 0.25));
    const FixtureRef round{draw(scene, "b", Circle{}), 0};
    EXPECT_THAT([&] { edit::insertPoint(scene, round, {}); }, isRefusedWith("Convert"));
}

TEST(Convert, APolygonWeighsAboutWhatTheShapeDidAndComesBackFromALoop) {
    for (const Shape& shape : std::array<Shape, 3>{Box{{2, 1}, {}, 30}, Circle{2}, Capsule{0.5, {{{0, 0}, {2, 1}}}}}) {
        Scene scene;
        const Selection body{draw(scene, "a", shape)};
        const float mass = Played(scene).body("a").GetMass();
        scene.apply(edit::convertToPolygon(scene, body));
        EXPECT_NEAR(Played(scene).body("a").GetMass(), mass, 0.04 * mass);
        EXPECT_LE(shapeAs<Polygon>(scene, "a").points.size(), 20);
        const Scene loop = applied(scene, edit::convertToLoop(scene, body));
        EXPECT_TRUE(shapeAs<Chain>(loop, "a").loop);
        EXPECT_EQ(applied(loop, edit::convertToPolygon(loop, body)), scene);
    }
}

TEST(Simplify, AChainKeepsItsEndsAndItsHills) {
    Scene scene;
    const Selection body{draw(scene, "a", Chain{{{-4, -1}, {-3, -0.99}, {-2, -1}, {0, 1}, {2, 0.01}, {4, -1}}})};
    scene.apply(edit::simplify(scene, body, 0.05));
    EXPECT_THAT(shapeAs<Chain>(scene, "a").points, ElementsAre(isAt(-4, -1), isAt(-2, -1), isAt(0, 1), isAt(4, -1)));
}

}  // namespace
}  // namespace b2scene::test
