#include <gmock/gmock.h>

#include "tests/model/loader/loading.h"

namespace b2scene::test {
namespace {

b2Fixture* addOwnGround(b2World& world, const b2Shape& shape) {
    const b2BodyDef def;
    return world.CreateBody(&def)->CreateFixture(&shape, 0);
}

b2PolygonShape slab() {
    b2PolygonShape box;
    box.SetAsBox(20, 0.1F);
    return box;
}

TEST(RunTimeSurfaces, ABeltIsStartedUnderASleeperAndStoppedAgain) {
    Level level(prefabFrom(R"(bodies:
  - {name: belt, fixtures: [{capsule: {radius: 0.5, points: [[-20, 0], [20, 0]]}, friction: 1}]}
  - {name: crate, type: dynamic, position: [0, 1], fixtures: [{box: {size: [1, 1]}, friction: 1}]})"));
    stepFor(level, 120);
    ASSERT_FALSE(level.body("crate")->IsAwake());
    const Pieces belt = level.fixture("belt/0");
    level.stage().setSurfaceSpeed(belt.back(), 2);
    for (const b2Fixture* piece : belt) EXPECT_EQ(level.stage().surfaceSpeed(piece), 2);
    stepFor(level, 60);
    EXPECT_NEAR(level.body("crate")->GetLinearVelocity().x, 2, 0.01);
    level.stage().setSurfaceSpeed(belt.front(), 0);
    stepFor(level, 60);
    EXPECT_NEAR(level.body("crate")->GetLinearVelocity().x, 0, 0.01);
    EXPECT_THROW(level.stage().setSurfaceSpeed(belt.front(), std::nanf("")), std::invalid_argument);
}

TEST(RunTimeSurfaces, TheGamesOwnBoxOrChainLetsABallUpAndHoldsItOnlyIfItClears) {
    b2ChainShape chain;
    const std::array points{b2Vec2(20, 0), b2Vec2(-20, 0)};
    chain.CreateChain(points.data(), 2, {21, 0}, {-21, 0});
    const b2PolygonShape box = slab();
    for (const b2Shape* shape : std::initializer_list<const b2Shape*>{&box, &chain}) {
        Level level(prefabFrom(""));
        b2Fixture* ledge = addOwnGround(level.world(), *shape);
        level.stage().setOneWay(ledge, true);
        const b2Body* high = addOwnBall(level.world(), {0, -2}, {0, 9});
        const b2Body* low = addOwnBall(level.world(), {5, -2}, {0, 6.7F});
        stepFor(level, 150);
        EXPECT_NEAR(high->GetPosition().y, 0.55, 0.1);
        EXPECT_LT(low->GetPosition().y, -2);
    }
}

TEST(RunTimeSurfaces, TheNextFixtureAtAnAddressIsPlain) {
    Level level(prefabFrom(""));
    const b2PolygonShape box = slab();
    b2Fixture* ledge = addOwnGround(level.world(), box);
    level.stage().setOneWay(ledge, true);
    level.stage().setSurfaceSpeed(ledge, 3);
    b2Body* body = ledge->GetBody();
    body->DestroyFixture(ledge);
    const b2Fixture* next = body->CreateFixture(&box, 0);
    ASSERT_EQ(next, ledge);
    EXPECT_FALSE(level.stage().isOneWay(next));
    EXPECT_EQ(level.stage().surfaceSpeed(next), 0);
}

TEST(RunTimeSurfaces, ASleeperDropsThroughItsPlatformOnceAndNotThroughTheFloor) {
    Level level(prefabFrom(R"(bodies:
  - {position: [-1, 6], fixtures: [{box: {size: [2, 0.3]}, one_way: true}, {box: {size: [2, 0.3], center: [2, 0]}, one_way: true}]}
  - {position: [0, 3], fixtures: [{chain: {points: [[5, 0], [-5, 0]]}, one_way: true}]}
  - {fixtures: [{box: {size: [9, 0.2]}}]}
  - {name: hero, type: dynamic, fixed_rotation: true, position: [0, 7], fixtures: [{capsule: {radius: 0.3, points: [[0, -0.4], [0, 0.4]]}}]})"));
    b2Body* hero = level.body("hero");
    for (const float height : {6.85F, 3.7F}) {
        stepFor(level, 120);
        EXPECT_NEAR(hero->GetPosition().y, height, 0.03);
        EXPECT_TRUE(level.stage().dropThrough(hero));
    }
    stepFor(level, 120);
    EXPECT_FALSE(level.stage().dropThrough(hero));
    EXPECT_NEAR(hero->GetPosition().y, 0.8, 0.03);
}

const std::string kMarker = "bodies: [{name: lift, type: kinematic, path: {points: [[4, 0]], speed: 2}}]";

TEST(LoadedPaths, TurnWithTheirSpawningPauseAndGoAlongWhenTheGameMovesTheBody) {
    Level level(prefabFrom(""));
    b2Body* lift = level.stage().spawn(prefabFrom(kMarker), {10, 0}, b2_pi / 2).body("lift");
    const auto expectAfter = [&](int steps, b2Vec2 place) {
        stepFor(level, steps);
        EXPECT_LT(b2Distance(lift->GetPosition(), place), 1e-3) << place.x << ", " << place.y;
    };
    expectAfter(60, {10, 2});
    EXPECT_TRUE(level.stage().setPathPaused(lift, true));
    expectAfter(30, {10, 2});
    level.stage().setPathPaused(lift, false);
    level.world().ShiftOrigin({10, 0});
    expectAfter(60, {0, 4});
    expectAfter(120, {0, 0});
}

TEST(LoadedPaths, TheNextBodyAtAnAddressFollowsNone) {
    Level level(prefabFrom(kMarker));
    b2Body* lift = level.body("lift");
    level.world().DestroyBody(lift);
    b2BodyDef def;
    def.type = b2_kinematicBody;
    b2Body* next = level.world().CreateBody(&def);
    ASSERT_EQ(next, lift);
    EXPECT_FALSE(level.stage().setPathPaused(next, true));
    stepFor(level, 10);
    EXPECT_EQ(next->GetPosition(), b2Vec2(0, 0));
}

}  // namespace
}  // namespace b2scene::test
