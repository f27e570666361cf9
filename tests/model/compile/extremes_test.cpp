#include <gmock/gmock.h>

#include "tests/support/any_scene.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

// A fault here shows as an abort in Box2D.
TEST(Extremes, Box2DStepsAnySceneThatHasNoErrors) {
    std::size_t contacts = 0;
    std::size_t joints = 0;
    forAll(200, [&] {
        const Scene scene = soundPart(anyScene(Flavor::Extreme));
        Simulation simulation(blueprintOf(scene));
        while (simulation.stepCount() < 8 && !simulation.findRunaway()) simulation.step();
        EXPECT_EQ(static_cast<std::size_t>(simulation.world().GetBodyCount()), scene.bodies().size());
        contacts += static_cast<std::size_t>(simulation.world().GetContactCount());
        joints += scene.joints().size();
    });
    EXPECT_GT(contacts, 100U);
    EXPECT_GT(joints, 100U);
}

}  // namespace
}  // namespace b2scene::test
