#include "model/collision/matrix.h"

#include <gmock/gmock.h>

#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

TEST(Matrix, GateStopsTheHeroButNotTheVillain) {
    const Played played(sceneFrom(R"(
collision:
  categories: [{name: Hero}, {name: Villain}, {name: Ground}, {name: Gate}]
  pairs: [[Hero, Ground], [Villain, Ground], [Gate, Hero]]
bodies:
  - {name: ground, position: [0, -0.5], fixtures: [{box: {size: [40, 1]}, category: Ground}]}
  - {name: gate, position: [0, 2.5], fixtures: [{box: {size: [10, 1]}, category: Gate}]}
  - {name: hero, type: dynamic, position: [-2, 5], fixtures: [{circle: {radius: 0.5}, category: Hero}]}
  - {name: villain, type: dynamic, position: [2, 5], fixtures: [{circle: {radius: 0.5}, category: Villain}]}
)"),
                        180);
    EXPECT_NEAR(played.body("hero").GetPosition().y, 3.5, 0.02);
    EXPECT_NEAR(played.body("villain").GetPosition().y, 0.5, 0.02);
}

}  // namespace
}  // namespace b2scene::test
