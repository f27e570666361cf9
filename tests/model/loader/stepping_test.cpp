#include <gmock/gmock.h>

#include "tests/model/loader/loading.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;

class Stepping : public testing::Test {
protected:
    Stepping() { level.stage().setTouchEventsEnabled(true); }

    /// Such as "+coin hero". A fixture that is gone is "-", and one of the game's "own".
    std::vector<std::string> eventsOf(int steps) {
        const auto nameOf = [this](const b2Fixture* piece) -> std::string {
            if (!piece) return "-";
            return level.stage().info(piece) ? level.stage().info(piece).name() : "own";
        };
        std::vector<std::string> events;
        for (int step = 0; step < steps; ++step) {
            level.step();
            for (const TouchEvent& event : level.stage().touchEvents()) {
                const std::string a = nameOf(event.a);
                const std::string b = nameOf(event.b);
                events.push_back((event.began ? "begin " : "end ") + std::min(a, b) + " " + std::max(a, b));
            }
        }
        return events;
    }

    Level level{prefabFrom(R"(bodies:
  - {name: ledge, fixtures: [{box: {size: [6, 0.2]}, name: ledge, one_way: true}]}
  - {name: belt, position: [50, 0], fixtures: [{box: {size: [40, 1]}, name: belt, friction: 1, surface_speed: 2}]}
  - {name: coin, position: [0, 2.5], fixtures: [{circle: {radius: 0.2}, name: coin, sensor: true}]}
  - name: hero
    type: dynamic
    position: [0, -2]
    linear_velocity: [0, 12]
    fixed_rotation: true
    fixtures: [{capsule: {radius: 0.5, points: [[0, -0.5], [0, 0.5]]}, name: hero}]
)")};
};

TEST_F(Stepping, ReportsOneBeginAndOneEndForEachPairOfFixturesAndNoneOnTheWayThroughAPlatform) {
    EXPECT_THAT(eventsOf(240), ElementsAre("begin coin hero", "end coin hero", "begin coin hero", "end coin hero",
                                           "begin hero ledge"));
    level.stage().destroy(level.body("ledge"));
    EXPECT_THAT(eventsOf(1), ElementsAre("end - hero"));
}

TEST_F(Stepping, AnEndIsPairedWithItsBeginAndSaysWhatHasGone) {
    std::map<std::uint64_t, std::string> touching;
    std::vector<std::string> ended;
    for (int step = 0; step < 240; ++step) {
        level.step();
        for (const TouchEvent& event : level.stage().touchEvents()) {
            const std::string sides = event.sideA.body.name() + "/" + event.sideB.fixture.name();
            if (event.began) {
                EXPECT_TRUE(touching.emplace(event.id, sides).second);
                level.stage().destroy(event.sideA.fixture.name() == "hero" ? event.b : event.a);
            } else {
                EXPECT_TRUE(!event.a || !event.b);
                EXPECT_EQ(touching.at(event.id), sides);
                ended.push_back(sides);
            }
        }
    }
    EXPECT_THAT(ended, ElementsAre(testing::HasSubstr("coin"), testing::HasSubstr("ledge")));
    EXPECT_EQ(touching.size(), 2U);
}

TEST_F(Stepping, TheEndOfTheGamesOwnFixtureKeepsItsUserData) {
    level.stage().destroy(level.body("hero"));
    b2Body* ball = addOwnBall(level.world(), {0, 0.6F});
    ball->GetUserData().pointer = 7;
    ball->GetFixtureList()->GetUserData().pointer = 8;
    stepFor(level, 5);
    level.world().DestroyBody(ball);
    level.step();
    const TouchEvent& end = level.stage().touchEvents().at(0);
    const TouchSide& gone = end.a ? end.sideB : end.sideA;
    EXPECT_EQ(std::pair(gone.bodyData.pointer, gone.fixtureData.pointer), std::pair(uintptr_t{7}, uintptr_t{8}));
}

TEST_F(Stepping, ATouchEndsAlsoWhenTheGameDisablesOrDestroysSomethingOfItsOwn) {
    level.stage().destroy(level.body("hero"));
    b2Body* ball = addOwnBall(level.world(), {0, 0.6F});
    EXPECT_THAT(eventsOf(5), ElementsAre("begin ledge own"));
    ball->SetEnabled(false);
    EXPECT_THAT(eventsOf(1), ElementsAre("end ledge own"));
    ball->SetEnabled(true);
    EXPECT_THAT(eventsOf(5), ElementsAre("begin ledge own"));
    ball->DestroyFixture(ball->GetFixtureList());
    level.world().DestroyBody(ball);
    EXPECT_THAT(eventsOf(1), ElementsAre("end - ledge"));
}

TEST_F(Stepping, PlatformsAndConveyorsActOnTheGamesBodiesWhoseContactsArriveDisabledMeanwhile) {
    struct Watcher : b2ContactListener {
        void BeginContact(b2Contact* contact) override { note(*contact, "begin"); }
        void EndContact(b2Contact* contact) override { note(*contact, "end"); }
        void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override { note(*contact, "presolve"); }
        void PostSolve(b2Contact* contact, const b2ContactImpulse* /*impulse*/) override {
            note(*contact, "postsolve");
        }
        void note(const b2Contact& contact, const std::string& call) {
            const std::string entry = call + (contact.IsEnabled() ? "" : " disabled");
            if (contact.GetFixtureB()->GetBody() == body && std::ranges::count(calls, entry) == 0)
                calls.push_back(entry);
        }
        const b2Body* body = nullptr;
        std::vector<std::string> calls;
    } watcher;
    watcher.body = addOwnBall(level.world(), {2, -2}, {0, 9});
    b2Body* crate = addOwnBall(level.world(), {40, 1});
    crate->SetFixedRotation(true);
    level.world().SetContactListener(&watcher);
    stepFor(level, 150);

    EXPECT_NEAR(watcher.body->GetPosition().y, 0.6, 0.03);
    EXPECT_THAT(watcher.calls,
                ElementsAre("begin disabled", "presolve disabled", "end disabled", "begin", "presolve", "postsolve"));
    EXPECT_NEAR(crate->GetLinearVelocity().x, 2, 0.01);
}

TEST_F(Stepping, AFootSensorFindsNoGroundInsideAPlatform) {
    level.stage().destroy(level.body("hero"));
    level.stage().spawn(prefabFrom(R"(bodies:
  - type: dynamic
    position: [2, -2]
    linear_velocity: [0, 7.6]
    fixtures: [{box: {size: [1, 2]}, name: torso}, {box: {size: [0.5, 0.4], center: [0, -0.9]}, name: feet, sensor: true}])"));
    EXPECT_THAT(eventsOf(100), testing::IsEmpty());
}

TEST_F(Stepping, UnderABareStepAPlatformIsSolid) {
    for (int step = 0; step < 30; ++step) level.world().Step(1 / 60.0F, 8, 3);
    EXPECT_LT(level.body("hero")->GetPosition().y, -1);
}

}  // namespace
}  // namespace b2scene::test
