#include "model/pointing/handles.h"
#include "tests/editor/editor_test.h"

namespace b2scene::test {
namespace {

class Selecting : public EditorTest {
protected:
    void SetUp() override {
        EditorTest::SetUp();
        open(R"(
bodies:
  - {name: wall, position: [0, 2], fixtures: [box: {size: [4, 4]}]}
  - {name: ball, type: dynamic, position: [1, 3], fixtures: [circle: {radius: 0.75}]}
  - {name: wedge, position: [5, 0], fixtures: [polygon: {points: [[0, 0], [3, 0], [0, 3]]}]}
  - {name: peg, position: [-5.1, 1.1], fixtures: [circle: {radius: 0.5}]}
)");
    }

    Names selectedNames() const {
        Names names;
        for (const BodyId id : selected<BodyId>(document().selection())) names.push_back(scene()[id].name);
        return names;
    }

    const Points& wedgePoints() const { return std::get<Polygon>(body("wedge").fixtures.at(0).shape).points; }
};

TEST_F(Selecting, ARepeatedClickReachesWhatLiesBeneath) {
    click({1.2, 3.2});
    EXPECT_EQ(selectedNames(), Names{"ball"});
    click({1.2, 3.2});
    EXPECT_EQ(selectedNames(), Names{"wall"});
    click({-4, 6});
    EXPECT_EQ(selectedNames(), Names{});
}

TEST_F(Selecting, ShiftClickRubberBandAndSelectAllGatherBodies) {
    click({-1, 1});
    click({6, 1}, Qt::ShiftModifier);
    EXPECT_EQ(selectedNames(), (Names{"wall", "wedge"}));
    click({-1, 1}, Qt::ShiftModifier);
    EXPECT_EQ(selectedNames(), Names{"wedge"});
    drag({-7, 6}, {-1.5, 0.5});
    EXPECT_EQ(selectedNames(), (Names{"wall", "peg"}));
    keys("Ctrl+A");
    EXPECT_EQ(selectedNames().size(), 4U);
}

TEST_F(Selecting, ADragIsOneUndoStepAndSnapsUnlessCtrlIsHeld) {
    drag({1, 3}, {-3.04, 6.03});
    EXPECT_EQ(body("ball").position, (Vec2{-3, 6}));
    EXPECT_EQ(undoSteps(), 1);
    drag({-3, 6}, {-3.1, 6.4}, Qt::ControlModifier);
    EXPECT_EQ(body("ball").position, (Vec2{-3.1, 6.4}));
    keys("Ctrl+Z");
    keys("Ctrl+Z");
    EXPECT_EQ(body("ball").position, (Vec2{1, 3}));
    keys("Ctrl+Shift+Z");
    EXPECT_EQ(body("ball").position, (Vec2{-3, 6}));
}

TEST_F(Selecting, AnotherShapesPointAttractsMoreThanTheGrid) {
    drag({1, 3}, {-5, 1});
    EXPECT_EQ(body("ball").position, body("peg").position);
}

TEST_F(Selecting, ADragThatEndsWhereItBeganIsNoUndoStep) {
    press({1, 3});
    moveTo({4, 6});
    moveTo({1, 3});
    release({1, 3});
    EXPECT_EQ(undoSteps(), 0);
    EXPECT_FALSE(document().isModified());
}

TEST_F(Selecting, UndoEscapeOrDeleteInMidDragLeavesASoundDocument) {
    const std::string before = yaml();
    for (const char* key : {"Ctrl+Z", "Esc", "Del"}) {
        press({1, 3});
        moveTo({4, 6});
        keys(key);
        moveTo({5, 7});
        release({5, 7});
        while (undoSteps() > 0) bench().workspace().turn(project::Direction::Undo);
        EXPECT_EQ(yaml(), before) << key;
    }
}

TEST_F(Selecting, ANumberTypedInMidDragIsTheDistance) {
    press({1, 3});
    moveTo({1.2, 5});
    type("1.234");
    keys("Return");
    release({1.2, 5});
    EXPECT_EQ(body("ball").position, (Vec2{1, 4.234}));
}

TEST_F(Selecting, ARunOfNudgesIsOneStepAndOneThatReturnsIsNone) {
    click({1.2, 3.2});
    for (const char* key : {"Right", "Right", "Up"}) keys(key);
    EXPECT_EQ(body("ball").position, (Vec2{1.5, 3.25}));
    EXPECT_EQ(undoSteps(), 1);
    for (const char* key : {"Left", "Left", "Down"}) keys(key);
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(Selecting, TheKnobTurnsByRoundAngles) {
    click({-1, 1});
    const Vec2 knob{0, 4 + 26.0 / 30};
    drag(knob, Vec2{0, 2} + direction(90 + 28) * 3);
    EXPECT_EQ(body("wall").angle, 30);
}

TEST_F(Selecting, ASideHandleResizesABoxAndKeepsItsOriginInTheMiddle) {
    click({-1, 1});
    drag({-2, 2}, {-4, 2});
    EXPECT_EQ(body("wall").fixtures.at(0).shape, Shape(Box{{6, 4}}));
    EXPECT_EQ(body("wall").position, (Vec2{-1, 2}));
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(Selecting, TheFrameScalesAboutItsOppositeCorner) {
    click({6, 1});
    const Vec2 margin = Vec2{8, 8} / 30;
    drag(Vec2{8, 3} + margin, Vec2{6.5, 6} + margin);
    EXPECT_EQ(body("wedge").position, (Vec2{5, 0}));
    EXPECT_EQ(wedgePoints(), (Points{{0, 0}, {1.5, 0}, {0, 6}}));
}

TEST_F(Selecting, PointsAreDraggedInsertedAndRemoved) {
    doubleClick({6, 1});
    drag({5, 3}, {4, 4});
    EXPECT_EQ(wedgePoints(), (Points{{0, 0}, {3, 0}, {-1, 4}}));
    doubleClick({6.5, 0});
    EXPECT_EQ(wedgePoints(), (Points{{0, 0}, {1.5, 0}, {3, 0}, {-1, 4}}));
    click({8, 0});
    keys("Del");
    EXPECT_EQ(wedgePoints(), (Points{{0, 0}, {1.5, 0}, {-1, 4}}));
}

TEST_F(Selecting, APointDraggedOntoItsNeighbourIsAListedProblemAndTheSceneStillSaves) {
    doubleClick({6, 1});
    drag({5, 3}, {5, 0});
    EXPECT_FALSE(document().compiled().errors().empty());
    keys("Ctrl+S");
    EXPECT_EQ(folder.read("scene.yaml"), yaml());
    EXPECT_FALSE(document().isModified());
}

TEST_F(Selecting, HiddenAndLockedBodiesAreNotPicked) {
    click({1.2, 3.2});
    keys("H");
    click({1.2, 3.2});
    EXPECT_EQ(selectedNames(), Names{"wall"});
    keys("K");
    click({1.2, 3.2});
    EXPECT_EQ(selectedNames(), Names{});
    keys("Shift+H");
    click({1.2, 3.2});
    EXPECT_EQ(selectedNames(), Names{"ball"});
}

TEST_F(Selecting, TheOriginMovesAndTheShapesStay) {
    click({-1, 1});
    keys("Shift+O");
    click({-2, 0});
    EXPECT_EQ(body("wall").position, (Vec2{-2, 0}));
    EXPECT_EQ(body("wall").fixtures.at(0).shape, Shape(Box{{4, 4}, {2, 2}}));
}

TEST_F(Selecting, TheWheelZoomsAboutTheCursorAndTheMiddleButtonPans) {
    const QPoint at = inWindow({5, 4});
    QWheelEvent wheel(viewport().mapFrom(window.get(), at), window->mapToGlobal(at), {}, {0, 360}, Qt::NoButton, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(&viewport(), &wheel);
    EXPECT_GT(viewport().camera().scale, 45);
    EXPECT_LE((inWindow({5, 4}) - at).manhattanLength(), 2);

    QTest::mousePress(window->windowHandle(), Qt::MiddleButton, {}, at);
    QTest::mouseMove(window->windowHandle(), at + QPoint(-80, 40));
    QTest::mouseRelease(window->windowHandle(), Qt::MiddleButton, {}, at + QPoint(-80, 40));
    EXPECT_LE((inWindow({5, 4}) - at - QPoint(-80, 40)).manhattanLength(), 2);
}

TEST_F(Selecting, ARightClickSelectsAndOffersWhatApplies) {
    QTest::mouseClick(window->windowHandle(), Qt::RightButton, {}, inWindow({6, 1}));
    EXPECT_EQ(selectedNames(), Names{"wedge"});
    QStringList offered;
    for (const QAction* action : find<QMenu>("contextMenu")->actions()) offered << action->objectName();
    EXPECT_TRUE(offered.contains("simplify"));
    EXPECT_FALSE(offered.contains("flipChain"));
}

}  // namespace
}  // namespace b2scene::test
