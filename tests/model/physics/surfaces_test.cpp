#include <gmock/gmock.h>

#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

/// A hero 2 m tall jumps from the floor under a one-way platform whose top is at 3 m. Gives where its feet end up.
double feetAfterJump(const std::string& platform, const std::string& shape, double height) {
    const Played played(sceneFrom(concat(R"(
bodies:
  - {position: [0, -0.5], fixtures: [{box: {size: [20, 1]}}]}
  - {position: [0, 2.9], fixtures: [{)",
                                         platform, R"(, one_way: true}]}
  - {name: hero, type: dynamic, fixed_rotation: true, position: [0, 1.02], linear_velocity: [0, )",
                                         std::sqrt(20 * height), "], fixtures: [{", shape, "}]}")),
                        240);
    return played.body("hero").GetPosition().y - 1;
}

void expectLandingOnlyIfTheFeetClear(const std::string& platform) {
    SCOPED_TRACE(platform);
    for (const char* shape : {"box: {size: [1, 2]}", "capsule: {radius: 0.5, points: [[0, -0.5], [0, 0.5]]}",
                              "circle: {radius: 0.2, center: [0, 0.8]}}, {box: {size: [1, 0.2], center: [0, -0.9]}"}) {
        for (const double height : {1.0, 1.5, 2.0, 2.4, 2.7, 2.95})
            EXPECT_NEAR(feetAfterJump(platform, shape, height), 0, 0.03) << shape << " jumping " << height;
        for (const double height : {3.15, 4.0, 8.0})
            EXPECT_NEAR(feetAfterJump(platform, shape, height), 3, 0.03) << shape << " jumping " << height;
    }
}

TEST(Surfaces, AHeroLandsOnAOneWayPlatformOnlyIfItsFeetClearIt) {
    for (const char* platform : {"box: {size: [6, 0.2]}", "edge: {points: [[-3, 0.1], [3, 0.1]]}",
                                 "chain: {points: [[3, 0.1], [-3, 0.1]]}", "chain: {points: [[-3, 0.1], [3, 0.1]]}",
                                 "chain: {points: [[3, 0.1], [-3, 0.1], [-3, -0.1], [3, -0.1]], loop: true}"})
        expectLandingOnlyIfTheFeetClear(platform);
}

TEST(Surfaces, AHeroWalksFromSolidGroundOverARowOfOneWayTiles) {
    for (const char* shape : {"box: {size: [1, 2]}", "capsule: {radius: 0.5, points: [[0, -0.5], [0, 0.5]]}"}) {
        for (const double speed : {1.1, 1.3, 1.7, 2.3, 2.9}) {
            std::string tiles = "{box: {size: [2, 1], center: [-0.5, -0.5]}}";
            for (int tile = 1; tile < 32; ++tile)
                tiles += concat(", {box: {size: [1, 1], center: [", tile, ", -0.5]}, one_way: true}");
            const Played played(
                sceneFrom(concat(
                    "bodies:\n- fixtures: [", tiles, "]\n- {name: hero, type: dynamic, fixed_rotation: true, ",
                    "position: [-0.5, 1], linear_velocity: [", speed, ", 0], fixtures: [{", shape, ", friction: 0}]}")),
                600);
            EXPECT_NEAR(played.body("hero").GetPosition().y, 1, 0.03) << shape << " at " << speed;
            EXPECT_GT(played.body("hero").GetPosition().x, 9 * speed - 0.5) << shape << " at " << speed;
        }
    }
}

TEST(Surfaces, AHeroSlidesUpARampOfOneWayPieces) {
    for (const double speed : {9.0, 9.7, 10.3, 11.1}) {
        std::string pieces = "{box: {size: [4, 1], center: [-2, -0.5]}}";
        for (int x = 0; x < 30; ++x) {
            pieces += concat(", {one_way: true, polygon: {points: [[", x, ", ", x / 4.0, "], [", x, ", -1], [", x + 1,
                             ", -1], [", x + 1, ", ", (x + 1) / 4.0, "]]}}");
        }
        const Played played(sceneFrom(concat("bodies:\n- fixtures: [", pieces, "]\n- {name: hero, type: dynamic, ",
                                             "fixed_rotation: true, position: [-2, 1], linear_velocity: [", speed,
                                             ", 0], fixtures: [{box: {size: [1, 2]}, friction: 0}]}")),
                            180);
        const b2Vec2 hero = played.body("hero").GetPosition();
        EXPECT_GT(hero.x, 10) << speed;
        EXPECT_NEAR(hero.y - 1, (hero.x + 0.5) / 4, 0.05) << speed;
    }
}

TEST(Surfaces, AOneWayPlatformTurnsWithItsBody) {
    const Played played(sceneFrom(R"(
bodies:
  - {angle: 180, fixtures: [{box: {size: [6, 0.2]}, one_way: true}]}
  - {name: falling, type: dynamic, position: [-2, 2], fixtures: [{circle: {radius: 0.5}}]}
  - {name: rising, type: dynamic, position: [2, -2], gravity_scale: -1, fixtures: [{circle: {radius: 0.5}}]}
)"),
                        120);
    EXPECT_LT(played.body("falling").GetPosition().y, -5);
    EXPECT_NEAR(played.body("rising").GetPosition().y, -0.6, 0.03);
}

TEST(Surfaces, AConveyorCarriesACrateAtItsSpeedWhicheverComesFirstInTheFile) {
    const std::string crate = "\n- {name: crate, type: dynamic, position: [0, 1], fixtures: [{box: {size: [1, 1]}}]}";
    for (const char* shape : {"box: {size: [40, 1]}", "chain: {points: [[20, 0.5], [-20, 0.5]]}"}) {
        const std::string belt = concat("\n- fixtures: [{", shape, ", surface_speed: 2, friction: 1}]");
        for (const std::string& bodies : {crate + belt, belt + crate})
            EXPECT_NEAR(Played(sceneFrom("bodies:" + bodies), 120).body("crate").GetLinearVelocity().x, 2, 0.01)
                << bodies;
    }
}

}  // namespace
}  // namespace b2scene::test
