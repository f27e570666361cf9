#include <gmock/gmock.h>

#include "model/base/box2d_math.h"
#include "model/play/run.h"
#include "model/yaml/scene_reader.h"
#include "model/yaml/scene_writer.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

TEST(Reloading, ASceneWithJointsPlaysTheSameAHundredTimes) {
    Scene scene = sceneFrom(R"(
bodies:
  - {name: frame, fixtures: [edge: {points: [[-9, -3], [9, -3]]}]}
  - {name: cog, type: dynamic, angular_velocity: 90, fixtures: [circle: {radius: 1}]}
  - {name: rack, type: dynamic, position: [2, 0], fixtures: [box: {size: [1, 4]}]}
  - {name: bob, type: dynamic, position: [5, 0], fixtures: [capsule: {radius: 0.3, points: [[0, 0], [1, 0]]}]}
joints:
  - {type: gear, joint1: axle, joint2: rail}
  - {name: axle, type: revolute, body_a: frame, body_b: cog}
  - {name: rail, type: prismatic, body_a: frame, body_b: rack, local_anchor_a: [2, 0], local_axis_a: [0, 1]}
  - {type: distance, body_a: rack, body_b: bob, frequency: 2}
)");
    const Vec2 expected = fromBox2D(Played(scene, 10).body("bob").GetPosition());
    for (int round = 0; round < 100; ++round) {
        b2scene::Run run(scene, CompiledScene(scene));
        for (int step = 0; step < 10; ++step) run.step();
        ASSERT_EQ(run.poseOf(bodyNamed(scene, "bob")).origin, expected);
        scene = *readScene(writeScene(scene)).scene;
    }
}

}  // namespace
}  // namespace b2scene::test
