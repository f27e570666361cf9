#include <QLabel>
#include <QScrollArea>

#include "app/editor/panels/outline/outline_model.h"
#include "model/scene/layers.h"
#include "tests/editor/prefabs/platformer_test.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;

using DesignerTools = PlatformerTest;

TEST_F(DesignerTools, SimilarThingsAreSelectedAndScaledEachInPlace) {
    click(instance("crate1").position);
    keys("Ctrl+Shift+A");
    EXPECT_THAT(selectedInstances(), ElementsAre("crate1", "crate2", "crate3", "crate4"));
    onDialog([](QWidget& /*dialog*/) {
        keys("Ctrl+A");
        type("120");
        keys("Return");
    });
    keys("Ctrl+T");
    EXPECT_EQ(instance("crate2").scale, 1.2);
    EXPECT_EQ(instance("crate2").position, (Vec2{-4, 0.5}));
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(DesignerTools, ASearchSelectsByValueAndArithmeticActsOnEach) {
    keys("Ctrl+F");
    type("value>1");
    keys("Return");
    EXPECT_THAT(selectedInstances(), ElementsAre("coin4", "coin8"));
    enter("instance.position", "+=3", 1);
    EXPECT_EQ(instance("coin4").position, (Vec2{-9, 9.8}));
    EXPECT_EQ(instance("coin8").position, (Vec2{2.5, 3.8}));
    enter("propertyValue", "*2");
    EXPECT_EQ(body("coin8/coin").metadata.properties.at(0).value, PropertyValue(std::int64_t{10}));
}

TEST_F(DesignerTools, CtrlClickAddsAndTheSelectionIsSpacedEvenly) {
    for (const char* coin : {"coin1", "coin3", "coin7"}) click(instance(coin).position, Qt::ControlModifier);
    run("distributeCentersX");
    run("alignBottom");
    EXPECT_EQ(instance("coin3").position, (Vec2{0, 0.8}));
}

TEST_F(DesignerTools, ALayersEyeHidesItsItemsAndItTakesThemByADrop) {
    const Vec2 crate = instance("crate4").position;
    const QColor shown = colorAt(crate);
    clickRow(outline(), "Actors", editor::OutlineModel::Hidden);
    EXPECT_NE(colorAt(crate), shown);
    click(crate);
    EXPECT_THAT(selectedInstances(), ElementsAre());

    select({"belt"});
    outline().model()->dropMimeData(nullptr, Qt::MoveAction, -1, 0, rowOf(outline(), "Coins"));
    EXPECT_EQ(body("belt").layer, "Coins");
}

TEST_F(DesignerTools, ANewLayerTakesTheSelectionAndWhatIsDrawnNext) {
    select({"exit"});
    keys("Ctrl+L");
    type("Doors");
    keys("Return");
    keys("Ctrl+0");
    keys("R");
    drag({0, 8}, {2, 9});
    EXPECT_EQ(body("exit").layer, "Doors");
    EXPECT_EQ(scene()[selected<BodyId>(document().selection()).at(0)].layer, "Doors");
}

TEST_F(DesignerTools, DraggingALabelChangesItsNumberInOneStep) {
    select({"belt"});
    QApplication::processEvents();
    auto* label = find("body.angle")->parentWidget()->findChild<QLabel*>("caption");
    const QPoint start = label->mapTo(window.get(), QPoint(5, 5));
    QTest::mousePress(window->windowHandle(), Qt::LeftButton, {}, start);
    for (const int reach : {20, 40}) QTest::mouseMove(window->windowHandle(), start + QPoint(reach, 0));
    QTest::mouseRelease(window->windowHandle(), Qt::LeftButton, {}, start + QPoint(40, 0));
    EXPECT_EQ(body("belt").angle, 10);
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(DesignerTools, APropertyTakesABodyByAClickOrAList) {
    select({"exit"});
    const Vec2 halfWay = midpoint({13.8, 2.5}, {4.5, 4.75});  // the middles of the flag and the belt
    const QColor withoutArrow = colorAt(halfWay);
    choose("addProperty", "Body");
    type("opens");
    keys("Return");
    QApplication::processEvents();
    field("propertyValue")->findChild<QAction*>("pickBody")->trigger();
    click({4.5, 4.75});
    EXPECT_EQ(body("exit").metadata.properties.at(0).value, PropertyValue(BodyLink{"belt"}));
    EXPECT_NE(colorAt(halfWay), withoutArrow);

    select({"belt"});
    choose("addProperty", "List");
    type("loot");
    keys("Return");
    enter("propertyValue", "gold, 3");
    EXPECT_THAT(yaml(), testing::HasSubstr("{list: [gold, 3]}"));
}

TEST_F(DesignerTools, SpaceMakesADragPan) {
    viewport().setFocus();
    const QPoint from = inWindow(instance("crate1").position);
    QTest::keyPress(window->windowHandle(), Qt::Key_Space);
    QTest::mousePress(window->windowHandle(), Qt::LeftButton, {}, from);
    QTest::mouseMove(window->windowHandle(), from + QPoint(40, 0));
    QTest::mouseRelease(window->windowHandle(), Qt::LeftButton, {}, from + QPoint(40, 0));
    QTest::keyRelease(window->windowHandle(), Qt::Key_Space);
    EXPECT_EQ(inWindow(instance("crate1").position), from + QPoint(40, 0));
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(DesignerTools, EachTabKeepsTheStateOfItsOutline) {
    editor::Document& first = document();
    outline().collapse(rowOf(outline(), "Coins"));
    ASSERT_TRUE(window->files().open(folder / "level2.yaml"));
    EXPECT_TRUE(outline().isExpanded(rowOf(outline(), "Coins")));
    find<QLineEdit>("outlineSearch")->setText("lift");
    bench().workspace().makeCurrent(first);
    EXPECT_EQ(find<QLineEdit>("outlineSearch")->text(), "");
    EXPECT_FALSE(outline().isExpanded(rowOf(outline(), "Coins")));
}

TEST_F(DesignerTools, PropertiesShowsWhatIsChangedMostWithoutScrolling) {
    const auto expectInSight = [this](const QStringList& names) {
        QApplication::processEvents(QEventLoop::AllEvents, 1000);
        for (const QString& name : names)
            EXPECT_EQ(find(name)->visibleRegion().boundingRect().height(), find(name)->height()) << name.toStdString();
    };
    select({"belt"});
    expectInSight({"body.type", "body.position", "body.angle", "body.layer", "fixture.category", "fixture.material",
                   "fixture.capsule.radius", "body.tags"});
    document().select({instanceId("coin4")});
    expectInSight({"instance.position", "instance.scale", "instance.layer"});
}

}  // namespace
}  // namespace b2scene::test
