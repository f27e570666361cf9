#include <gmock/gmock.h>

#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

constexpr double kPi = std::numbers::pi;

/// Where a ball of radius 0.5 that falls from [0, 5] is after three seconds.
float ballHeightOver(const std::string& shape) {
    const Played played(
        sceneFrom("bodies:\n- {name: ball, type: dynamic, position: [0, 5], fixtures: [{circle: {radius: 0.5}}]}\n"
                  "- fixtures: [{" +
                  shape + "}]"),
        180);
    return played.body("ball").GetPosition().y;
}

b2MassData massOfBodyWith(const std::string& keys) {
    Played played(sceneFrom("bodies: [{name: a, type: dynamic, " + keys + "}]"));
    const b2Body& body = played.body("a");
    return {body.GetMass(), body.GetLocalCenter(), body.GetInertia()};
}

TEST(Shapes, EachHoldsABallAtItsSurface) {
    EXPECT_NEAR(ballHeightOver("circle: {radius: 2, center: [0, -1]}"), 1.5, 0.02);
    EXPECT_NEAR(ballHeightOver("box: {size: [2, 8], center: [0, 1], angle: 90}"), 2.5, 0.02);
    EXPECT_NEAR(ballHeightOver("capsule: {radius: 1, points: [[-3, 0], [3, 0]]}"), 1.5, 0.02);
    EXPECT_NEAR(ballHeightOver("polygon: {points: [[-2, 1], [2, 1], [0, -3]]}"), 1.5, 0.02);
    EXPECT_NEAR(ballHeightOver("edge: {points: [[-2, 1], [2, 1]]}"), 1.5, 0.02);
    EXPECT_NEAR(ballHeightOver("edge: {points: [[2, 1], [-2, 1]]}"), 1.5, 0.02);
}

TEST(Shapes, ACupHoldsTheBallInsideAndNotOnItsHull) {
    EXPECT_NEAR(
        ballHeightOver("polygon: {points: [[-2, 3], [-2, 0], [2, 0], [2, 3], [1, 3], [1, 1], [-1, 1], [-1, 3]]}"), 1.5,
        0.02);
}

TEST(Shapes, AChainIsSolidOnItsRightUnlessTwoSided) {
    EXPECT_NEAR(ballHeightOver("chain: {points: [[2, 0], [-2, 0]]}"), 0.5, 0.02);
    EXPECT_LT(ballHeightOver("chain: {points: [[-2, 0], [2, 0]]}"), -10);
    EXPECT_NEAR(ballHeightOver("chain: {points: [[-2, 0], [2, 0]], two_sided: true}"), 0.5, 0.02);
    EXPECT_NEAR(ballHeightOver("chain: {points: [[-2, 0], [0, -2], [2, 0]], loop: true}"), 0.5, 0.02);
}

TEST(Shapes, ASensorStopsNothingAndWeighsNothing) {
    EXPECT_LT(ballHeightOver("box: {size: [9, 1]}, sensor: true"), -10);
    EXPECT_FLOAT_EQ(massOfBodyWith("fixtures: [{box: {size: [2, 3]}}, {circle: {radius: 9}, sensor: true}]").mass, 6);
}

TEST(Shapes, ACapsuleHasTheMassAndInertiaOfATrueCapsule) {
    const b2MassData data =
        massOfBodyWith("fixtures: [{capsule: {radius: 0.5, points: [[0, -1], [0, 1]]}, density: 2}]");
    const double box = 2.0 * (4 + 1) / 12;
    const double halfDiscs = kPi / 4 * (0.125 + 1) + 4 * 0.125 * 2 / 3;
    EXPECT_NEAR(data.mass, 2 * (2 + kPi / 4), 1e-5);
    EXPECT_NEAR(data.I, 2 * (box + halfDiscs), 1e-4);
}

TEST(Shapes, ACapsuleOfAnySizeSlidesOffALedgeAndKeepsItsMass) {
    for (const double radius : {0.004, 0.01, 0.02, 0.05, 0.375, 2.0}) {
        for (const double angle : {0.0, 180.0, -20.0}) {
            for (const double overhang : {0.6, 0.8, 0.95, 1.0}) {
                const double span = std::max(2 * radius, 0.3);
                const Vec2 foot{-(radius + 0.01) * overhang, radius + 0.03};
                Scene scene = sceneFrom("bodies: [{position: [10, -10], fixtures: [{box: {size: [20, 20]}}]}]");
                const Vec2 sole = Pose::at({}, angle).unrotate(foot);
                const Vec2 head = sole + Vec2{0, angle == 180 ? -span : span};
                scene.add(Body{.name = "hero",
                               .type = BodyType::Dynamic,
                               .angle = angle,
                               .fixedRotation = true,
                               .fixtures = {{.shape = Capsule{radius, {sole, head}}}}});
                const Played played(scene, 300);
                SCOPED_TRACE(concat(radius, " m at ", angle, "°, over by ", overhang));
                EXPECT_LT(played.body("hero").GetPosition().y, -10);
                EXPECT_NEAR(played.body("hero").GetMass() / (radius * (2 * span + kPi * radius)), 1, 1e-3);
            }
        }
    }
}

TEST(Shapes, MassDataOverridesTheFixturesWithInertiaAboutItsCentre) {
    const b2MassData data =
        massOfBodyWith("mass_data: {mass: 3, center: [2, 0], inertia: 5}, fixtures: [{circle: {radius: 9}}]");
    EXPECT_FLOAT_EQ(data.mass, 3);
    EXPECT_FLOAT_EQ(data.center.x, 2);
    EXPECT_FLOAT_EQ(data.I, 5 + 3 * 4);
}

TEST(Shapes, TheStartingVelocityIsThatOfTheOrigin) {
    const Played played(
        sceneFrom("bodies: [{name: a, type: dynamic, linear_velocity: [1, 0], angular_velocity: 180, fixtures: "
                  "[{circle: {radius: 1, center: [2, 0]}}]}]"));
    EXPECT_FLOAT_EQ(played.body("a").GetAngularVelocity(), b2_pi);
    EXPECT_NEAR(b2Distance(played.body("a").GetLinearVelocityFromLocalPoint({0, 0}), {1, 0}), 0, 1e-5);
}

TEST(CreationOrder, AWorldMovesBitForBitLikeOneWrittenByHandInFileOrder) {
    std::string yaml =
        "world: {gravity: [1, -9], hertz: 50, velocity_iterations: 5, position_iterations: 2}\n"
        "bodies:\n- fixtures: [{box: {size: [40, 1]}}]\n";
    b2World world({1, -9});
    b2BodyDef def;
    b2PolygonShape box;
    box.SetAsBox(20, 0.5F);
    world.CreateBody(&def)->CreateFixture(&box, 1);
    box.SetAsBox(0.5F, 0.25F);
    b2CircleShape circle;
    circle.m_radius = 0.25F;
    circle.m_p = {0.5F, 0.25F};
    def.type = b2_dynamicBody;
    def.angularVelocity = b2_pi;
    for (int level = 1; level <= 6; ++level) {
        yaml += concat("- {name: b", level, ", type: dynamic, position: [0, ", level,
                       "], angular_velocity: 180, fixtures: ",
                       "[{box: {size: [1, 0.5]}}, {circle: {radius: 0.25, center: [0.5, 0.25]}, density: 3}]}\n");
        def.position = {0, static_cast<float>(level)};
        b2Body* body = world.CreateBody(&def);
        body->CreateFixture(&box, 1);
        body->CreateFixture(&circle, 3);
    }

    const Played played(sceneFrom(yaml), 200);
    for (int step = 0; step < 200; ++step) world.Step(1 / 50.0F, 5, 2);
    const b2Body* byHand = world.GetBodyList();
    for (int level = 6; level >= 1; --level, byHand = byHand->GetNext()) {
        EXPECT_TRUE(played.body(concat("b", level)).GetPosition() == byHand->GetPosition()) << level;
        EXPECT_EQ(played.body(concat("b", level)).GetAngle(), byHand->GetAngle()) << level;
    }
}

}  // namespace
}  // namespace b2scene::test
