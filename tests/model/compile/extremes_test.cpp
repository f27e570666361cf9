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

TEST(Extremes, BodiesThatBlowUpTogetherDoNotAllTouchEachOther) {
    constexpr int kLinks = 50;
    std::string bodies = "bodies:\n- name: b0\n";
    std::string joints = "joints:\n";
    for (int link = 1; link <= kLinks; ++link) {
        bodies += concat("- {name: b", link, ", type: dynamic, position: [", link, ", 0], ",
                         "fixtures: [box: {size: [0.5, 0.2]}]}\n");
        joints += concat("- {type: revolute, body_a: b", link - 1, ", body_b: b", link, ", local_anchor_a: [1, 0]}\n");
    }
    for (const int link : {2, kLinks})
        joints += concat("- {type: distance, body_a: b0, body_b: b", link, ", stiffness: 3e38, length: 1e6}\n");
    Played played(sceneFrom(bodies + joints), 1);
    EXPECT_FALSE(played.body("b25").GetPosition().IsValid());
    EXPECT_EQ(played.simulation().world().GetContactCount(), 0);
    EXPECT_EQ(played.simulation().findRunaway(), BodyId{1}) << "The static body is only a victim.";
}

}  // namespace
}  // namespace b2scene::test
