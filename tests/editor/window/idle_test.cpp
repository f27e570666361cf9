#include "app/editor/play/path_previewer.h"
#include "app/editor/play/player.h"
#include "tests/editor/editor_test.h"
#include "tests/editor/paint_counter.h"

namespace b2scene::test {
namespace {

using namespace std::chrono_literals;

class Idling : public EditorTest {
protected:
    void SetUp() override {
        EditorTest::SetUp();
        open("bodies: [{name: ball, type: dynamic, position: [0, 3], fixtures: [circle: {radius: 1}]}]");
        click({0, 3});
    }

    /// What the last action set off may take a few rounds to die down. Anything that repeats never does.
    static bool comesToRest() {
        PaintCounter counter;
        for (int round = 0; round < 8; ++round) {
            if (counter.paintsIn(600ms) == 0) return true;
        }
        return false;
    }
};

TEST_F(Idling, NothingIsRepaintedOnceASelectionHasItsPath) {
    const auto* previewer = bench().findChild<editor::PathPreviewer*>();
    ASSERT_TRUE(becomes([previewer] { return previewer->preview() && previewer->preview()->isFinished(); }));
    EXPECT_TRUE(comesToRest());
}

TEST_F(Idling, NothingIsRepaintedWhileAFieldHasTheFocus) {
    clickOn(field("body.angle"));
    ASSERT_TRUE(field("body.angle")->hasFocus());
    EXPECT_TRUE(comesToRest());
}

TEST_F(Idling, AMouseMoveRepaintsTheSceneOnlyIfItChangesTheHover) {
    click({5, 5});
    ASSERT_TRUE(comesToRest());
    PaintCounter counter(&viewport());
    moveTo({6, 5});
    QTest::qWait(50);
    EXPECT_EQ(counter.paints(), 0);
    moveTo({0, 3});
    EXPECT_TRUE(becomes([&counter] { return counter.paints() > 0; }));
}

TEST_F(Idling, DuringADragPropertiesFollowsOnTheBeatAndAtOnceWhenItEnds) {
    const auto shownX = [this] { return field("body.position")->text(); };
    int beats = 0;
    int refreshes = 0;
    const QObject listener;
    QObject::connect(&bench().workspace(), &editor::Workspace::beat, &listener, [&beats] { ++beats; });
    press({0, 3});
    QObject::connect(&bench().workspace(), &editor::Workspace::updatedForPanels, &listener,
                     [&refreshes] { ++refreshes; });
    for (const double x : {1, 2, 3, 4}) moveTo({x, 3});
    EXPECT_LE(refreshes, beats);
    EXPECT_TRUE(becomes([&] { return shownX() == "4"; }));
    moveTo({5, 3});
    release({5, 3});
    EXPECT_EQ(shownX(), "5");
}

TEST_F(Idling, NothingIsRepaintedWhilePausedThoughMuchIsWhilePlaying) {
    run("play");
    EXPECT_GT(PaintCounter(&viewport()).paintsIn(600ms), 0);
    run("play");
    ASSERT_FALSE(window->player().isPlaying());
    EXPECT_TRUE(comesToRest());
    run("stepBack");
    EXPECT_TRUE(comesToRest());
}

}  // namespace
}  // namespace b2scene::test
