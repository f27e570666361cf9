#include <gmock/gmock.h>

#include "app/editor/widgets/qt_text.h"
#include "tests/editor/window/running_editor.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

Outcome runEditorProgram(const ScratchFolder& folder, Names environment, const Names& arguments) {
    environment.insert(environment.begin(), "env");
    environment.insert(environment.end(), {"XDG_CONFIG_HOME=" + (folder / "settings").string(),
                                           "XDG_DATA_HOME=" + (folder / "data").string(), B2SCENE_EDITOR});
    environment.insert(environment.end(), arguments.begin(), arguments.end());
    return folder.run(environment);
}

TEST(Program, WithoutADisplayOrOpenGLItSaysSo) {
    const ScratchFolder folder;
    for (const auto& [environment, cause] : {std::pair(Names{"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY"}, "no display"),
                                             std::pair(Names{"QT_QPA_PLATFORM=offscreen"}, "needs a display"),
                                             std::pair(Names{"QT_XCB_GL_INTEGRATION=none"}, "OpenGL 3.3")}) {
        const Outcome outcome = runEditorProgram(folder, environment, {"--screenshot", "out.png"});
        EXPECT_EQ(outcome.status, 1) << cause;
        EXPECT_THAT(outcome.err, testing::HasSubstr(cause));
    }
    EXPECT_EQ(runEditorProgram(folder, {"-u", "DISPLAY"}, {"--version"}).status, 0);
    EXPECT_EQ(runEditorProgram(folder, {"-u", "DISPLAY"}, {"--steps", "3"}).status, 2);
}

TEST(Program, AScreenshotOfAFileThatDoesNotOpenFailsWithItsProblem) {
    const ScratchFolder folder;
    folder.write("bad.yaml", "b2scene: 1\nbodys: []\n");
    const Outcome outcome = runEditorProgram(folder, {}, {"bad.yaml", "--screenshot", "out.png"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::HasSubstr("bad.yaml:2:1: error"));
    EXPECT_FALSE(std::filesystem::exists(folder / "out.png"));
}

TEST(Program, OpensEachOfSeveralFilesAndNamesEveryOneThatDoesNotOpen) {
    const ScratchFolder folder;
    for (const char* name : {"a.yaml", "b.yaml"}) folder.write(name, "b2scene: 1\n");
    const auto pictureOf = [&folder](Names arguments) {
        arguments.insert(arguments.end(), {"--screenshot", "out.png"});
        EXPECT_EQ(runEditorProgram(folder, {}, arguments).status, 0);
        const QImage picture(editor::pathToQt(folder / "out.png"));
        return picture.copy(0, 0, picture.width(), picture.height() / 4);  // the tabs, without the frame time
    };
    EXPECT_NE(pictureOf({"a.yaml", "b.yaml"}), pictureOf({"b.yaml"}));

    const Outcome outcome = runEditorProgram(folder, {}, {"x.yaml", "a.yaml", "y.yaml", "--screenshot", "out.png"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::AllOf(testing::HasSubstr("x.yaml"), testing::HasSubstr("y.yaml")));
}

TEST(Program, AScreenshotShowsTheViewThatIsAskedFor) {
    const ScratchFolder folder;
    QImage magenta(8, 8, QImage::Format_RGB32);
    magenta.fill(Qt::magenta);
    magenta.save(editor::pathToQt(folder / "art.png"));
    folder.write("a.yaml",
                 "b2scene: 1\nbodies: [{fixtures: [circle: {radius: 4}], images: [{file: art.png, size: [9, 9]}]}]\n");
    const auto middleOf = [&folder](const std::string& view) {
        EXPECT_EQ(runEditorProgram(folder, {}, {"a.yaml", "--view", view, "--screenshot", "out.png"}).status, 0);
        const QImage picture(editor::pathToQt(folder / "out.png"));
        return picture.pixelColor(picture.width() / 2, picture.height() * 2 / 5);
    };
    EXPECT_EQ(middleOf("art"), QColor(Qt::magenta));
    EXPECT_LT(middleOf("physics").red(), 200);
    EXPECT_EQ(runEditorProgram(folder, {}, {"--view", "sound"}).status, 2);
}

class DisplayScale : public testing::TestWithParam<double> {};

TEST_P(DisplayScale, AClickHitsThePointUnderIt) {
    const ScratchFolder folder;
    // A dot of about ten pixels, far from the middle, among others that a miss would hit. Its picture can be found on
    // screen.
    QImage magenta(8, 8, QImage::Format_RGB32);
    magenta.fill(Qt::magenta);
    magenta.save(editor::pathToQt(folder / "dot.png"));
    const auto scene = folder.write("scene.yaml", R"(b2scene: 1
bodies:
  - {name: wall, fixtures: [box: {size: [20, 12]}], locked: true, hidden: true}
  - {name: left, position: [8.6, -5], fixtures: [circle: {radius: 0.2}]}
  - {name: above, position: [9, -4.6], fixtures: [circle: {radius: 0.2}]}
  - {name: right, position: [9.4, -5], fixtures: [circle: {radius: 0.2}]}
  - {name: below, position: [9, -5.4], fixtures: [circle: {radius: 0.2}]}
  - {name: dot, position: [9, -5], images: [{file: dot.png, size: [0.4, 0.4]}]}
)");
    const RunningEditor editor(folder, editor::pathToQt(scene), GetParam());
    const QPoint dot = editor.find(qRgb(255, 0, 255));
    editor.xdotool(QString("mousemove %1 %2 click 1 search --onlyvisible --name b2scene windowfocus --sync sleep 0.2 "
                           "key Delete key ctrl+s")
                       .arg(dot.x())
                       .arg(dot.y()));
    RunningEditor::waitUntil([&] { return folder.read("scene.yaml").find("  - name: wall") != std::string::npos; });

    const std::string saved = folder.read("scene.yaml");
    EXPECT_THAT(saved, testing::Not(testing::HasSubstr("name: dot")));
    for (const char* name : {"left", "above", "right", "below"}) EXPECT_THAT(saved, testing::HasSubstr(name));
}

INSTANTIATE_TEST_SUITE_P(Program, DisplayScale, testing::Values(1, 1.25, 1.5, 2));

}  // namespace
}  // namespace b2scene::test
