// Levels run in the real engines, through the runtimes, and are compared with Box2D 2.4.
#include "model/advice/explanation.h"
#include "model/base/box2d_math.h"
#include "model/engines/comparison.h"
#include "model/engines/runtimes.h"
#include "tests/languages/engine_test.h"
#include "tests/support/any_scene.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

class EngineMotion : public EngineTest {
protected:
    static void expectAsInPlay(const Scene& scene, int steps, double tolerance) {
        const engines::EngineRun theirs = run(scene, steps);
        const Played ours(scene, steps);
        auto body = theirs.bodies.begin();
        for (const BodyId id : scene.bodies().ids()) {
            const b2Body& own = ours.body(scene[id].name);
            EXPECT_LE(distance(body->position, fromBox2D(own.GetPosition())), tolerance)
                << scene[id].name << " ends at " << body->position.x << ", " << body->position.y;
            EXPECT_NEAR(body->mass, own.GetMass(), 2e-3 * own.GetMass()) << scene[id].name;
            ++body;
        }
    }

    static bool suits(Scene scene) {
        scene.collision.engine = GetParam();
        const Problems errors = CompiledScene(scene).errors().all();
        EXPECT_THAT(errors, testing::Each(testing::Field(&Problem::code, ProblemCode::NotInEngine)));
        return errors.empty();
    }
};

TEST_P(EngineMotion, EveryExampleThatSuitsItStartsAsInPlayAndRunsOn) {
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath("scenes"))) {
        if (entry.path().extension() != ".yaml") continue;
        SCOPED_TRACE(entry.path().string());
        const Scene scene = sceneAt(entry.path());
        if (!suits(scene)) continue;
        ++count;
        expectAsInPlay(scene, 5, 0.05);
        EXPECT_EQ(run(scene, 60).bodies.size(), scene.bodies().size());
    }
    EXPECT_GE(count, 15);
}

TEST_P(EngineMotion, ThePlatformerEndsWithinFiveCentimetres) {
    expectAsInPlay(sceneAt(sourcePath("scenes/platformer/level1.yaml")), 300, 0.05);
    // Later its crates tumble off a belt.
    expectAsInPlay(sceneAt(sourcePath("scenes/platformer/level2.yaml")), 120, 0.05);
}

/// Each hero jumps at a platform of its own, too low, or so high that it lands on top.
TEST_P(EngineMotion, OneWayPlatformsStopOnlyWhatLandsOnThem) {
    const Names platforms{"box: {size: [3, 0.3], center: [0, -0.15]}", "edge: {points: [[-1.5, 0], [1.5, 0]]}",
                          "chain: {points: [[-1.5, 0], [0.1, 0], [1.5, 0]]}"};
    const Names heroes{"{box: {size: [0.8, 1.6], center: [0, 0.8]}}",
                       "{capsule: {radius: 0.4, points: [[0, 0.4], [0, 1.2]]}}",
                       "{circle: {radius: 0.2, center: [0, 0.2]}}, {circle: {radius: 0.2, center: [0, 1.4]}}"};
    std::string yaml = "bodies:\n- {position: [0, -0.5], fixtures: [{box: {size: [900, 1]}}]}\n";
    int x = 0;
    for (const std::string& platform : platforms) {
        for (const std::string& hero : heroes) {
            for (const double height : {0.6, 1.0, 1.4, 1.7, 2.3, 3.5}) {
                yaml += concat("- {position: [", x += 5, ", 2], fixtures: [{", platform, ", one_way: true}]}\n");
                yaml +=
                    concat("- {type: dynamic, fixed_rotation: true, position: [", x, ", 0.015], linear_velocity: [0, ",
                           std::sqrt(20 * height), "], fixtures: [", hero, "]}\n");
            }
        }
    }
    expectAsInPlay(sceneFrom(yaml), 180, 0.03);
}

TEST_P(EngineMotion, ABoxSlidesFromTheGroundOntoAPlatformAndChainsHaveOneSide) {
    expectAsInPlay(sceneFrom(R"(
bodies:
- {fixtures: [{box: {size: [4, 1], center: [-2, -0.5]}, friction: 0}, {box: {size: [20, 0.3], center: [10, -0.15]}, one_way: true}]}
- {name: slider, type: dynamic, fixed_rotation: true, position: [-2, 0.51], linear_velocity: [3, 0], fixtures: [{box: {size: [1, 1]}, friction: 0}]}
- {position: [50, 0], fixtures: [{chain: {points: [[9, 0], [0, 0], [-9, 0]]}}, {chain: {points: [[-9, 3], [9, 3]]}}]}
- {name: faller, type: dynamic, position: [52, 5], fixtures: [{circle: {radius: 0.3}}]}
- {position: [80, 0], fixtures: [{chain: {points: [[-9, 0], [0, 9], [9, 0]], loop: true}}]}
- {name: captive, type: dynamic, position: [80, 2], fixtures: [{box: {size: [1, 1]}}]}
)"),
                   120, 0.05);
}

TEST_P(EngineMotion, LiftsAndBeltsCarryWhatLiesOnThem) {
    expectAsInPlay(sceneFrom(R"(
bodies:
- {type: kinematic, path: {points: [[1, 0], [1, 2]], speed: 1, wait: 0.3}, fixtures: [{box: {size: [4, 0.2]}, friction: 1}]}
- {name: rider, type: dynamic, position: [0, 0.61], fixtures: [{box: {size: [1, 1]}, friction: 1}]}
- {type: kinematic, position: [0, 20], path: {points: [[2, 0], [2, 1]], speed: 3, mode: loop}}
)"),
                   300, 0.05);
    const Scene belt = sceneFrom(R"(
bodies:
- {fixtures: [{box: {size: [30, 1]}, friction: 1, surface_speed: -2}]}
- {type: dynamic, position: [0, 1.01], fixtures: [{box: {size: [1, 1]}, friction: 1}]}
)");
    EXPECT_NEAR(run(belt, 240).bodies[1].position.x - run(belt, 60).bodies[1].position.x, -6, 0.01);
}

TEST_P(EngineMotion, EachJointThatItHasMovesAsInPlay) {
    const std::string ends = "body_a: base, body_b: it, ";
    int count = 0;
    for (const std::string& joints : Names{
             ends + "type: revolute, local_anchor_b: [-2, 0]",
             ends + "type: revolute, local_anchor_b: [-2, 0], enable_limit: true, lower_angle: -20, upper_angle: 5",
             ends +
                 "type: revolute, local_anchor_b: [-2, 0], enable_motor: true, motor_speed: 60, max_motor_torque: 500",
             ends + "type: prismatic, local_axis_a: [-1, 0], enable_limit: true, lower_translation: -3, "
                    "upper_translation: -1.5",
             ends + "type: prismatic, enable_motor: true, motor_speed: 1, max_motor_force: 100",
             ends + "type: distance", ends + "type: distance, max_length: 2.1",
             ends + "type: distance, frequency: 1, damping_ratio: 0.7",
             ends + "type: distance, stiffness: 2, damping: 2, max_length: 2.2",
             ends + "type: distance, min_length: 1.9, max_length: 5",
             ends + "type: wheel, local_anchor_a: [2, 0], local_axis_a: [0, 1], frequency: 1, damping_ratio: 0.7",
             ends + "type: wheel, local_anchor_a: [2, 0], local_axis_a: [0, 1], enable_limit: true, lower_translation: "
                    "-0.5",
             ends + "type: weld, local_anchor_b: [-2, 0], frequency: 3, damping_ratio: 1",
             ends + "type: pulley, ground_anchor_a: [0, 5], ground_anchor_b: [2, 5]",
             ends + "type: friction, local_anchor_a: [2, 0], max_force: 5",
             ends + "type: motor, linear_offset: [3, 0], max_force: 200, max_torque: 200",
             ends + "type: prismatic, name: rail, local_axis_a: [0, 1], local_anchor_a: [2, 0]}, {name: hub, type: "
                    "revolute, body_a: base, body_b: cog}, "
                    "{type: gear, joint1: rail, joint2: hub, ratio: 2"}) {
        SCOPED_TRACE(joints);
        const Scene scene = sceneFrom(R"(
bodies:
- {name: base, angle: 30}
- {name: it, type: dynamic, position: [1.7321, 1], angle: 30, linear_damping: 1, fixtures: [{box: {size: [1, 1]}}]}
- {name: cog, type: dynamic, mass_data: {mass: 1, inertia: 9}}
joints: [{)" + joints + "}]");
        if (!suits(scene)) continue;
        ++count;
        expectAsInPlay(scene, 50, 0.08);
    }
    EXPECT_GE(count, 14);
}

TEST_P(EngineMotion, AMotorStopsAtItsLimitWithoutKickingItsLoad) {
    expectAsInPlay(sceneAt(sourcePath("scenes/games/pinball.yaml")), 20, 0.05);
    expectAsInPlay(sceneFrom(R"(
bodies:
- {name: base}
- {name: lift, type: dynamic, fixtures: [{box: {size: [1, 0.4]}, density: 3}]}
- {name: ball, type: dynamic, position: [0, 0.45], fixtures: [{circle: {radius: 0.25}}]}
- {name: arm, type: dynamic, position: [10, 0], fixtures: [{box: {size: [2, 0.4], center: [1, 0]}, density: 3}]}
- {name: crate, type: dynamic, position: [11.5, 0.45], fixtures: [{box: {size: [0.5, 0.5]}}]}
joints:
- {type: prismatic, body_a: base, body_b: lift, local_axis_a: [0, -1], enable_limit: true, upper_translation: 1, enable_motor: true, motor_speed: -25, max_motor_force: 200}
- {type: revolute, body_a: base, body_b: arm, local_anchor_a: [10, 0], enable_limit: true, lower_angle: -30, enable_motor: true, motor_speed: 800, max_motor_torque: 600}
)"),
                   20, 0.05);
}

TEST_P(EngineMotion, JointsHoldAcrossHalfATurnAndWithoutASpring) {
    const Scene scene = sceneFrom(R"(
world: {gravity: [0, 0]}
bodies:
- {name: a, type: dynamic, angle: 170, mass_data: {mass: 1, inertia: 1}}
- {name: b, type: dynamic, angle: 190, mass_data: {mass: 1, inertia: 1}}
- {name: c, type: dynamic, angle: 270, mass_data: {mass: 1, inertia: 1}}
joints: [{type: weld, body_a: a, body_b: b, reference_angle: 20}, {type: wheel, body_a: a, body_b: c}]
)");
    const engines::EngineRun ran = run(scene, 10);
    for (const BodyId id : scene.bodies().ids())
        EXPECT_NEAR(toDegrees(ran.bodies[scene.bodies().indexOf(id)].angle), scene[id].angle, 0.5);
}

TEST_P(EngineMotion, RoundAndThinOneWayPlatformsStopWhatIsFast) {
    expectAsInPlay(sceneFrom(R"(
bodies:
- {fixtures: [{capsule: {radius: 0.2, points: [[-2, 0], [2, 0]]}, one_way: true}, {circle: {radius: 0.3, center: [10, 0]}, one_way: true}, {edge: {points: [[18, 0], [22, 0]]}, one_way: true}]}
- {type: dynamic, fixed_rotation: true, position: [0, 3], linear_velocity: [0, -20], fixtures: [{box: {size: [0.2, 0.2]}}]}
- {type: dynamic, fixed_rotation: true, position: [10, 3], linear_velocity: [0, -20], fixtures: [{box: {size: [0.2, 0.2]}}]}
- {type: dynamic, fixed_rotation: true, position: [20, 3], linear_velocity: [0, -20], fixtures: [{box: {size: [0.2, 0.2]}}, {edge: {points: [[0, -0.05], [0, 1]]}}]}
)"),
                   60, 0.03);
}

TEST_P(EngineMotion, AGivenMassSpinsAboutItsCentre) {
    expectAsInPlay(sceneFrom(R"(
world: {gravity: [0, 0]}
bodies: [{type: dynamic, angle: 20, angular_velocity: 200, mass_data: {mass: 3, center: [1, 0], inertia: 2}, fixtures: [{circle: {radius: 1}}]}]
)"),
                   60, 0.02);
}

TEST_P(EngineMotion, RandomMatricesGiveTheirVerdicts) {
    forAll(8, [] {
        Scene scene;
        const int count = anyInt(1, 7);
        for (int index = 0; index < count; ++index) {
            scene.collision.categories.push_back({concat("C", index), bitCountOf(GetParam()) - 1 - 2 * index});
            for (int other = 0; other <= index; ++other) {
                if (oneIn(2)) scene.collision.pairs.push_back({concat("C", index), concat("C", other)});
            }
        }
        const Matrix matrix(scene.collision);
        std::set<std::size_t> expected;
        for (std::size_t place = 0; place < 40; ++place) {
            std::vector<Filter> filters;
            for (const double shift : {0.0, 0.5}) {
                Fixture fixture{.category = Names{concat("C", anyInt(0, count - 1))}, .group = anyOf({0, 0, 0, -1, 1})};
                if (oneIn(5)) fixture.mask = AllCategories{};
                filters.push_back(matrix.filterOf(fixture));
                scene.add(Body{.name = concat(place, " ", shift),
                               .type = BodyType::Dynamic,
                               .position = {10.0 * static_cast<double>(place) + shift, 0},
                               .fixtures = {fixture}});
            }
            if (shouldCollide(filters[0], filters[1])) expected.insert(place);
        }
        std::set<std::size_t> touched;
        for (const engines::FirstTouch& touch : run(scene, 1).touches)
            touched.insert(scene.bodies().indexOf(touch.pair.a.body) / 2);
        EXPECT_EQ(touched, expected);
    });
}

TEST_P(EngineMotion, AnySceneWithoutErrorsInItIsBuilt) {
    forAll(25, [] {
        Scene scene = soundPart(anyScene(Flavor::Everyday));
        scene.collision.engine = GetParam();
        scene = soundPart(scene);
        if (CompiledScene(scene).errors().empty()) {
            EXPECT_EQ(run(scene, 0).bodies.size(), scene.bodies().size());
        }
    });
}

TEST_P(EngineMotion, ASensorSeesAKinematicBodyWhereExplainSaysSo) {
    Scene scene = sceneFrom(
        "bodies: [{fixtures: [{circle: {radius: 1}, sensor: true}]}, {type: kinematic, fixtures: [{circle: {radius: "
        "1}}]}]");
    scene.collision.engine = GetParam();
    EXPECT_EQ(run(scene, 2).touches.size(),
              explain(scene, CompiledScene(scene), BodyId{0}, BodyId{1}).collides ? 1U : 0U);
}

TEST_P(EngineMotion, AComparisonNamesTheBodyThatPartsAndWhen) {
    Scene scene = sceneFrom(R"(
bodies:
- {position: [0, -0.5], fixtures: [{box: {size: [20, 1]}, restitution_threshold: 9}]}
- {name: crate, type: dynamic, position: [-3, 0.51], fixtures: [{box: {size: [1, 1]}}]}
- {name: ball, type: dynamic, position: [3, 1], fixtures: [{circle: {radius: 0.5}, restitution: 0.9, restitution_threshold: 9}]}
)");
    scene.collision.engine = GetParam();
    // Only Box2D 2.4 knows of the threshold, so elsewhere the ball bounces.

    const engines::Comparison found = engines::compareWithEngine(scene, CompiledScene(scene), {});
    EXPECT_EQ(found.steps(), 600);
    ASSERT_TRUE(found.parting);
    EXPECT_NEAR(found.parting->step, 21, 3);
    EXPECT_THAT(engines::describeComparison(scene, found), testing::HasSubstr("'ball' first parts from ours"));
}

INSTANTIATE_TEST_SUITE_P(Engines, EngineMotion, testing::ValuesIn(engines::kRuntimeEngines), nameOfEngineTest);

}  // namespace
}  // namespace b2scene::test
