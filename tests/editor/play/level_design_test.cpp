// A designer's whole job in the window: paths, rules, jumps, tests, and fixes.
#include "app/editor/play/path_previewer.h"
#include "tests/editor/play/play_test.h"
#include "tests/model/play/course.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

class LevelDesign : public PlayTest {
protected:
    void openCourse(const std::string& rest = "") {
        open(
            courseWith(sensorAt("switch", 3, "category: Coin") +
                           "  - {name: door, position: [6, 2], fixtures: [{box: {size: [1, 4]}, category: Terrain}]}\n",
                       rest));
        lookAt({3, 2});
    }

    const std::vector<JumpPreview::Arc>& awaitArcs() const {
        const auto* previewer = bench().findChild<editor::PathPreviewer*>();
        EXPECT_TRUE(becomes([previewer] { return previewer->jumps() && previewer->jumps()->isFinished(); }));
        return previewer->jumps()->arcs();
    }

    void awaitSummary(const QString& text) const {
        EXPECT_TRUE(becomes([&] { return window->findChild<QLabel*>("testSummary")->text() == text; }))
            << window->findChild<QLabel*>("testSummary")->text().toStdString();
    }

    static void clickRow(QTreeWidget* tree, QTreeWidgetItem* row) {
        tree->scrollToItem(row);
        clickOn(tree->viewport(), tree->visualItemRect(row).center());
    }
};

TEST_F(LevelDesign, APathIsDrawnDraggedTunedAndRemoved) {
    openCourse();
    select({"door"});
    keys("Shift+L");
    click({6, 6});
    click({2, 6});
    keys("Return");
    EXPECT_EQ(body("door").type, BodyType::Kinematic);
    EXPECT_EQ(body("door").path->points, (Points{{0, 4}, {-4, 4}}));
    EXPECT_EQ(undoSteps(), 1);

    drag({2, 6}, {1, 7});
    doubleClick({6, 6});
    enter("body.path.speed", "3");
    EXPECT_EQ(body("door").path, (BodyPath{{{-5, 5}}, 3}));
    EXPECT_EQ(body("door").position, (Vec2{6, 2}));
    clickOn(find("removePath"));
    EXPECT_FALSE(body("door").path);
}

TEST_F(LevelDesign, AHalfDrawnPathIsKeptByPlay) {
    openCourse();
    select({"door"});
    keys("Shift+L");
    click({6, 6});
    simulate(60);
    EXPECT_NEAR(placeOf("door").y, 4, 0.01);
}

TEST_F(LevelDesign, ASwitchIsWiredToADoorByClicksAndTheDoorFades) {
    openCourse();
    select({"switch"});
    choose("addRule", "hero touches switch: disable the body that you click next…");
    click({6, 3});
    EXPECT_EQ(scene().settings.rules, (std::vector<Rule>{{.touch = {"hero", "switch"}, .disable = "door"}}));
    enter("rule.touch", "Hero");
    EXPECT_EQ(scene().settings.rules.at(0).touch, (Names{"Hero", "switch"}));

    simulate(1);
    const QColor closed = colorAt({6.48, 3});
    keyDown(Qt::Key_Right);
    simulate(150);
    EXPECT_GT(placeOf("hero").x, 9);
    EXPECT_LT(colorAt({6.48, 3}).value(), closed.value());
}

TEST_F(LevelDesign, JumpsFollowThePointerAndStayPinnedWhileTheirControlIsTuned) {
    openCourse();
    select({"hero"});
    EXPECT_NEAR(awaitArcs().at(0).points.front().x, 0, 0.01);
    run("jumpsFromPointer");
    moveTo({-4, 2});
    EXPECT_NEAR(awaitArcs().at(0).points.front().x, -4, 0.05);

    run("pinPreview");
    moveTo({2, 2});
    document().select({ControlRef{1}});
    enter("control.velocity_y", "10");
    EXPECT_NEAR(awaitArcs().at(0).points.front().x, -4, 0.05);
    EXPECT_NEAR(awaitArcs().at(0).height, 4.9, 0.05);
}

TEST_F(LevelDesign, ARunIsSavedAsATestWhichOneUntickBreaksAndAClickShowsWhere) {
    openCourse("rules: [{touch: [hero, switch], disable: door}]");
    simulate(10);
    keyDown(Qt::Key_Right);
    simulate(140);
    onDialog([](QWidget& dialog) {
        EXPECT_EQ(dialog.findChild<QListWidget*>("proposals")->item(0)->text(), "hero touches switch");
        dialog.findChild<QLineEdit*>("testName")->setText("Through");
        dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
    });
    run("saveRunAsTest");
    keyUp(Qt::Key_Right);
    EXPECT_THAT(yaml(),
                HasSubstr("  - name: Through\n    steps: 150\n    keys:\n      - {key: Right, from: 10, to: 150}\n"));
    awaitSummary("1 passed, 0 failed");

    run("stop");
    untick("Hero", "Coin");
    awaitSummary("0 passed, 1 failed");
    auto* tree = find<QTreeWidget>("testList");
    EXPECT_THAT(tree->topLevelItem(0)->child(0)->text(0).toStdString(), HasSubstr("Hero and Coin are not ticked"));
    clickRow(tree, tree->topLevelItem(0)->child(0));
    ASSERT_TRUE(player().run());
    EXPECT_NEAR(placeOf("hero").x, 2.3, 0.1);
    EXPECT_EQ(theRun().recording().lastStep(), 150);
}

TEST_F(LevelDesign, ARunWithABombSaysWhyItIsNoTest) {
    openCourse();
    simulate(5);
    run("launchBomb");
    simulate(5);
    onMessage(QMessageBox::Ok);
    run("saveRunAsTest");
    EXPECT_THAT(lastMessage.toStdString(), HasSubstr("a bomb was thrown in this run, at step 5"));
}

TEST_F(LevelDesign, TheWholeProjectIsTestedUnderAnUnsavedMatrixAndAFailureOpensItsLevel) {
    std::filesystem::copy(sourcePath("scenes/platformer"), folder / "game");
    drop(folder / "game/level1.yaml");
    run("runTests");
    awaitSummary("3 passed, 0 failed");
    clickOn(find("testWholeProject"), QPoint(6, 10));
    awaitSummary("8 passed, 0 failed");
    untick("Hero", "Switch");
    awaitSummary("7 passed, 1 failed");

    auto* tree = find<QTreeWidget>("testList");
    clickRow(tree, tree->topLevelItem(1)->child(1));
    EXPECT_EQ(document().path().filename(), "level2.yaml");
    ASSERT_TRUE(player().run());
    EXPECT_NEAR(placeOf("hero/body").x, -8.5, 0.5);
}

TEST_F(LevelDesign, ARunWaitsInItsTabWithItsKeysLetGo) {
    openCourse();
    editor::Document& first = document();
    keys("F5");
    keyDown(Qt::Key_Right);
    playFor(15);
    open("", "other.yaml");
    keyUp(Qt::Key_Right);
    EXPECT_FALSE(player().run());
    EXPECT_FALSE(viewport().isTakenOver());

    bench().workspace().makeCurrent(first);
    ASSERT_TRUE(player().run());
    EXPECT_FALSE(player().isPlaying());
    EXPECT_EQ(theRun().cursor(), 15);
    simulate(15);
    EXPECT_NEAR(placeOf("hero").x, 1, 0.01);
}

TEST_F(LevelDesign, AWarningIsMendedByOneClick) {
    open(
        "bodies: [{name: crate, fixtures: [{circle: {radius: 1}}]}, {name: a copy whose name makes its row wider than "
        "the list, fixtures: [{circle: {radius: 1}}]}]");
    raise("problems");
    auto* list = find<QListView>("problemList");
    const QRect row = list->visualRect(list->model()->index(0, 0));
    clickOn(list->viewport(), QPoint(list->viewport()->width() - 12, row.center().y()));
    EXPECT_EQ(scene().bodies().size(), 1U);
    EXPECT_EQ(list->model()->rowCount(), 0);
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(LevelDesign, Box2DsOwnPictureTakesThePlaceOfOurs) {
    openCourse();
    simulate(1);
    const QColor ours = colorAt({6, 3});
    run("overlayDebugDraw");
    const QColor theirs = colorAt({6, 3});
    EXPECT_NE(theirs, ours);
    EXPECT_GT(theirs.green(), theirs.red() + 25) << "Box2D draws static bodies green";
}

}  // namespace
}  // namespace b2scene::test
