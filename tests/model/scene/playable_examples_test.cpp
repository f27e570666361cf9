#include <set>

#include "model/yaml/scene_file.h"
#include "tests/model/play/edited_run.h"

// The examples that have keys, played as their descriptions say.
namespace b2scene::test {
namespace {

using testing::Contains;
using testing::IsSupersetOf;

class PlayedExample : public EditedRun {
public:
    explicit PlayedExample(const std::string& file)
        : EditedRun(openSceneFile(sourcePath("scenes/" + file)).content.scene.value()) {}

    b2Vec2 at(const std::string& name) const { return state(name).position; }

    void hold(const std::string& key, int count) {
        run.input(KeyDown{key});
        steps(count);
        run.input(KeyUp{key});
    }

    /// Steps until it is so, for at most ten seconds.
    bool await(const std::function<bool()>& condition) {
        for (int step = 0; step < 600 && !condition(); ++step) run.step();
        return condition();
    }

    /// The names of the bodies that this one has touched so far.
    std::set<std::string> touchedBy(const std::string& name) const {
        std::set<std::string> names;
        for (const ContactEvent& event : run.recording().events()) {
            if (event.pair.a.body == id(name)) names.insert(scene[event.pair.b.body].name);
            if (event.pair.b.body == id(name)) names.insert(scene[event.pair.a.body].name);
        }
        return names;
    }
};

/// Plays fairly: it jumps only from a stand, and always lands before the next move.
class Platformer : public PlayedExample {
public:
    using PlayedExample::PlayedExample;

    void runTo(float x) {
        const float way = x > at("hero").x ? 1 : -1;
        const std::string key = way > 0 ? "Right" : "Left";
        run.input(KeyDown{key});
        EXPECT_TRUE(await([&] { return (x - at("hero").x) * way < 0.4F; })) << "stuck on the way to " << x;
        run.input(KeyUp{key});
        hold("Down", 1);
        land();
    }

    void jump() {
        hold("Up", 5);
        land();
    }

    void jumpTo(float x) {
        hold("Up", 5);
        runTo(x);
    }

    float feetHeight() const { return at("hero").y - 0.8F; }

    Names coinsAndExit() const {
        Names names{"exit"};
        for (const BuiltBody& built : run.sandbox()->simulation().built().bodies) {
            const Body& source = *built.definition->source;
            if (source.metadata.tags == Names{"coin"}) names.push_back(source.name);
        }
        return names;
    }

private:
    void land() {
        int level = 0;  // steps in a row, since the top of a jump is level too
        EXPECT_TRUE(await([&] { return (level = std::abs(state("hero").velocity.y) < 0.01F ? level + 1 : 0) > 10; }));
    }
};

TEST(PlatformerExample, TheHeroJumpsUpThroughALedgeAndLandsOnIt) {
    Platformer level("platformer/level1.yaml");
    level.runTo(-9);
    EXPECT_NEAR(level.feetHeight(), 0, 0.03);
    level.jump();
    EXPECT_NEAR(level.feetHeight(), 2, 0.03);
}

TEST(PlatformerExample, TheHeroDoesNotClingToAWall) {
    Platformer level("platformer/level1.yaml");
    level.run.input(KeyDown{"Left"});
    level.steps(30);
    level.hold("Up", 70);
    EXPECT_NEAR(level.feetHeight(), 0, 0.03);
}

TEST(PlatformerExample, Level1CanBeFinishedWithEveryCoin) {
    Platformer level("platformer/level1.yaml");
    level.runTo(-9);
    level.jump();
    for (const float x : {-5.0F, -9.0F, -5.0F, -1.0F}) level.jumpTo(x);
    level.runTo(2);
    EXPECT_TRUE(level.await([&] { return level.at("hero").x > 7; })) << "the belt carries the hero";
    level.jumpTo(11);
    level.runTo(14);
    level.runTo(10);
    level.jumpTo(6);
    level.runTo(3);

    EXPECT_EQ(level.coinsAndExit().size(), 9U);
    EXPECT_THAT(level.touchedBy("hero"), IsSupersetOf(level.coinsAndExit()));
}

TEST(PlatformerExample, Level2CanBeFinishedWithEveryCoin) {
    Platformer level("platformer/level2.yaml");
    level.runTo(10.5);
    level.run.input(KeyDown{"Space"});
    level.steps(180);
    level.jump();
    level.runTo(1.5);
    for (const float x : {-4.0F, -8.0F, -5.0F, -1.5F, 2.0F}) level.jumpTo(x);
    level.runTo(7);

    EXPECT_EQ(level.coinsAndExit().size(), 9U);
    EXPECT_THAT(level.touchedBy("hero"), IsSupersetOf(level.coinsAndExit()));
}

}  // namespace
}  // namespace b2scene::test
