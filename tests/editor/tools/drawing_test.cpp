#include "model/geometry/outline.h"
#include "tests/editor/editor_test.h"

namespace b2scene::test {
namespace {

using Drawing = EditorTest;

TEST_F(Drawing, ADraggedBoxBecomesASelectedBodyOnTheGrid) {
    keys("R");
    drag({-2.03, 0.04}, {1.98, 1.02});
    EXPECT_EQ(body("box1").position, (Vec2{0, 0.5}));
    EXPECT_EQ(body("box1").fixtures.at(0).shape, Shape(Box{{4, 1}}));
    EXPECT_EQ(body("box1").fixtures.at(0).category, CategorySet(Names{"Default"}));
    EXPECT_EQ(document().selection(), Selection{bodyNamed(scene(), "box1")});
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(Drawing, CirclesCapsulesAndEdgesFollowTheDrag) {
    keys("C");
    drag({-4, 2}, {-3, 2});
    keys("U");
    drag({0, 0}, {1, 3});
    keys("E");
    drag({3, 0}, {5, 1});
    EXPECT_EQ(body("circle1").fixtures.at(0).shape, Shape(Circle{1}));
    EXPECT_EQ(body("capsule1").fixtures.at(0).shape, Shape(Capsule{0.5, {Vec2{0, -1}, Vec2{0, 1}}}));
    EXPECT_EQ(body("edge1").position, (Vec2{4, 0.5}));
    EXPECT_EQ(body("edge1").type, BodyType::Static) << "a dynamic edge would have no mass";
}

TEST_F(Drawing, NumbersTypedInMidDragSetTheSize) {
    keys("R");
    press({0, 0});
    moveTo({1, 1});
    type("3.3 0.7");
    keys("Return");
    release({1, 1});
    EXPECT_EQ(body("box1").fixtures.at(0).shape, Shape(Box{{3.3, 0.7}}));
    EXPECT_EQ(scene().bodies().size(), 1U);
}

TEST_F(Drawing, EscapeAbandonsAShape) {
    keys("R");
    press({0, 0});
    moveTo({2, 2});
    keys("Esc");
    moveTo({3, 3});
    release({3, 3});
    EXPECT_TRUE(scene().bodies().empty());
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(Drawing, WithAltAShapeJoinsTheSelectedBody) {
    keys("R");
    drag({0, 0}, {2, 1});
    keys("C");
    drag({2, 2}, {2.5, 2}, Qt::AltModifier);
    ASSERT_EQ(scene().bodies().size(), 1U);
    EXPECT_EQ(body("box1").fixtures.at(1).shape, Shape(Circle{0.5, {1, 1.5}}));
}

TEST_F(Drawing, AConcavePolygonClosesOnItsFirstPointAndWeighsItsArea) {
    keys("P");
    for (const Vec2 point : Points{{0, 0}, {2, 0}, {2, 2}, {1, 0.5}, {0, 2}, {0, 0}}) click(point);
    EXPECT_NEAR(Played(scene()).body("polygon1").GetMass(), 2.5, 1e-4);
}

TEST_F(Drawing, UndoWhileDrawingTakesBackTheLastPointAndNothingElse) {
    keys("R");
    drag({-4, 0}, {-3, 1});
    keys("P");
    for (const Vec2 point : Points{{0, 0}, {2, 0}, {5, 5}}) click(point);
    keys("Ctrl+Z");
    click({0, 2});
    keys("Return");
    EXPECT_EQ(scene().bodies().size(), 2U);
    EXPECT_DOUBLE_EQ(std::abs(signedArea(std::get<Polygon>(body("polygon1").fixtures.at(0).shape).points)), 2);
}

TEST_F(Drawing, GroundHoldsABallWhicheverWayItWasDrawnAndAfterMirroring) {
    for (const double way : {1, -1}) {
        run("new");
        lookAt({0, 2});
        keys("C");
        drag({0, 3}, {0.5, 3});
        keys("L");
        for (const Vec2 point : Points{{-5 * way, 1}, {0, 0}, {5 * way, 1}}) click(point);
        keys("Return");
        EXPECT_NEAR(Played(scene(), 180).body("circle1").GetPosition().y, 0.52, 0.03);
        keys("X");
        EXPECT_NEAR(Played(scene(), 180).body("circle1").GetPosition().y, 0.52, 0.03);
        keys("Shift+F");
        EXPECT_LT(Played(scene(), 180).body("circle1").GetPosition().y, -5);
    }
}

TEST_F(Drawing, ALoopKeepsThingsOutOrWithShiftHoldsThemIn) {
    open("bodies: [{name: ball, type: dynamic, position: [0, 2], fixtures: [circle: {radius: 0.5}]}]");
    keys("L");
    for (const Qt::KeyboardModifier closing : {Qt::NoModifier, Qt::ShiftModifier}) {
        for (const Vec2 point : Points{{-3, 0}, {3, 0}, {3, 4}, {-3, 4}}) click(point);
        click({-3, 0}, closing);
        EXPECT_EQ(Played(scene(), 120).body("ball").GetPosition().y > 0, closing == Qt::ShiftModifier);
        keys("Ctrl+Z");
    }
}

TEST_F(Drawing, AFreehandOutlineOfManyPointsPlays) {
    lookAt({0, 0}, 20);
    keys("P");
    press({7, 0}, Qt::ControlModifier);
    for (int degrees = 2; degrees <= 360; degrees += 2)
        moveTo(direction(degrees) * (6 + std::cos(toRadians(degrees * 9))), Qt::ControlModifier);
    release({7, 0}, Qt::ControlModifier);
    const Points& points = std::get<Polygon>(body("polygon1").fixtures.at(0).shape).points;
    EXPECT_GT(points.size(), 40U);
    EXPECT_NEAR(Played(scene()).body("polygon1").GetMass(), std::abs(signedArea(points)), 0.01);
}

TEST_F(Drawing, ASelfCrossingOutlineIsListedAndMarkedWhereItCrosses) {
    keys("P");
    for (const Vec2 point : Points{{0, 0}, {4, 4}, {4, 0}, {0, 4}}) click(point);
    keys("Return");
    const Problems errors = document().compiled().errors().all();
    ASSERT_EQ(errors.size(), 1U);
    EXPECT_EQ(poseOf(body("polygon1")).toWorld(*errors[0].spot), (Vec2{2, 2}));
    const QColor ring = colorAt({2 + 9.0 / 30, 2});
    EXPECT_GT(ring.red(), ring.green() + 60);
}

}  // namespace
}  // namespace b2scene::test
