#include "app/editor/play/player.h"
#include "model/scene/shape_points.h"
#include "tests/editor/editor_test.h"

namespace b2scene::test {
namespace {

class EndingADrawing : public EditorTest {
protected:
    void SetUp() override {
        EditorTest::SetUp();
        open("name: level");
    }

    void clickFivePoints() const {
        keys("P");
        for (const Vec2 point : Points{{0, 0}, {2, 0}, {3, 2}, {1, 3}, {-1, 2}}) click(point);
    }

    void expectOutlineAsAStep() const {
        EXPECT_EQ(pointsOf(body("polygon1").fixtures.at(0).shape).size(), 5U);
        EXPECT_EQ(undoSteps(), 1);
    }
};

TEST_F(EndingADrawing, AnotherToolKeepsIt) {
    clickFivePoints();
    keys("R");
    expectOutlineAsAStep();
}

TEST_F(EndingADrawing, AnotherTabKeepsItInItsOwnScene) {
    keys("Ctrl+N");
    keys("Ctrl+Tab");
    clickFivePoints();
    auto* tabs = find<QTabBar>("tabs");
    clickOn(tabs, tabs->tabRect(1).center() - QPoint(15, 0));
    EXPECT_EQ(document().title(), "Untitled");
    EXPECT_TRUE(scene().bodies().empty());
    keys("Ctrl+Tab");
    expectOutlineAsAStep();
}

TEST_F(EndingADrawing, ANewSceneWithOnlyAnOutlineDoesNotGiveWayToAFile) {
    keys("Ctrl+W");
    lookAt({0, 2});
    clickFivePoints();
    open("name: other", "other.yaml");
    keys("Ctrl+Tab");
    expectOutlineAsAStep();
}

TEST_F(EndingADrawing, SavingPutsItInTheFile) {
    clickFivePoints();
    keys("Ctrl+S");
    expectOutlineAsAStep();
    EXPECT_THAT(folder.read("scene.yaml"), testing::HasSubstr("polygon1"));
    EXPECT_FALSE(document().isModified());
}

TEST_F(EndingADrawing, ClosingAndQuittingAskAboutIt) {
    for (const char* key : {"Ctrl+W", "Ctrl+Q"}) {
        clickFivePoints();
        onMessage(QMessageBox::Cancel);
        keys(key);
        expectOutlineAsAStep();
        keys("Ctrl+Z");
    }
}

TEST_F(EndingADrawing, PlayPlaysIt) {
    clickFivePoints();
    keys("F5");
    expectOutlineAsAStep();
    EXPECT_EQ(window->player().run()->played().scene().bodies().size(), 1U);
}

TEST_F(EndingADrawing, NeitherAReloadNorFramingEndsIt) {
    clickFivePoints();
    folder.write("scene.yaml", "b2scene: 1\nname: theirs");
    run("reload");
    keys("Home");
    EXPECT_TRUE(scene().bodies().empty());
    keys("Return");
    EXPECT_EQ(scene().settings.name, "theirs");
    EXPECT_EQ(pointsOf(body("polygon1").fixtures.at(0).shape).size(), 5U);
}

TEST_F(EndingADrawing, TwoPointsStandAsAChainButNotAsAPolygon) {
    for (const char* tool : {"L", "P"}) {
        keys(tool);
        click({0, 0});
        click({3, 0});
    }
    keys("S");
    EXPECT_EQ(pointsOf(body("chain1").fixtures.at(0).shape).size(), 2U);
    EXPECT_EQ(undoSteps(), 1);
    EXPECT_TRUE(notice().contains("3 points"));
}

TEST_F(EndingADrawing, ABoxInMidDragIsKept) {
    keys("R");
    press({0, 0});
    moveTo({2, 1});
    keys("Ctrl+S");
    release({2, 1});
    EXPECT_THAT(folder.read("scene.yaml"), testing::HasSubstr("size: [2, 1]"));
    EXPECT_EQ(undoSteps(), 1);
}

}  // namespace
}  // namespace b2scene::test
