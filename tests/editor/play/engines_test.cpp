#include <QToolButton>

#include "model/edit/collision/sharing.h"
#include "tests/editor/play/play_test.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

using OtherEngines = PlayTest;

TEST_F(OtherEngines, ExportingBakesOpenAndClosedLevelsAsTheyAreInMemory) {
    folder.write("matrix.yaml", "b2scene: 2\ncollision: {categories: [{name: A}], engine: love, baked: out}");
    folder.write("closed.yaml", "b2scene: 1\ncollision: matrix.yaml\nbodies: [{name: asleep}]");
    open("collision: matrix.yaml\nbodies: [{name: first}, {name: second}]");
    select({"second"});
    keys("Delete");
    keys("Ctrl+E");
    EXPECT_THAT(folder.read("out/closed.lua"), HasSubstr("asleep"));
    EXPECT_THAT(folder.read("out/scene.lua"), testing::AllOf(HasSubstr("first"), testing::Not(HasSubstr("second"))));
}

TEST_F(OtherEngines, TheDockShowsStaleBakedLevelsAndExportingRemovesThoseOfADeletedScene) {
    folder.write("matrix.yaml", "b2scene: 2\ncollision: {categories: [{name: A}], engine: love, baked: out}");
    folder.write("closed.yaml", "b2scene: 1\ncollision: matrix.yaml\nbodies: [{name: asleep}]");
    open("collision: matrix.yaml\nbodies: [{name: first}, {name: second}]");
    bench().showDock("matrix");
    const auto comesToSay = [this](const QString& text) {
        return becomes([&] { return find<QToolButton>("exportState")->text() == text; });
    };
    ASSERT_TRUE(comesToSay("2 exports are stale"));
    run("exportAgain");
    ASSERT_TRUE(comesToSay("Exported"));
    select({"second"});
    keys("Delete");
    ASSERT_TRUE(comesToSay("Export is stale"));
    EXPECT_THAT(find("exportState")->toolTip().toStdString(), HasSubstr("scene.lua"));
    keys("Ctrl+Z");
    ASSERT_TRUE(comesToSay("Exported"));

    std::filesystem::remove(folder / "closed.yaml");
    keys("Ctrl+E");
    EXPECT_FALSE(exists(folder / "out/closed.lua"));
    EXPECT_THAT(notice().toStdString(), HasSubstr("Removed closed.lua"));
}

TEST_F(OtherEngines, OurSideOfAComparisonHasNoRulesUntilTheUserJoinsIn) {
    open(R"(
controls: [{key: Right, body: ball, velocity_x: 1}]
rules: [{touch: [ball, trap], remove: ball}]
bodies:
- {name: ball, type: dynamic, fixtures: [{circle: {radius: 0.5}}]}
- {name: trap, position: [0, -3], fixtures: [{box: {size: [9, 1]}, sensor: true}]})");
    const BodyId ball = bodyNamed(scene(), "ball");
    ASSERT_TRUE(player().openBare(120, {"A verdict"}));
    player().seek(120);
    EXPECT_EQ(theRun().presenceOf(ball), Presence::Enabled);
    EXPECT_LT(placeOf("ball").y, -19);

    player().seek(5);
    player().input(KeyUp{"Right"});
    EXPECT_TRUE(player().remark());
    player().input(KeyDown{"Right"});
    EXPECT_FALSE(player().remark());
    player().simulate(115);
    EXPECT_EQ(theRun().presenceOf(ball), Presence::Removed);
}

TEST_F(OtherEngines, AJointThatTheEngineLacksIsNotOffered) {
    open("bodies: [{name: a}]");
    const auto offered = [this] {
        QMenu& menu = *find<QPushButton>("newJointType")->menu();
        Q_EMIT menu.aboutToShow();
        return menu.actions().size();
    };
    EXPECT_EQ(offered(), 9);
    document().apply("", edit::chooseEngine(document().scene(), Engine::Box2D3));
    EXPECT_EQ(offered(), 6);
}

/// The real engines are in tests/languages. This program only tells of a ball that never falls.
TEST_F(OtherEngines, AComparisonPlaysAndSaysWhichBodyPartsAndWhenUntilTheSceneIsEdited) {
    permissions(folder.write("bin/love", "#!/bin/sh\nyes step | head -n $2; echo done"),
                std::filesystem::perms::owner_all);
    qputenv("PATH", (folder / "bin").c_str() + (":" + qgetenv("PATH")));
    open(R"(
rules: [{touch: [ball, trap], remove: ball}]
bodies:
- {name: ball, type: dynamic, fixtures: [{circle: {radius: 1}}]}
- {name: trap, fixtures: [{circle: {radius: 1}, sensor: true}]})");
    run("compareWith-love");
    ASSERT_TRUE(player().isPlaying() && player().remark());
    EXPECT_THAT(player().remark()->text.toStdString(),
                HasSubstr("Without rules, in LÖVE, 'ball' first parts from ours, at step 6"));
    player().seek(60);
    EXPECT_LT(placeOf("ball").y, -4);
    EXPECT_EQ(player().run()->recording().lastStep(), 600);
    document().apply("", edit::chooseEngine(document().scene(), Engine::Love));
    EXPECT_FALSE(player().remark());
}

}  // namespace
}  // namespace b2scene::test
