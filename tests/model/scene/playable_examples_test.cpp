#include <set>

#include "model/base/text.h"
#include "model/yaml/scene_file.h"
#include "tests/model/play/edited_run.h"

// What the examples' descriptions promise and their own tests cannot say: edits, angles and speeds.
namespace b2scene::test {
namespace {

using testing::Contains;
using testing::ElementsAre;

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

TEST(ShooterExample, OneTickTurnsOnFriendlyFire) {
    PlayedExample arena("games/top_down_shooter.yaml");
    arena.edit([](SceneEdit& edit) { edit.collision().pairs.push_back({"Blue", "BlueBullet"}); });
    arena.steps(40);
    EXPECT_THAT(arena.touchedBy("blue_bullet1"), Contains("blue1"));
}

TEST(ThirtyCategoriesExample, OneUntickDropsTheBatToTheNextBarrier) {
    PlayedExample dungeon("collision/thirty_categories.yaml");
    dungeon.steps(150);
    dungeon.untick("Web", "Bat");
    dungeon.steps(120);
    EXPECT_THAT(dungeon.touchedBy("bat"), ElementsAre("campfire", "web"));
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
