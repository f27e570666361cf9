#include <random>

#include <gmock/gmock.h>

#include "tests/model/loader/loading.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;

Prefab gearbox() {
    return prefabFrom(R"(
bodies:
  - {name: frame, fixtures: [{box: {size: [8, 0.2], center: [0, -3]}, name: shelf, one_way: true, surface_speed: 1}]}
  - {name: marker}
  - name: left
    type: dynamic
    position: [-2, 0]
    angular_velocity: 90
    mass_data: {mass: 7, inertia: 1}
    fixtures: [{capsule: {radius: 0.5, points: [[0, -1], [0, 1]]}, name: arm}, {circle: {radius: 0.3}, name: hub}]
  - {name: right, type: dynamic, position: [2, 0], fixtures: [{circle: {radius: 1}, name: disc}]}
  - {name: ball, type: dynamic, position: [0, -3.5], linear_velocity: [0, 3], fixtures: [{circle: {radius: 0.5}}]}
joints:
  - {name: first, type: revolute, body_a: frame, body_b: left, local_anchor_a: [-2, 0]}
  - {name: second, type: revolute, body_a: marker, body_b: right, local_anchor_a: [2, 0]}
  - {name: gear, type: gear, joint1: first, joint2: second}
)");
}

class Mourner : public b2DestructionListener {
public:
    explicit Mourner(Stage& stage) : stage_(stage) { stage.setDestructionListener(this); }
    void SayGoodbye(b2Joint* joint) override { heard.push_back(stage_.info(joint).name()); }
    void SayGoodbye(b2Fixture* piece) override {
        heard.push_back(stage_.info(piece->GetBody()).name() + "/" + stage_.info(piece).name());
    }
    std::vector<std::string> heard;

private:
    Stage& stage_;
};

TEST(Destroying, ABodyTakesTheGearsOfItsJointsAlongAndTheGameHearsOfEach) {
    for (const bool bare : {false, true}) {
        Level level(gearbox());
        const Mourner mourner(level.stage());
        bare ? level.world().DestroyBody(level.body("frame")) : level.stage().destroy(level.body("frame"));
        EXPECT_THAT(mourner.heard, ElementsAre("gear", "first", "frame/shelf"));
        EXPECT_TRUE(!level.body("frame") && level.fixture("shelf").empty());
        EXPECT_THAT(level.joints(), ElementsAre(level.joint("second")));
        EXPECT_EQ(level.world().GetJointCount(), 1);

        const b2Body* successor = addOwnBall(level.world(), {0, 9});
        EXPECT_FALSE(level.stage().info(successor) || level.stage().info(successor->GetFixtureList()));
    }
}

TEST(Destroying, AFixtureTakesAllItsPiecesAndLeavesTheMassThatTheFileGives) {
    const Level level(gearbox());
    level.stage().destroy(level.fixture("arm").at(1));
    EXPECT_TRUE(level.fixture("left/arm").empty());
    EXPECT_THAT(level.fixture("left/1"), ElementsAre(level.body("left")->GetFixtureList()));
    EXPECT_EQ(level.body("left")->GetFixtureList()->GetNext(), nullptr);
    EXPECT_EQ(level.body("left")->GetMass(), 7);
}

TEST(Destroying, AFixtureMayLeaveABodyOnWhichBox2DWouldAbort) {
    Level level(prefabFrom(R"(bodies:
  - {name: a, type: dynamic, fixtures: [{box: {size: [9, 9]}, name: hull}, {circle: {radius: 0.01, center: [90, 0]}}]})"));
    level.stage().destroy(level.fixture("hull"));
    level.stage().destroy(level.fixture("hull"));
    level.step();
    EXPECT_FLOAT_EQ(level.body("a")->GetMass(), b2_pi * 1e-4F);
    EXPECT_FLOAT_EQ(level.body("a")->GetLocalCenter().x, 90);
}

TEST(Destroying, InsideAContactListenerWaitsForTheEndOfTheStep) {
    Level level(prefabFrom(R"(bodies:
  - {name: coin, fixtures: [{circle: {radius: 1}, sensor: true}]}
  - {name: hero, type: dynamic, fixtures: [{capsule: {radius: 0.5, points: [[0, -0.5], [0, 0.5]]}}]})"));
    struct Greedy : b2ContactListener {
        void BeginContact(b2Contact* /*contact*/) override {
            ++begins;
            level->stage().destroy(level->fixture("coin/0").at(0));
            level->stage().destroy(level->body("coin"));
        }
        void EndContact(b2Contact* /*contact*/) override {
            ++ends;
            level->stage().destroy(level->body("hero"));
        }
        Level* level = nullptr;
        int begins = 0;
        int ends = 0;
    } listener;
    listener.level = &level;
    level.world().SetContactListener(&listener);
    level.step();
    EXPECT_EQ(std::pair(listener.begins, listener.ends), std::pair(3, 3));
    EXPECT_EQ(level.world().GetBodyCount(), 0);
    EXPECT_EQ(level.world().GetContactManager().m_contactListener, &listener);
}

TEST(Destroying, AJointThroughBox2DLeavesNoLookUpAndNoNameForItsSuccessor) {
    const Level level(prefabFrom(R"(
bodies: [{name: a}, {name: b, type: dynamic, fixtures: [{circle: {radius: 1}}]}]
joints: [{name: rope, type: distance, body_a: a, body_b: b, max_length: 2}])"));
    b2Joint* rope = level.joint("rope");
    level.world().DestroyJoint(rope);
    b2DistanceJointDef def;
    def.Initialize(level.body("a"), level.body("b"), {0, 0}, {0, 1});
    const b2Joint* own = level.world().CreateJoint(&def);
    ASSERT_EQ(own, rope);
    EXPECT_FALSE(level.joint("rope") || level.stage().info(own));
    EXPECT_THAT(level.joints(), testing::IsEmpty());
}

TEST(Destroying, AGearGoesAtTheNextStepAfterItsJointUnlessTheGameIsQuicker) {
    Level level(gearbox());
    level.world().DestroyJoint(level.joint("first"));
    level.step();
    EXPECT_THAT(level.joints(), ElementsAre(level.world().GetJointList()));

    level = Level(gearbox());
    for (b2Joint* joint : level.joints()) level.world().DestroyJoint(joint);
    level.step();
    EXPECT_THAT(level.joints(), testing::IsEmpty());
}

TEST(Destroying, AMarkerThroughBox2DLeavesItsSuccessorToTheGame) {
    for (const char* name : {"oldest", "emptied", "newest"}) {
        const Level level(
            prefabFrom("bodies: [{name: oldest}, {name: emptied, fixtures: [{circle: {radius: 1}}]}, "
                       "{name: newest, images: [{file: a.png}]}]"));
        level.body("emptied")->DestroyFixture(level.fixture("emptied/0").at(0));
        b2Body* marker = level.body(name);
        level.world().DestroyBody(marker);
        const b2BodyDef def;
        const b2Body* own = level.world().CreateBody(&def);
        ASSERT_EQ(own, marker);
        EXPECT_FALSE(level.stage().info(own) || level.stage().instanceOf(own));
        EXPECT_EQ(level.images().size(), name == std::string("newest") ? 0U : 1U);
        level.stage().remove(level);
        EXPECT_EQ(level.world().GetBodyCount(), 1);
        EXPECT_EQ(level.world().GetBodyList(), own);
    }
}

TEST(Destroying, OnePieceOfAPlatformThroughBox2DLeavesTheOthersOneWay) {
    Level level(prefabFrom(R"(bodies:
  - {name: bar, fixtures: [{capsule: {radius: 0.2, points: [[-3, 0], [3, 0]]}, one_way: true}]}
  - name: hero
    type: dynamic
    position: [3, -3]
    linear_velocity: [0, 11]
    fixtures: [{circle: {radius: 0.3}}, {circle: {radius: 0.3, center: [0, 1.5]}}])"));
    const Pieces pieces = level.fixture("bar/0");
    level.body("bar")->DestroyFixture(pieces.at(0));
    EXPECT_THAT(level.fixture("bar/0"), ElementsAre(pieces.at(1), pieces.at(2)));
    stepFor(level, 50);
    EXPECT_GT(level.body("hero")->GetPosition().y, 1);
}

TEST(Destroying, WhatBelongsToAnotherWorldIsRefused) {
    const Level mine(gearbox());
    const Level other(gearbox());
    EXPECT_THROW(mine.stage().remove(other), std::invalid_argument);
    EXPECT_THROW(mine.stage().destroy(other.body("left")), std::invalid_argument);
    EXPECT_EQ(other.bodies().size(), 5U);
}

TEST(Destroying, TheStageHandsTheWorldBackWithItsBodies) {
    b2World world({0, 0});
    struct Counter : b2DestructionListener {
        void SayGoodbye(b2Joint* /*joint*/) override {}
        void SayGoodbye(b2Fixture* /*piece*/) override { ++fixtures; }
        int fixtures = 0;
    } counter;
    {
        Stage stage(world);
        stage.setDestructionListener(&counter);
        stage.spawn(gearbox());
    }
    world.DestroyBody(world.GetBodyList());
    EXPECT_EQ(std::pair(world.GetBodyCount(), counter.fixtures), std::pair(4, 1));
}

/// All that a world holds, or all that some instances find, each with the name that the stage gives it.
using Census = std::map<const void*, std::string>;

Census censusOfWorld(const Stage& stage) {
    Census census;
    for (const b2Body* body = stage.world().GetBodyList(); body; body = body->GetNext()) {
        census[body] = stage.info(body).name();
        for (const b2Fixture* piece = body->GetFixtureList(); piece; piece = piece->GetNext())
            census[piece] = stage.info(piece).name();
    }
    for (const b2Joint* joint = stage.world().GetJointList(); joint; joint = joint->GetNext())
        census[joint] = stage.info(joint).name();
    return census;
}

Census censusOfInstances(const std::vector<Instance>& instances) {
    Census census;
    for (const Instance& instance : instances) {
        for (const char* name : {"frame", "marker", "left", "right", "ball"}) census[instance.body(name)] = name;
        for (const char* name : {"first", "second", "gear"}) census[instance.joint(name)] = name;
        for (const char* name : {"shelf", "arm", "hub", "disc"}) {
            for (const b2Fixture* piece : instance.fixture(name)) census[piece] = name;
        }
        for (const b2Fixture* piece : instance.fixture("ball/0")) census[piece] = "";
    }
    census.erase(nullptr);
    return census;
}

TEST(Destroying, InAnyOrderLeavesLookUpsThatMatchTheWorld) {
    std::mt19937 random(6);
    const auto anyOf = [&random]<class Item>(const std::vector<Item>& items) {
        return items.empty() ? Item() : items[random() % items.size()];
    };
    const Prefab prefab = gearbox();
    b2World world({0, -10});
    Stage stage(world);
    stage.setTouchEventsEnabled(true);
    std::vector<Instance> instances;
    for (int round = 0; round < 1500; ++round) {
        const Instance chosen = anyOf(instances);
        b2Body* body = anyOf(chosen.bodies());
        switch (random() % 9) {
            case 0: instances.push_back(stage.spawn(prefab, {static_cast<float>(random() % 9), 0})); break;
            case 1:
                stage.remove(chosen);
                std::erase(instances, chosen);
                break;
            case 2: stage.destroy(body); break;
            case 3: stage.destroy(body ? body->GetFixtureList() : nullptr); break;
            case 4: stage.destroy(anyOf(chosen.joints())); break;
            case 5:
                if (body) world.DestroyBody(body);
                break;
            case 6:
                if (body) body->DestroyFixture(body->GetFixtureList());
                break;
            case 7:
                if (b2Joint* joint = anyOf(chosen.joints())) world.DestroyJoint(joint);
                break;
            default: stage.step(1 / 60.0F, 8, 3);
        }
        const Census existing = censusOfWorld(stage);
        ASSERT_EQ(censusOfInstances(instances), existing) << "round " << round;
        for (const TouchEvent& event : stage.touchEvents())
            ASSERT_TRUE((!event.a || existing.contains(event.a)) && (!event.b || existing.contains(event.b)));
    }
}

}  // namespace
}  // namespace b2scene::test
