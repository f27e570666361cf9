#include "tests/editor/editor_test.h"

namespace b2scene::test {
namespace {

/// A crate, and a layer that makes the scene heavy and counts how often it is drawn.
class HeavyView : public EditorTest {
protected:
    void SetUp() override {
        EditorTest::SetUp();
        open("bodies: [{name: crate, position: [2, 3], angle: 20, fixtures: [box: {size: [2, 2]}]}]");
        viewport().addLayer([this](render::Canvas& canvas, const render::SceneView& /*view*/) {
            ++drawings;
            for (int speck = 0; speck < 20'000; ++speck) canvas.circle({-3, 5}, 0.03, {Color()});
        });
        moveTo(kNowhere);
        viewport().refresh();
        drawn = viewport().grabFramebuffer();
        drawings = 0;
    }

    static constexpr Vec2 kNowhere{-2, 1};
    QImage drawn;
    int drawings = 0;
};

TEST_F(HeavyView, AHoverIsDrawnOverTheStillAndAnEditReplacesIt) {
    moveTo({2, 3});
    EXPECT_NE(viewport().grabFramebuffer(), drawn);
    moveTo(kNowhere);
    EXPECT_EQ(viewport().grabFramebuffer(), drawn);
    EXPECT_EQ(drawings, 0);

    const QColor ofCrate = colorAt({2.1, 3.1});
    select({"crate"});
    run("delete");
    EXPECT_NE(colorAt({2.1, 3.1}), ofCrate);
}

TEST_F(HeavyView, APanMovesTheStillAndTheSceneIsDrawnOnceItRests) {
    const QColor ofCrate = colorAt({2.1, 3.1});
    const Vec2 center = viewport().camera().center;
    const QPoint from = viewport().camera().toScreen(kNowhere).toPoint();
    QTest::mousePress(&viewport(), Qt::MiddleButton, {}, from);
    QTest::mouseMove(&viewport(), from + QPoint(90, -30));
    QTest::mouseRelease(&viewport(), Qt::MiddleButton, {}, from + QPoint(90, -30));
    EXPECT_LT(distance(viewport().camera().center, center - Vec2{3, 1}), 1e-9);
    EXPECT_EQ(colorAt({2.1, 3.1}), ofCrate);
    EXPECT_EQ(drawings, 0);
    EXPECT_TRUE(becomes([this] { return drawings == 1; }));
    EXPECT_EQ(colorAt({2.1, 3.1}), ofCrate);
}

}  // namespace
}  // namespace b2scene::test
