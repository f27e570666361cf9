#include <QLineEdit>

#include "app/editor/play/timeline_track.h"
#include "model/testing/held_keys.h"
#include "tests/editor/play/play_test.h"

namespace b2scene::test {
namespace {

using PlayInput = PlayTest;

TEST_F(PlayInput, ARunWithADragABombKeysAndAToggleIsTheSameAfterARewind) {
    open(kYard);
    keys("F5");
    playFor(20);
    press(placeOf("crate2"));
    moveTo({8, 5});
    keyDown(Qt::Key_Right);
    playFor(30);
    EXPECT_LT(distance(placeOf("crate2"), {8, 5}), 0.2);
    release({8, 5});
    keyUp(Qt::Key_Right);
    drag({3, 0.6}, {2, 0.6}, Qt::ShiftModifier);
    untick("Gate", "Hero");
    playFor(50);
    EXPECT_GT(placeOf("crate1").x, 8);
    EXPECT_LT(placeOf("hero").y, 1);
    const std::vector<float> first = motionOf(theRun());

    auto* track = find<editor::TimelineTrack>("timelineTrack");
    clickOn(track, QPoint(qRound(track->xOf(10)), 10));
    EXPECT_FALSE(player().isPlaying());
    EXPECT_NEAR(theRun().cursor(), 10, 1);
    click(placeOf("hero"));
    keys("F5");
    playFor(100 - theRun().cursor());
    EXPECT_EQ(motionOf(theRun()), first);
}

TEST_F(PlayInput, TheTimelinePaintsRightAfterAnInputHasCutOffTheFuture) {
    open(kYard);
    simulate(200);
    player().seek(10);
    player().play();
    playFor(2);
    auto* track = find<editor::TimelineTrack>("timelineTrack");
    player().input(KeyDown{"Right"});
    ASSERT_EQ(theRun().recording().lastStep(), 12);
    EXPECT_NO_THROW(track->grab());
    EXPECT_TRUE(becomes([&] { return track->maximum() == 12; }));
}

TEST_F(PlayInput, AnEditThatTheRunCannotTakeIsAnnounced) {
    open(kYard);
    simulate(1);
    SceneEdit edit(scene());
    edit[bodyNamed(scene(), "hero")].linearDamping = -1;
    document().apply("Spoil", edit.finish());
    EXPECT_TRUE(notices().join(' ').contains("last sound values"));
    keys("Ctrl+Z");
    EXPECT_FALSE(notices().join(' ').contains("last sound values"));
}

TEST_F(PlayInput, ALongReplayShowsItsProgressAndCanBeCancelled) {
    open(kYard);
    simulate(5000);
    player().seek(4990);
    clockCost = Seconds(0.02);
    keys("F5");
    ASSERT_TRUE(becomes([this] { return isShown("replayProgress"); }));
    clickOn(find("cancelReplay"));
    EXPECT_FALSE(isShown("replayProgress"));
    EXPECT_FALSE(player().playback()->isBusy());
    EXPECT_EQ(theRun().cursor(), 4990);
}

TEST_F(PlayInput, SpaceDropsABombOfTheToolbarsCategoryAtThePointer) {
    open(
        "collision: {categories: [{name: Wall}, {name: Ghost}], pairs: [[Wall, Wall]]}\n"
        "bodies: [{name: ground, fixtures: [{box: {size: [400, 1]}, category: Wall}]}]");
    simulate(0);
    moveTo({2, 0});
    for (const auto& [category, stopped] : {std::pair("Wall", true), std::pair("Ghost", false)}) {
        bench().newShape.category = category;
        keys("Space");
        simulate(40);
        EXPECT_EQ(theRun().poseOf(kBomb).origin.y > 0, stopped) << category;
    }
}

TEST_F(PlayInput, AKeyThatTheSceneBindsGoesToTheSceneAndIsListed) {
    open(kYard);
    simulate(100);
    keyDown(Qt::Key_Space);
    simulate(10);
    EXPECT_EQ(theRun().bomb(), nullptr);
    EXPECT_GT(placeOf("hero").y, 3);
    EXPECT_THAT(hud().keys, ::testing::ElementsAre(::testing::FieldsAre("Right", "axle: motor -90°/s", false),
                                                   ::testing::FieldsAre("Space", "hero: velocity y 5 m/s", true)));
    find("outline")->findChild<QLineEdit*>()->setFocus();
    EXPECT_FALSE(hud().keys[1].held);
    keyUp(Qt::Key_Space);
}

TEST_F(PlayInput, TheLegendOfKeysShrinksOnceOneIsUsedAndCanBeSwitchedOff) {
    open(
        "bodies: [{name: ball, type: dynamic, fixtures: [circle: {radius: 1}]}]\n"
        "controls: [{key: Up, body: ball, velocity_y: 1}]");
    keys("F5");
    EXPECT_TRUE(hud().explainsKeys);
    keys("Up");
    playFor(1);
    EXPECT_FALSE(hud().explainsKeys);
    EXPECT_EQ(hud().keys.size(), 1U);
    keys("F5");
    EXPECT_TRUE(hud().explainsKeys);
    run("overlayKeys");
    EXPECT_TRUE(hud().keys.empty());
}

TEST_F(PlayInput, AControlIsSetUpInTheInspector) {
    open("bodies: [{name: ball, type: dynamic, fixtures: [{circle: {radius: 1}}]}]");
    select({"ball"});
    choose("addControl", "Right → ball: velocity x 5 m/s");
    enter("control.key", "j");
    keys("F5");
    keyDown(Qt::Key_J);
    playFor(30);
    keyUp(Qt::Key_J);
    EXPECT_NEAR(placeOf("ball").x, 2.5, 0.01);
}

TEST_F(PlayInput, TheCameraFollowsABodyAndComesBackOnStop) {
    open(
        "follow: ball\nbodies: [{name: ball, type: dynamic, linear_velocity: [40, 0], fixtures: [{circle: {radius: "
        "1}}]}]");
    const Vec2 start = viewport().camera().center;
    keys("F5");
    playFor(60);
    EXPECT_TRUE(viewport().camera().visible().contains(Bounds::around(placeOf("ball"), 1)));
    player().seek(0);
    EXPECT_TRUE(viewport().camera().visible().contains(Bounds::around({}, 1)));
    run("stop");
    EXPECT_EQ(viewport().camera().center, start);
}

TEST_F(PlayInput, TheTestbedsKeysZoomAndHideThePanels) {
    open(kYard);
    simulate(1);
    keys("X");
    EXPECT_DOUBLE_EQ(viewport().camera().scale, 33);
    keys("Z");
    EXPECT_DOUBLE_EQ(viewport().camera().scale, 30);
    keys("Home");
    EXPECT_TRUE(viewport().camera().visible().contains(Bounds::around({99, 0})));
    keys("Tab");
    EXPECT_FALSE(isShown("inspector"));
    keys("Tab");
    EXPECT_TRUE(isShown("inspector"));
    keys("Tab");
    restart();
    EXPECT_TRUE(isShown("inspector"));
}

TEST_F(PlayInput, GoingToOnePanelBringsAllTheHiddenOnesBack) {
    keys("F11");
    ASSERT_FALSE(isShown("matrixGrid"));
    keys("Ctrl+3");
    EXPECT_TRUE(isShown("inspector"));
    EXPECT_TRUE(isShown("matrixGrid"));
}

TEST_F(PlayInput, AKeyThatIsLetGoAndPressedBetweenTwoStepsCountsAsHeld) {
    open(
        "bodies: [{name: ball, type: dynamic, fixtures: [circle: {radius: 1}]}]\n"
        "controls: [{key: Up, when: pressed, body: ball, velocity_y: 5}]");
    keys("F5");
    keyDown(Qt::Key_Up);
    playFor(5);
    keyUp(Qt::Key_Up);
    QTest::qWait(20);
    keyDown(Qt::Key_Up);
    playFor(5);
    keyUp(Qt::Key_Up);
    playFor(1);
    keyDown(Qt::Key_Up);
    playFor(4);
    keyUp(Qt::Key_Up);
    keys("F5");
    simulate(5);
    std::vector<std::pair<int, int>> holds;
    for (const KeyHold& hold : keyHoldsOf(theRun().inputs(), 20)) holds.emplace_back(hold.from, hold.to.value());
    EXPECT_THAT(holds, ::testing::ElementsAre(std::pair(0, 10), std::pair(11, 15)));
}

TEST_F(PlayInput, TheCameraStaysWithinTheBackdropsUntilItsBodyLeavesThem) {
    open(R"(
follow: ball
world: {gravity: [0, 0]}
images: [{file: sky.png, center: [28, 1], size: [60, 6]}]
bodies: [{name: ball, type: dynamic, linear_velocity: [30, 0], fixtures: [circle: {radius: 1}]}]
)");
    simulate(1);
    EXPECT_NEAR(viewport().camera().visible().lower.x, -2, 1e-6);
    EXPECT_NEAR(viewport().camera().center.y, 1, 1e-6) << "the view is higher than the art";
    simulate(113);
    EXPECT_NEAR(viewport().camera().visible().upper.x, 58, 1e-6);
    for (int round = 0; round < 20; ++round) {
        simulate(3);
        EXPECT_TRUE(viewport().camera().visible().contains(Bounds::around(placeOf("ball"))));
    }
    EXPECT_GT(viewport().camera().center.x, placeOf("ball").x);
}

TEST_F(PlayInput, ControlsAndRulesAreAddedByCommands) {
    open(R"(
bodies:
  - {name: ball, type: dynamic, fixtures: [circle: {radius: 1}]}
  - {name: coin, position: [4, 0], fixtures: [{circle: {radius: 1}, sensor: true}]}
controls: [{key: Up, body: ball, velocity_y: 5}]
)");
    EXPECT_FALSE(window->findChild<QAction*>("addRule")->isEnabled());
    for (const auto& [name, command] : {std::pair("ball", "addControl"), std::pair("coin", "addRule")}) {
        select({name});
        run(command);
        ASSERT_NE(QApplication::activePopupWidget(), nullptr);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
    }
    EXPECT_EQ(scene().settings.controls.size(), 2U);
    EXPECT_EQ(scene().settings.rules.size(), 1U);
}

TEST_F(PlayInput, TheArtAloneLeavesOutADisabledBody) {
    QImage picture(8, 8, QImage::Format_RGB32);
    picture.fill(Qt::red);
    picture.save(QString::fromStdString(folder / "gate.png"));
    open("bodies: [{enabled: false, images: [{file: gate.png, size: [4, 4]}]}]");
    simulate(1);
    EXPECT_NE(colorAt({1.3, 1.3}), colorAt({3.3, 1.3}));
    run("showArt");
    EXPECT_EQ(colorAt({1.3, 1.3}), colorAt({3.3, 1.3}));
}

}  // namespace
}  // namespace b2scene::test
