#include "tests/editor/editor_test.h"

namespace b2scene::test {
namespace {

class Commanding : public EditorTest {
protected:
    void SetUp() override {
        EditorTest::SetUp();
        open(R"(
collision: {categories: [{name: Default}, {name: Cart}], pairs: [[Cart, Default]]}
bodies:
  - {name: tile, position: [-4, 0], fixtures: [{box: {size: [1, 1]}, category: Default}]}
  - {name: cart, type: dynamic, position: [0, 3], fixtures: [{box: {size: [2, 1]}, category: Cart}]}
  - {name: wheel, type: dynamic, position: [1, 2], fixtures: [{circle: {radius: 0.5}, category: Cart}]}
joints: [{name: axle, type: revolute, body_a: cart, body_b: wheel, local_anchor_a: [1, -1]}]
)");
    }

    /// A green disc of 200 pixels across, on nothing.
    std::filesystem::path writeDisc(const std::string& name) const {
        QImage image(200, 200, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setBrush(Qt::green);
        painter.drawEllipse(image.rect().adjusted(0, 0, -1, -1));
        painter.end();
        image.save(QString::fromStdString(folder.write(name, "").string()));
        return folder / name;
    }
};

TEST_F(Commanding, CopiedYamlPastesIntoAnotherSceneWithItsJointAndCategory) {
    select({"cart", "wheel"});
    keys("Ctrl+C");
    EXPECT_TRUE(QApplication::clipboard()->text().contains("name: axle"));
    keys("Ctrl+N");
    keys("Ctrl+V");
    keys("Ctrl+V");
    EXPECT_EQ(scene().bodies().size(), 4U);
    EXPECT_EQ(scene().joints().size(), 2U);
    EXPECT_TRUE(document().compiled().matrix().findCategory("Cart"));
    EXPECT_TRUE(document().compiled().errors().empty());
}

TEST_F(Commanding, TextFromATextEditorPastesAndOtherTextIsRefused) {
    QApplication::clipboard()->setText("  - name: typed\n    fixtures:\n      - circle: {radius: 2}\n");
    moveTo({6, 6});
    keys("Ctrl+V");
    EXPECT_EQ(body("typed").position, (Vec2{6, 6}));
    QApplication::clipboard()->setText("Dear diary");
    keys("Ctrl+V");
    EXPECT_EQ(undoSteps(), 1);
    EXPECT_FALSE(notice().isEmpty());
}

TEST_F(Commanding, APasteThatWouldPassALimitIsRefused) {
    const std::string controls = join(Names(6'000, "*push"), ", ");
    const std::string text = "bodies: [{name: a}]\ncontrols: [&push {key: A, body: a, torque: 1}, " + controls + "]";
    open(text, "crowded.yaml");
    QApplication::clipboard()->setText(QString::fromStdString(text));
    keys("Ctrl+V");
    EXPECT_EQ(undoSteps(), 0);
    EXPECT_TRUE(notice().contains("at most 10000 controls"));
}

TEST_F(Commanding, ATileStaysOnTheGridWhenItIsDraggedOrPasted) {
    open("bodies: [{name: tile, position: [0.5, 0.5], fixtures: [box: {size: [1, 1]}]}]", "tiles.yaml");
    viewport().snapping.grid = 1;
    drag({0.5, 0.5}, {3.2, 2.3});
    EXPECT_EQ(body("tile").position, (Vec2{3.5, 2.5}));
    keys("Ctrl+C");
    moveTo({-3.2, 4.3});
    keys("Ctrl+V");
    EXPECT_EQ(body("tile2").position, (Vec2{-3.5, 4.5}));
    for (int turn = 0; turn < 4; ++turn) keys("Z");
    EXPECT_EQ(body("tile2").angle, 0);
}

TEST_F(Commanding, ALimbTurnsAboutItsHinge) {
    open(R"(
bodies: [name: torso, {name: arm, type: dynamic, position: [2, 0], fixtures: [box: {size: [2, 0.5]}]}]
joints: [{name: shoulder, type: revolute, body_a: torso, body_b: arm, local_anchor_a: [1, 0], local_anchor_b: [-1, 0]}]
)",
         "limb.yaml");
    select({"arm"});
    run("turnRight");
    EXPECT_EQ(body("arm").position, (Vec2{1, -1}));
    EXPECT_EQ(anchorsOf(joint("shoulder"))->a, (Vec2{1, 0}));
}

TEST_F(Commanding, ABackdropTakesADoubleClick) {
    drop(writeDisc("disc.png"), {5, 6});
    keys("Esc");
    click({5, 6});
    EXPECT_TRUE(document().selection().empty());
    doubleClick({5, 6});
    EXPECT_EQ(document().selection(), Selection{ImageRef{}});
}

TEST_F(Commanding, TheKeysDuplicateJoinSplitCutAndPasteInPlace) {
    select({"cart", "wheel"});
    keys("Ctrl+D");
    EXPECT_EQ(joint("axle2").bodyB, "wheel2");
    onMessage(QMessageBox::Yes);
    keys("Ctrl+J");
    EXPECT_EQ(body("cart2").fixtures.size(), 2U);
    keys("Ctrl+Shift+J");
    EXPECT_EQ(scene().bodies().size(), 5U);

    select({"tile"});
    keys("Ctrl+X");
    EXPECT_FALSE(scene().bodies().find("tile"));
    keys("Ctrl+Shift+V");
    EXPECT_EQ(body("tile").position, (Vec2{-4, 0}));
}

TEST_F(Commanding, ACircleBecomesAPolygonThatCanBeSimplified) {
    select({"wheel"});
    run("toPolygon");
    const auto points = [this] { return std::get<Polygon>(body("wheel").fixtures.at(0).shape).points.size(); };
    const std::size_t before = points();
    onDialog([](QWidget& /*dialog*/) { keys("Return"); });
    run("simplify");
    EXPECT_LT(points(), before);
}

TEST_F(Commanding, TheGridCanBeSetAndTheSelectionFramed) {
    onDialog([](QWidget& /*dialog*/) {
        type("2");
        keys("Return");
    });
    run("snapSteps");
    EXPECT_EQ(viewport().snapping.grid, 2);
    select({"tile"});
    run("frameSelection");
    EXPECT_EQ(viewport().camera().center, (Vec2{-4, 0}));
}

TEST_F(Commanding, TheViewCanShowConvexPieces) {
    open("bodies: [fixtures: [polygon: {points: [[0, 0], [4, 0], [4, 4], [2, 1], [0, 4]]}]]", "concave.yaml");
    const QImage whole = viewport().grabFramebuffer();
    run("pieces");
    EXPECT_NE(viewport().grabFramebuffer(), whole);
}

TEST_F(Commanding, ARepeatedTileMergesIntoOneLoop) {
    select({"tile"});
    onDialog([this](QWidget& /*dialog*/) {
        type("6");
        keys("Tab");
        EXPECT_EQ(scene().bodies().size(), 8U) << "the copies are previewed";
        keys("Return");
    });
    run("repeat");
    EXPECT_EQ(undoSteps(), 1);
    run("mergeIntoLoops");
    ASSERT_EQ(scene().bodies().size(), 3U);
    EXPECT_EQ(std::get<Chain>(body("tile").fixtures.at(0).shape).points.size(), 4U);
}

TEST_F(Commanding, ACancelledDialogLeavesNoTrace) {
    const std::string before = yaml();
    select({"tile"});
    onDialog([](QWidget& /*dialog*/) { keys("Esc"); });
    run("repeat");
    EXPECT_EQ(yaml(), before);
}

TEST_F(Commanding, ADialogDoesNotCloseOnANumberThatItRefuses) {
    select({"tile"});
    onDialog([](QWidget& dialog) {
        for (const char* text : {"1o", "5000"}) {
            type(text);
            keys("Return");
            EXPECT_TRUE(dialog.isVisible());
            EXPECT_FALSE(dialog.findChild<QLabel*>("notice")->text().isEmpty());
        }
        keys("Esc");
    });
    run("repeat");
}

TEST_F(Commanding, AnImageWithoutASizeKeepsItsSizeInASceneOfAnotherScaleAndWhenOneSideIsTyped) {
    writeDisc("disc.png");
    onFileDialog(folder.write("art.yaml", "b2scene: 1\npixels_per_meter: 50\nimages: [{file: disc.png}]"));
    run("insertScene");
    EXPECT_EQ(scene().settings.images.at(0).size, (Vec2{4, 4}));
    enter("image.size", "");
    enter("image.size", "8");
    EXPECT_EQ(scene().settings.images.at(0).size, (Vec2{8, 2}));
}

TEST_F(Commanding, AnImageThatComesBackIsShownAndItsWarningGoes) {
    open("images: [{file: late.png, size: [4, 4]}]", "other.yaml");
    EXPECT_NE(colorAt({0.3, 0.9}), QColor(Qt::green));
    writeDisc("late.png");
    Q_EMIT qGuiApp->applicationStateChanged(Qt::ApplicationActive);
    EXPECT_EQ(colorAt({0.3, 0.9}), QColor(Qt::green));
    EXPECT_TRUE(document().warnings().ledger().empty());
}

TEST_F(Commanding, AnotherSceneIsInserted) {
    onFileDialog(folder / "scene.yaml");
    run("insertScene");
    EXPECT_EQ(joint("axle2").bodyB, "wheel2");
}

TEST_F(Commanding, ADroppedImageIsSizedByItsPixelsDrawnAndSavedWithARelativePath) {
    drop(writeDisc("art/disc.png"), {5, 6});
    drop(folder / "art/disc.png", {0, 3});
    EXPECT_EQ(document().index().boundsOf(scene(), ImageRef{}).size(), (Vec2{2, 2}));
    EXPECT_EQ(body("cart").images.at(0).file, "art/disc.png");
    EXPECT_EQ(colorAt({5.3, 6.3}), QColor(Qt::green));

    folder.write("levels/keep", "");
    onFileDialog(folder / "levels/moved.yaml");
    run("saveAs");
    EXPECT_THAT(folder.read("levels/moved.yaml"), testing::HasSubstr("file: ../art/disc.png"));
    keys("Ctrl+Z");
    keys("Ctrl+Shift+Z");
    keys("Ctrl+S");
    EXPECT_THAT(folder.read("levels/moved.yaml"), testing::Not(testing::HasSubstr("file: art/")));
}

TEST_F(Commanding, AFileThatIsNoImageIsRefused) {
    drop(folder.write("notes.png", "words"), {5, 6});
    EXPECT_TRUE(notice().contains("notes.png"));
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(Commanding, ATracedDiscWeighsAsADiscAndTheSliderSetsItsPoints) {
    drop(writeDisc("disc.png"), {5, 6});
    onDialog([](QWidget& dialog) {
        const QString coarse = dialog.findChild<QLabel*>("counts")->text();
        dialog.findChild<QSlider*>("tolerance")->setValue(20);
        EXPECT_NE(dialog.findChild<QLabel*>("counts")->text(), coarse);
        keys("Return");
    });
    run("traceImage");
    const Body& traced = scene()[scene().bodies().ids().back()];
    EXPECT_EQ(traced.images.size(), 1U);
    EXPECT_NEAR(Played(scene()).body(traced.name).GetMass(), 3.14, 0.06);
}

}  // namespace
}  // namespace b2scene::test
