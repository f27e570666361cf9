#include <gmock/gmock.h>

#include "model/base/text.h"
#include "model/physics/filter_table.h"
#include "tests/model/loader/loading.h"

namespace b2scene::test {
namespace {

class Spawning : public testing::Test {
protected:
    void run(int steps) {
        for (int step = 0; step < steps; ++step) stage.step(1 / 60.0F, 8, 3);
    }

    b2World world{{0, 0}};
    Stage stage{world};
    const Prefab wide = prefabFrom(R"(
collision: {categories: [{name: Low, bit: 0}, {name: High, bit: 40}], pairs: [[High, High]]}
bodies: [{type: dynamic, fixtures: [{circle: {radius: 1}, category: High}]}])");
};

TEST_F(Spawning, AMachineMovesTheSameWhereverAndHoweverTurnedItIsPut) {
    const Prefab machine = prefabFrom(R"(
bodies:
  - {name: frame}
  - {name: a, type: dynamic, position: [-2, 0], linear_velocity: [0.5, -2], fixtures: [{box: {size: [1, 1]}}]}
  - {name: b, type: dynamic, position: [2, 0], angle: 30, fixtures: [{box: {size: [1, 1]}}]}
  - {name: cog, type: dynamic, position: [0, -6], angular_velocity: 90, fixtures: [{circle: {radius: 1}}]}
  - {name: rack, type: dynamic, position: [0, -9], fixtures: [{box: {size: [2, 0.5]}}]}
  - {name: puck, type: dynamic, position: [7, 0], fixtures: [{circle: {radius: 0.5}}]}
joints:
  - {type: pulley, body_a: a, body_b: b, ground_anchor_a: [-2, 5], ground_anchor_b: [2, 5]}
  - {type: gear, joint1: axle, joint2: rail, ratio: 2}
  - {name: axle, type: revolute, body_a: frame, body_b: cog, local_anchor_a: [0, -6]}
  - {name: rail, type: prismatic, body_a: frame, body_b: rack, local_anchor_a: [0, -9]}
  - {type: motor, body_a: frame, body_b: puck, linear_offset: [8, 1], max_force: 50}
)");
    const Instance plain = stage.spawn(machine);
    const b2Transform place({40, -25}, b2Rot(2));
    const Instance placed = stage.spawn(machine, place.p, 2);
    run(60);
    for (const char* name : {"a", "b", "cog", "rack", "puck"}) {
        const b2Body& expected = *plain.body(name);
        EXPECT_LT(b2Distance(placed.body(name)->GetPosition(), b2Mul(place, expected.GetPosition())), 0.01) << name;
        EXPECT_NEAR(placed.body(name)->GetAngle(), expected.GetAngle() + 2, 0.01) << name;
    }
    EXPECT_GT(plain.body("b")->GetPosition().y, 0.5);
    EXPECT_EQ(stage.info(placed.joints().at(1)).name(), "joint2");
    EXPECT_EQ(placed.joints().at(1)->GetType(), e_gearJoint);
}

TEST_F(Spawning, TwoRagdollsCollideOnlyWithFreshGroups) {
    const Prefab doll = prefabFrom(R"(bodies:
  - {type: dynamic, fixtures: [{circle: {radius: 1}, group: -1}]}
  - {type: dynamic, fixtures: [{circle: {radius: 1}, group: -1}]})");
    const auto contactsOfTwo = [&](GroupIndexes groups) {
        const std::array dolls{stage.spawn(doll, {0, 0}, 0, groups), stage.spawn(doll, {1, 0}, 0, groups)};
        run(1);
        const int contacts = world.GetContactCount();
        for (const Instance& each : dolls) stage.remove(each);
        return contacts;
    };
    EXPECT_EQ(contactsOfTwo(GroupIndexes::AsInFile), 0);
    EXPECT_EQ(contactsOfTwo(GroupIndexes::Fresh), 4);
}

TEST_F(Spawning, TheGamesOwnContactFilterStays) {
    struct Counting : b2ContactFilter {
        bool ShouldCollide(b2Fixture* a, b2Fixture* b) override { return ++asked > 0 && Stage::shouldCollide(a, b); }
        int asked = 0;
    } filter;
    world.SetContactFilter(&filter);
    stage.spawn(wide);
    stage.spawn(wide, {1, 0});
    addOwnBall(world, {0.5F, 0});
    run(1);
    EXPECT_GE(filter.asked, 3);
    EXPECT_EQ(world.GetContactCount(), 1);
}

TEST_F(Spawning, ThatFailsLeavesTheWorldAsItWas) {
    const b2ContactFilter* filter = world.GetContactManager().m_contactFilter;
    EXPECT_THROW(stage.spawn(wide, {std::nanf(""), 0}), std::invalid_argument);
    EXPECT_THROW(stage.spawn(wide, {0, 1e30F}), std::invalid_argument);
    EXPECT_THROW(stage.spawn(wide, {0, 0}, INFINITY), std::invalid_argument);

    const auto saved = std::make_unique<b2scene_filters_v1::Table>(b2scene_filters_v1::SharedTable());
    b2scene_filters_v1::SharedTable() = {b2scene_filters_v1::kMostHandles, {}};
    EXPECT_THROW(stage.spawn(wide), LoadError);
    b2scene_filters_v1::SharedTable() = *saved;

    EXPECT_EQ(world.GetBodyCount(), 0);
    EXPECT_EQ(world.GetContactManager().m_contactFilter, filter);
}

TEST_F(Spawning, InsideACallbackIsRefused) {
    struct Eager : b2ContactListener {
        void BeginContact(b2Contact* /*contact*/) override { call(); }
        std::function<void()> call;
    } listener;
    int calls = 0;
    listener.call = [&] {
        ++calls;
        EXPECT_THROW(stage.spawn(wide), std::logic_error);
        EXPECT_THROW(run(1), std::logic_error);
    };
    world.SetContactListener(&listener);
    stage.spawn(wide);
    stage.spawn(wide, {1, 0});
    run(1);
    EXPECT_EQ(calls, 1);
    EXPECT_EQ(world.GetBodyCount(), 2);
}

}  // namespace
}  // namespace b2scene::test
