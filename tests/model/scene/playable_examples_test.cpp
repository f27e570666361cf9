#include <set>

#include "model/base/text.h"
#include "model/yaml/scene_file.h"
#include "tests/model/play/edited_run.h"

// Each example, played as its description says.
namespace b2scene::test {
namespace {

using testing::AnyOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::IsSupersetOf;
using testing::Not;
using testing::StartsWith;

Scene openExample(const std::string& file) {
    return sceneAt(sourcePath("scenes") / file);
}

class PlayedExample : public EditedRun {
public:
    explicit PlayedExample(const std::string& file) : EditedRun(openExample(file)) {}

    const BuiltScene& built() const { return run.sandbox()->simulation().built(); }
    b2Vec2 at(const std::string& name) const { return state(name).position; }

    /// The names of the dynamic bodies.
    Names movers() const {
        Names names;
        for (const BuiltBody& each : built().bodies) {
            if (each.body->GetType() == b2_dynamicBody) names.push_back(scene[each.definition->id].name);
        }
        return names;
    }

    void hold(const std::string& key, int count) {
        run.input(KeyDown{key});
        steps(count);
        run.input(KeyUp{key});
    }

    /// Steps until it is so, for at most a minute.
    bool await(const std::function<bool()>& condition) {
        for (int step = 0; step < 3600 && !condition(); ++step) run.step();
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
        const float way = x > at("hero/body").x ? 1 : -1;
        const std::string key = way > 0 ? "Right" : "Left";
        run.input(KeyDown{key});
        EXPECT_TRUE(await([&] { return (x - at("hero/body").x) * way < 0.4F; })) << "stuck on the way to " << x;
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

    float feetHeight() const { return at("hero/body").y - 0.8F; }

    Names coinsAndExit() const {
        Names names{"exit"};
        for (const BuiltBody& each : built().bodies) {
            const Body& source = scene[each.definition->id];
            if (source.metadata.tags == Names{"coin"}) names.push_back(source.name);
        }
        return names;
    }

private:
    void land() {
        int level = 0;  // steps in a row, since the top of a jump is level too
        EXPECT_TRUE(
            await([&] { return (level = std::abs(state("hero/body").velocity.y) < 0.01F ? level + 1 : 0) > 10; }));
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
    EXPECT_TRUE(level.await([&] { return level.at("hero/body").x > 7; })) << "the belt carries the hero";
    level.jumpTo(11);
    level.runTo(14);
    level.runTo(10);
    level.jumpTo(6);
    level.runTo(3);

    EXPECT_EQ(level.coinsAndExit().size(), 9U);
    EXPECT_THAT(level.touchedBy("hero/body"), IsSupersetOf(level.coinsAndExit()));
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
    EXPECT_THAT(level.touchedBy("hero/body"), IsSupersetOf(level.coinsAndExit()));
}

TEST(ShooterExample, BulletsPassTheirOwnTeamAndHitTheOther) {
    PlayedExample arena("games/top_down_shooter.yaml");
    float nearest = 100;  // m
    for (int step = 0; step < 300; ++step) {
        arena.steps(1);
        nearest = std::min(nearest, b2Distance(arena.at("blue_bullet1"), arena.at("blue1")));
    }
    EXPECT_LT(nearest, 0.2);
    for (const char* number : {"1", "2", "3"}) {
        for (const auto& [own, other] : {std::pair("blue", "red"), std::pair("red", "blue")}) {
            const auto hit = arena.touchedBy(concat(own, "_bullet", number));
            EXPECT_THAT(hit, Contains(StartsWith(other)));
            EXPECT_THAT(hit, Each(Not(StartsWith(own))));
        }
    }
}

TEST(ShooterExample, OneTickTurnsOnFriendlyFire) {
    PlayedExample arena("games/top_down_shooter.yaml");
    arena.edit([](SceneEdit& edit) { edit.collision().pairs.push_back({"Blue", "BlueBullet"}); });
    arena.steps(40);
    EXPECT_THAT(arena.touchedBy("blue_bullet1"), Contains("blue1"));
}

TEST(ThirtyCategoriesExample, EachThingStopsAtTheBarrierOfItsColour) {
    PlayedExample dungeon("collision/thirty_categories.yaml");
    dungeon.steps(150);
    const CompiledScene compiled(dungeon.scene);
    const Matrix& matrix = compiled.matrix();
    const auto filterOf = [&](const std::string& body) {
        return matrix.filterOf(dungeon.scene[dungeon.id(body)].fixtures.at(0));
    };
    int wide = 0;
    for (const std::string& thing : dungeon.movers()) {
        const auto barriers = dungeon.touchedBy(thing);
        ASSERT_EQ(barriers.size(), 1U) << thing;
        EXPECT_EQ(matrix.colorOf(filterOf(*barriers.begin())), matrix.colorOf(filterOf(thing))) << thing;
        wide += filterOf(thing).category > 0xFFFF ? 1 : 0;
    }
    EXPECT_EQ(matrix.categories().size(), 30U);
    EXPECT_EQ(wide, 7);

    dungeon.untick("Web", "Bat");
    dungeon.steps(120);
    EXPECT_THAT(dungeon.touchedBy("bat"), ElementsAre("campfire", "web"));
}

TEST(RagdollHeapExample, LimbsHitOtherRagdollsAndNeverTheirOwn) {
    PlayedExample pit("joints/ragdoll_heap.yaml");
    pit.steps(300);
    for (const char* doll : {"ann_", "bob_", "cy_"}) {
        std::set<std::string> touched;
        for (const std::string& limb : pit.movers()) {
            if (limb.starts_with(doll)) touched.merge(pit.touchedBy(limb));
        }
        EXPECT_THAT(touched, Each(Not(StartsWith(doll))));
        EXPECT_THAT(touched, Contains(AnyOf(StartsWith("ann_"), StartsWith("bob_"), StartsWith("cy_"))));
    }
    pit.hold("Up", 240);
    EXPECT_GT(pit.at("bob_left_shin").y, 3);
}

TEST(PinballExample, ThePlungerShootsAtTheBumpersAndALostBallComesBack) {
    PlayedExample table("games/pinball.yaml");
    const b2Vec2 start = table.at("ball");
    table.hold("Down", 60);
    ASSERT_TRUE(table.await([&] { return table.at("ball").y > 12; }));
    EXPECT_TRUE(table.await([&] { return b2Distance(table.at("ball"), start) < 0.1F; }));
    EXPECT_THAT(table.touchedBy("ball"), Contains(StartsWith("bumper")));
}

TEST(PinballExample, EachFlipperSendsTheBallUpTheTable) {
    for (const auto& [key, side] : {std::pair("Left", -1), std::pair("Right", 1)}) {
        Scene scene = openExample("games/pinball.yaml");
        SceneEdit edit(scene);
        edit[bodyNamed(scene, "ball")].position = {2.5 * side, 3.1};  // on the slope that feeds the flipper
        EditedRun table(applied(scene, edit.finish()));
        for (int step = 0; step < 120 && std::abs(table.state("ball").position.x) > 0.9F; ++step) table.steps(1);
        table.run.input(KeyDown{key});
        table.steps(6);
        EXPECT_GT(table.state("ball").velocity.y, 10) << key;
    }
}

TEST(GalleryExample, HasAllNineJointsEachDoingItsJob) {
    PlayedExample cabinet("joints/gallery.yaml");
    std::set<b2JointType> types;
    for (const BuiltJoint& built : cabinet.built().joints) types.insert(built.joint->GetType());
    EXPECT_EQ(types.size(), std::variant_size_v<JointKind>);

    cabinet.steps(240);
    EXPECT_NEAR(toDegrees(cabinet.state("mill").angle), 240, 2);
    EXPECT_NEAR(cabinet.at("lift").y, 13, 0.02);
    EXPECT_NEAR(b2Distance(cabinet.at("rod_bob"), {6, 14.6F}), 2, 0.02);
    EXPECT_NEAR(b2Distance(cabinet.at("rope_bob"), {8.2F, 14.6F}), 3.4, 0.05);
    EXPECT_NEAR(cabinet.at("board3").y, 6.6, 0.3);
    EXPECT_GT(cabinet.at("light_weight").y, 8);
    EXPECT_NEAR(cabinet.state("large_cog").angle, -toRadians(180), 0.02);
    EXPECT_EQ(cabinet.state("braked_puck").velocity.x, 0);
    EXPECT_NEAR(cabinet.state("free_puck").velocity.Length(), 3, 0.01);
    EXPECT_LT(b2Distance(cabinet.at("tray"), {9, 2.8F}), 0.05);

    cabinet.run.input(KeyDown{"Down"});
    cabinet.hold("Right", 150);
    EXPECT_GT(cabinet.at("rear_wheel").x, -6.5) << "it is over the hump";
    EXPECT_NEAR(cabinet.at("lift").y, 10.3, 0.02);
}

TEST(TracedSpriteExample, TheMoonCradlesTheStarsAsItRocks) {
    PlayedExample night("images/traced_sprite.yaml");
    night.steps(300);
    const Names stars{"star1", "star2", "star3"};
    // On a convex hull they would lie above the tips, which are 1.75 m above the origin.
    for (const std::string& star : stars) EXPECT_LT(night.at(star).y, night.at("moon").y + 0.5F) << star;

    night.hold("Left", 90);
    EXPECT_GT(night.state("moon").angle, toRadians(30));
    night.steps(180);
    for (const std::string& star : stars) EXPECT_THAT(night.touchedBy(star), Not(Contains("ground"))) << star;
}

TEST(LargePileExample, StaysInItsBinWhenStirredAndOnlySandDrains) {
    PlayedExample bin("stacks/large_pile.yaml");
    bin.untick("Grate", "Sand");
    bin.hold("Left", 240);
    EXPECT_GT(bin.state("paddle").angle, toRadians(45 + 180));
    int drained = 0;
    for (const std::string& name : bin.movers()) {
        const b2Vec2 place = bin.at(name);
        EXPECT_LT(std::abs(place.x), 13) << name;
        EXPECT_GT(place.y, name.starts_with("sand") ? -3 : 0) << name;
        drained += place.y < 0 ? 1 : 0;
    }
    EXPECT_GE(bin.movers().size(), 1000U);
    EXPECT_GT(drained, 30);
}

}  // namespace
}  // namespace b2scene::test
