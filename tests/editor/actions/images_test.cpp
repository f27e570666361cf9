#include "app/editor/widgets/qt_text.h"
#include "model/exchange/import.h"
#include "model/exchange/rube/rube_export.h"
#include "tests/editor/editor_test.h"

namespace b2scene::test {
namespace {

class UsingImages : public EditorTest {
protected:
    /// Red in its top left corner, and otherwise blue.
    static std::string encoded(QSize size, const char* format) {
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::blue);
        QPainter(&image).fillRect(QRect({}, size / 2), Qt::red);
        QBuffer buffer;
        image.save(&buffer, format);
        return buffer.data().toStdString();
    }

    /// In either byte order, and after another entry.
    static std::string withOrientation(std::string jpeg, char orientation) {
        using namespace std::string_literals;
        const std::string tiff = orientation % 2 == 0
                                     ? "MM\0*\0\0\0\x08\0\2\x01\x00\0\3\0\0\0\1\0\7\0\0\x01\x12\0\3\0\0\0\1\0"s +
                                           orientation + "\0\0\0\0\0\0"s
                                     : "II*\0\x08\0\0\0\2\0\x00\x01\3\0\1\0\0\0\7\0\0\0\x12\x01\3\0\1\0\0\0"s +
                                           orientation + "\0\0\0\0\0\0\0"s;
        return jpeg.insert(2, "\xFF\xE1\0"s + static_cast<char>(tiff.size() + 8) + "Exif\0\0"s + tiff);
    }

    Vec2 shownSize(const ItemRef& item) const { return document().index().boundsOf(scene(), item).size(); }

    void trace() {
        onDialog([](QWidget& /*dialog*/) { keys("Return"); });
        run("traceImage");
    }
};

TEST_F(UsingImages, EachSelectedBodyGetsOneInOneStep) {
    open("bodies: [name: a, {name: b, position: [2, 0]}, {name: c, position: [4, 0]}, {name: d, position: [6, 1]}]");
    select({"a", "b", "c", "d"});
    onFileDialog(folder.write("tile.png", encoded({100, 100}, "PNG")));
    run("addImage");
    for (const char* name : {"a", "b", "c", "d"})
        EXPECT_THAT(body(name).images, testing::ElementsAre(Image{.file = "tile.png"}));
    EXPECT_TRUE(scene().settings.images.empty());
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(UsingImages, TheSizeFollowsTheFileAndTheScaleUntilItIsSet) {
    open("name: level");
    folder.write("tall.png", encoded({100, 400}, "PNG"));
    drop(folder.write("wide.png", encoded({200, 100}, "PNG")));
    for (const char* key : {"Right", "X", "Z", "Shift+Z"}) keys(key);
    EXPECT_EQ(shownSize(ImageRef{}), (Vec2{2, 1}));
    enter("image.file", "tall.png");
    keys("Esc");
    enter("scene.pixels_per_meter", "50");
    EXPECT_EQ(shownSize(ImageRef{}), (Vec2{2, 8}));
    document().select({ImageRef{}});
    enter("image.size", "3");
    enter("image.file", "wide.png");
    EXPECT_EQ(shownSize(ImageRef{}), (Vec2{3, 8}));
}

TEST_F(UsingImages, AJpegIsDrawnSizedTracedAndExportedAsItsOrientationSays) {
    // Where the stored top left corner is shown, for the orientations from 1 to 8.
    const Points corners{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        SCOPED_TRACE(index + 1);
        const std::string name = concat("photo", index + 1);
        const auto file =
            folder.write(name + ".jpg", withOrientation(encoded({400, 200}, "JPEG"), static_cast<char>(index + 1)));
        QImageReader viewer(editor::pathToQt(file));
        viewer.setAutoTransform(true);
        EXPECT_EQ(render::readPicture(file), viewer.read());

        open(concat("images: [file: ", name, ".jpg]"), name + ".yaml");
        const Vec2 size = index < 4 ? Vec2{4, 2} : Vec2{2, 4};
        EXPECT_EQ(shownSize(ImageRef{}), size);
        EXPECT_GT(colorAt(corners[index] * 0.6).red(), 200);
        EXPECT_GT(colorAt(corners[index] * -0.6).blue(), 200);
        const std::string rube =
            exchange::exportRube(scene(), document().compiled(), {folder.path(), folder.path()}).text;
        EXPECT_EQ(exchange::importScene(rube).scene.settings.images.at(0).size, size);
        document().select({ImageRef{}});
        trace();
        EXPECT_EQ(shownSize(FixtureRef{bodyNamed(scene(), "sprite1"), 0}), size);
    }
}

TEST_F(UsingImages, ABallFitsInATracedRing) {
    open("bodies: [{name: ball, type: dynamic, position: [0, 3], fixtures: [circle: {radius: 0.5}]}]");
    QImage ring(400, 400, QImage::Format_ARGB32);
    ring.fill(Qt::transparent);
    {
        QPainter painter(&ring);
        painter.setPen(QPen(Qt::green, 4));
        painter.drawEllipse(QPoint(200, 200), 190, 190);
    }
    ring.save(editor::pathToQt(folder / "ring.png"));
    drop(folder / "ring.png", {0, 2});
    bench().newShape.type = BodyType::Static;
    trace();
    EXPECT_NEAR(Played(scene(), 300).body("ball").GetPosition().y, 2 - 1.88 + 0.5, 0.1);
}

TEST_F(UsingImages, AFileThatDoesNotDecodeIsOneWarningWithItsCause) {
    const std::string jpeg = encoded({400, 200}, "JPEG");
    folder.write("half.jpg", jpeg.substr(0, jpeg.size() - 100));
    folder.write("odd.ktx", "a format of the game's own");
    open("images: [file: half.jpg, file: odd.ktx]\nbodies: [images: [file: half.jpg], images: [file: half.jpg]]");
    const auto says = [](const char* words) { return testing::Field(&Problem::message, testing::HasSubstr(words)); };
    EXPECT_THAT(document().warnings().ledger().all(), testing::ElementsAre(says("cut short"), says("not a PNG")));
}

TEST_F(UsingImages, BackdropsAreSelectedWithBodiesByABandAndBySelectAll) {
    open(R"(
images: [{file: sky.png, size: [90, 90]}, {file: tree.png, center: [3, 2], size: [2, 4]}]
bodies:
  - {name: crate, position: [0, 2], fixtures: [box: {size: [1, 1]}]}
  - {name: sign, position: [-3, 2], images: [{file: sign.png, size: [2, 2]}]}
  - {name: fixed, locked: true, position: [1, 2], images: [{file: sign.png, size: [1, 1]}]}
)");
    const BodyId crate = bodyNamed(scene(), "crate");
    const BodyId sign = bodyNamed(scene(), "sign");
    drag({-2.5, 6}, {2.5, 1});
    EXPECT_EQ(document().selection(), (Selection{crate, sign, ImageRef{{}, 1}})) << "the sky is all around the band";
    keys("Ctrl+A");
    EXPECT_EQ(document().selection(), (Selection{crate, sign, ImageRef{{}, 0}, ImageRef{{}, 1}}));
}

}  // namespace
}  // namespace b2scene::test
