#include "tests/support/maps.h"

#include "app/editor/widgets/qt_text.h"
#include "app/editor/widgets/sheet_view.h"
#include "model/geometry/shape_geometry.h"
#include "model/motion/motion.h"
#include "render/theme.h"
#include "tests/editor/editor_test.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

class WorkingOnArt : public EditorTest {
protected:
    /// Each tile has one colour, but for a white pixel at its top left.
    static QColor colorOfTile(int tile) { return QColor::fromHsv(tile * 45, 255, 255).rgb(); }

    void SetUp() override {
        EditorTest::SetUp();
        QImage sheet(64, 32, QImage::Format_ARGB32);
        for (int tile = 0; tile < 8; ++tile) {
            QPainter(&sheet).fillRect(tile % 4 * 16, tile / 4 * 16, 16, 16, colorOfTile(tile));
            sheet.setPixelColor(tile % 4 * 16, tile / 4 * 16, Qt::white);
        }
        sheet.save(editor::pathToQt(folder / "tiles.png"));
    }

    std::filesystem::path paint(const Names& rows, int postX = 0) const {
        return folder.write("level.tmx",
                            mapXml(6, 3,
                                   tileLayerXml("Ground", rows) +
                                       objectLayerXml("Things", concat("<object id='1' name='post' gid='5' x='", postX,
                                                                       "' y='16'/>"))));
    }

    void openMap(const std::filesystem::path& file) {
        onDialog([](QWidget& dialog) {
            EXPECT_TRUE(dialog.findChild<QCheckBox*>("solid.Ground")->isChecked());
            EXPECT_TRUE(becomes([&] { return !dialog.findChild<QLabel*>("mapPreview")->pixmap().isNull(); }));
            dialog.findChild<QCheckBox*>("solid.Things")->click();
            dialog.findChild<QComboBox*>("category.Things")->setEditText("Prop");
            dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        });
        drop(file);
        QTest::qWait(50);
        lookAt({3, 1.5}, 64);
    }
};

TEST_F(WorkingOnArt, AMapIsDrawnTileForTileAndItsGroundIsPickedByItsInside) {
    openMap(paint({"......", "./\\...", "####o."}));
    EXPECT_EQ(body("Ground").fixtures.at(0).category, CategorySet(Names{"Terrain"}));
    EXPECT_EQ(body("post").fixtures.at(0).category, CategorySet(Names{"Prop"}));
    EXPECT_EQ(undoSteps(), 0);
    keys("Alt+2");
    EXPECT_EQ(colorAt({0.5, 2.5}), colorOfTile(4));
    EXPECT_EQ(colorAt({3.5, 0.5}), colorOfTile(0));
    EXPECT_EQ(colorAt({3.99, 0.01}), colorOfTile(0)) << "No tile takes on its neighbour's colour.";
    EXPECT_EQ(colorAt({1.03, 1.97}), QColor(Qt::white));
    EXPECT_EQ(colorAt({2.97, 1.97}), QColor(Qt::white)) << "It is flipped.";
    lookAt({3, 1.5}, 3);
    EXPECT_GT(colorAt({1.5, 0.2}).red(), 150) << "From afar it has its colours.";

    lookAt({3, 1.5}, 64);
    keys("Alt+3");
    viewport().showsGrid = false;
    viewport().refresh();
    EXPECT_EQ(colorAt({4.5, 0.5}), render::toQColor(render::theme::kCanvas));
    EXPECT_NE(colorAt({2.5, 0.5}), render::toQColor(render::theme::kCanvas));
    click({2.5, 0.5});
    EXPECT_EQ(document().selection(), Selection{bodyNamed(scene(), "Ground")});
}

TEST_F(WorkingOnArt, SavingTheMapIsOneStepThatKeepsWhatWasAddedAndTellsOfConflicts) {
    openMap(paint({"......", "......", "###..."}));
    keys("C");
    drag({4.5, 2.5}, {5, 2.5});
    select({"post"});
    enter("body.position", "2");
    const int steps = undoSteps();
    const std::string before = yaml();

    paint({"......", "......", "######"}, 64);
    ASSERT_TRUE(becomes([&] { return undoSteps() > steps; }));
    EXPECT_EQ(boundsOf(body("Ground").fixtures.at(0).shape, {}).size().x, 6);
    EXPECT_EQ(scene().bodies().size(), 3U);
    EXPECT_EQ(body("post").position.x, 2);
    EXPECT_THAT(find("mapBanner")->findChild<QLabel*>("message")->text().toStdString(), HasSubstr("'position'"));
    run("showArt");
    EXPECT_EQ(colorAt({5.5, 0.5}), colorOfTile(0));

    document().select({});
    clickOn(find("selectContested"));
    run("revertToMap");
    EXPECT_EQ(body("post").position.x, 4.5);
    run("undo");
    run("undo");
    EXPECT_EQ(yaml(), before);
}

TEST_F(WorkingOnArt, WithAnUpdateUndoneTheSceneSaysThatItIsBehindItsMap) {
    openMap(paint({"......", "......", "###..."}));
    paint({"......", "......", "######"});
    ASSERT_TRUE(becomes([&] { return undoSteps() == 1; }));
    EXPECT_FALSE(isShown("mapBanner"));
    run("undo");
    ASSERT_TRUE(becomes([&] { return isShown("mapBanner"); }));
    run("redo");
    ASSERT_TRUE(becomes([&] { return !isShown("mapBanner"); }));
    run("undo");
    ASSERT_TRUE(becomes([&] { return isShown("mapBanner"); }));
    clickOn(find("catchUpWithMap"));
    EXPECT_FALSE(isShown("mapBanner"));
    EXPECT_EQ(boundsOf(body("Ground").fixtures.at(0).shape, {}).size().x, 6);
}

TEST_F(WorkingOnArt, ParallaxThatIsAddedInTiledIsTold) {
    const auto file = paint({"......", "......", "###..."});
    openMap(file);
    std::string map = folder.read("level.tmx");
    folder.write("level.tmx", map.insert(map.find("<layer") + 6, " parallaxx='0.5'"));
    ASSERT_TRUE(becomes([&] { return isShown("mapBanner"); }));
    EXPECT_THAT(find("mapBanner")->findChild<QLabel*>("message")->text().toStdString(), HasSubstr("parallax"));
}

TEST_F(WorkingOnArt, ALossThatWasToldIsNoNewsWhenAnotherLayerIsRidOfIt) {
    const auto scrollApart = [this](const Names& layers) {
        std::string map = folder.read("level.tmx");
        for (const std::string& tag : layers) map.insert(map.find(tag) + tag.size(), " parallaxx='0.5'");
        return folder.write("level.tmx", map);
    };
    paint({"......", "......", "###..."});
    openMap(scrollApart({"<layer", "<objectgroup"}));
    paint({"......", "......", "####.."});
    scrollApart({"<layer"});
    ASSERT_TRUE(becomes([&] { return undoSteps() == 1; }));
    EXPECT_FALSE(isShown("mapBanner"));
}

TEST_F(WorkingOnArt, ASourceBeyondItsSheetAndATileBeyondItsTilesetAreProblems) {
    paint({"......", "......", "###..."});
    open("images: [{file: tiles.png, source: [56, 0, 16, 16]}, {file: level.tmx, map_layer: Ground}]");
    EXPECT_EQ(document().warnings().ledger().all().size(), 1U);
    QImage(editor::pathToQt(folder / "tiles.png")).copy(0, 0, 64, 16).save(editor::pathToQt(folder / "tiles.png"));
    document().reloadPictures();
    ASSERT_EQ(document().warnings().ledger().all().size(), 2U);
    EXPECT_THAT(document().warnings().ledger().all()[1].message, HasSubstr("object 1 in the layer 'Things'"));
}

TEST_F(WorkingOnArt, AMapThatBreaksLeavesTheSceneAndIsTakenUpOnceItIsMended) {
    openMap(paint({"......", "......", "###..."}));
    folder.write("level.tmx", "<map");
    ASSERT_TRUE(becomes([&] { return isShown("mapBanner"); }));
    EXPECT_EQ(undoSteps(), 0);
    paint({"......", "......", "####.."});
    ASSERT_TRUE(becomes([&] { return undoSteps() == 1; }));
    EXPECT_FALSE(isShown("mapBanner"));
}

TEST_F(WorkingOnArt, ALevelOfAProjectFollowsAMapWithTheSharedCategories) {
    folder.write("matrix.yaml", "b2scene: 1\ncollision: {categories: [{name: Hero}, {name: Wall}]}");
    open("collision: matrix.yaml\nbodies: [{name: hero}]");
    onFileDialog(paint({"......", "......", "###..."}));
    onDialog([](QWidget& dialog) { dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click(); });
    run("linkMap");
    EXPECT_EQ(body("Ground").fixtures.at(0).category, CategorySet(Names{"Wall"}));
    EXPECT_EQ(scene().bodies().size(), 2U);
    EXPECT_EQ(undoSteps(), 1);
    run("unlinkMap");
    EXPECT_THAT(yaml(), testing::Not(HasSubstr("converted")));
}

TEST_F(WorkingOnArt, ASpriteIsPickedOnAGridStaysSharpAndIsTracedAlone) {
    open("pixels_per_meter: 16");
    lookAt({}, 128);
    drop(folder / "tiles.png");
    EXPECT_FALSE(scene().settings.images.at(0).smooth);
    onDialog([](QWidget& dialog) {
        auto* sheet = dialog.findChild<editor::SheetView*>();
        clickOn(sheet, sheet->placeOf({40, 20}).toPoint());
        keys("Left");
        keys("Return");
    });
    clickOn(find("pickFromSheet"));
    EXPECT_EQ(scene().settings.images.at(0).source, (PixelRect{16, 16, 16, 16}));
    enter("image.source", "8", 3);
    onDialog([](QWidget& /*dialog*/) { keys("Return"); });
    run("traceImage");
    EXPECT_EQ(boundsOf(body("sprite1").fixtures.at(0).shape, {}).size(), (Vec2{1, 0.5}));

    document().select({});
    run("showArt");
    EXPECT_EQ(colorAt({-0.45, 0.2}), QColor(Qt::white));
    EXPECT_EQ(colorAt({-0.425, 0.2}), colorOfTile(5));
}

TEST_F(WorkingOnArt, APictureRepeatsFromTheTopLeftOfAPlatformAsThatIsStretched) {
    open(R"(pixels_per_meter: 16
bodies: [{name: shelf, images: [{file: tiles.png, source: [16, 0, 16, 16], size: [2.5, 1], repeat: true, smooth: false}]}])");
    lookAt({}, 64);
    run("showArt");
    for (const double x : {-1.22, -0.22, 0.78}) EXPECT_EQ(colorAt({x, 0.47}), QColor(Qt::white)) << x;
    EXPECT_EQ(colorAt({1.2, 0}), colorOfTile(1));
    EXPECT_EQ(colorAt({1.3, 0}), render::toQColor(render::theme::kCanvas));
    Image image = body("shelf").images.at(0);
    edit::applyMap(image, Affine::stretch({2, 1}));
    EXPECT_EQ(std::tuple(image.size, image.scale), std::tuple(Vec2{5, 1}, 1.0));
    edit::applyMap(image, Affine::stretch({2, 2}));
    EXPECT_EQ(image.scale, 2);
}

TEST_F(WorkingOnArt, TheGridTheRulersAndAnOutlineReadOverAnyColour) {
    for (const QColor& sky :
         {QColor(0x7F, 0xE8, 0xFF), QColor(Qt::white), QColor(0x80, 0x80, 0x80), QColor(Qt::black)}) {
        QImage backdrop(8, 8, QImage::Format_RGB32);
        backdrop.fill(sky);
        const std::string name = concat(sky.rgb());
        backdrop.save(editor::pathToQt(folder / (name + ".png")));
        open(concat("collision: {categories: [{name: A, color: '#7fe8ff'}]}\nimages: [{file: ", name,
                    ".png, size: [99, 99]}]\n",
                    "bodies: [{position: [0.6, 0.6], fixtures: [{box: {size: [0.5, 0.5]}, category: A}]}]"),
             name + ".yaml");
        lookAt({0.5, 0.5}, 64);
        const QImage shown = viewport().grabFramebuffer();
        const auto contrastIn = [&](QRect area) {
            std::set<int> levels;
            for (int y = area.top(); y <= area.bottom(); ++y) {
                for (int x = area.left(); x <= area.right(); ++x) levels.insert(qGray(shown.pixel(x, y)));
            }
            return *levels.rbegin() - *levels.begin();
        };
        const auto around = [this](Vec2 at) {
            return QRect(viewport().camera().toScreen(at).toPoint() - QPoint(3, 3), QSize(7, 7));
        };
        EXPECT_GT(contrastIn(around({2, 1.1})), 40) << "The grid, on " << name;
        EXPECT_GT(contrastIn(around({0.85, 0.6})), 110) << "The outline, on " << name;
        EXPECT_GT(contrastIn({around({2, 0}).right() + 2, shown.height() - 17, 6, 12}), 90) << "A number, on " << name;
    }
}

TEST_F(WorkingOnArt, MergingTilesLeavesOneBodyWithAllTheirPictures) {
    std::string bodies = "bodies:\n";
    for (int x = 0; x < 5; ++x)
        bodies += concat("- {position: [", x, ", 0], properties: {tiled_id: ", x,
                         "}, fixtures: [box: {size: [1, 1]}], images: [{file: tiles.png, size: [1, 1]}]}\n");
    open(bodies);
    keys("Ctrl+A");
    onMessage(QMessageBox::Yes);  // the others lose their ids
    keys("Ctrl+M");
    ASSERT_EQ(scene().bodies().size(), 1U);
    ASSERT_EQ(body("body1").images.size(), 5U);
    EXPECT_EQ(body("body1").images.back().center, (Vec2{4, 0}));
}

TEST_F(WorkingOnArt, AddSpriteAsksForASheetOnceAndPlacesUnderTheMouseOrOnTheSelectedBody) {
    open("pixels_per_meter: 16\nbodies: [{name: crate, position: [-3, 1], fixtures: [box: {size: [1, 1]}]}]");
    const auto addSprite = [this](QPoint pixel) {
        onDialog([pixel](QWidget& dialog) {
            auto* sheet = dialog.findChild<editor::SheetView*>();
            clickOn(sheet, sheet->placeOf(pixel).toPoint());
            keys("Return");
        });
        run("addSprite");
    };
    QTest::qWait(100);  // for the last event of the real pointer
    moveTo({4.07, 3.07});
    onFileDialog(folder / "tiles.png");
    addSprite({40, 20});
    const Image backdrop = scene().settings.images.at(0);
    EXPECT_EQ(backdrop.source, (PixelRect{32, 16, 16, 16}));
    EXPECT_EQ(backdrop.center, (Vec2{4, 3}));
    EXPECT_EQ(undoSteps(), 1);

    document().lastSprite.reset();  // as in a scene that was just opened
    select({"crate"});
    addSprite({20, 4});
    EXPECT_THAT(body("crate").images,
                testing::ElementsAre(Image{.file = "tiles.png", .source = PixelRect{16, 0, 16, 16}, .smooth = false}));

    std::filesystem::copy(folder / "tiles.png", folder / "other.png");
    onDialog([](QWidget& dialog) { dialog.findChild<QPushButton*>("otherSheet")->click(); });
    onFileDialog(folder / "other.png");
    addSprite({4, 4});
    EXPECT_EQ(body("crate").images.back().file, "other.png");
}

TEST_F(WorkingOnArt, TheDialogShowsThatALayersPropertyMakesSensors) {
    const std::string water =
        "<properties><property name='sensor' type='bool' value='true'/></properties>"
        "<object id='1' name='pond' width='16' height='16'/>";
    onDialog([](QWidget& dialog) {
        const auto* sensors = dialog.findChild<QCheckBox*>("sensor.Water");
        EXPECT_TRUE(sensors->isChecked());
        EXPECT_FALSE(sensors->isEnabled());
        dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
    });
    drop(folder.write("level.tmx", mapXml(6, 3, objectLayerXml("Water", water))));
    QTest::qWait(50);
    EXPECT_TRUE(body("pond").fixtures.at(0).sensor);
}

}  // namespace
}  // namespace b2scene::test
