#include "model/exchange/import.h"
#include "tests/editor/editor_test.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

class Exchanging : public EditorTest {
protected:
    /// Closes the report.
    std::string takeReport() const {
        auto* text = find<QPlainTextEdit>("report");
        std::string report = text->toPlainText().toStdString();
        text->window()->close();
        activateAtOnce(*window);
        return report;
    }

    const std::string rube = R"({"gravity": 0, "body": [{"name": "<b>coin"}, {"name": "<b>coin"}],
                                 "image": [{"file": "sky.png"}]})";
};

TEST_F(Exchanging, ARubeExportOpensUnsavedWithAPlainReportAndSavesBesideItsSource) {
    onFileDialog(folder.write("old/level.json", rube));
    keys("Ctrl+O");
    EXPECT_THAT(takeReport(), HasSubstr("'<b>coin'"));
    EXPECT_EQ(scene().bodies().size(), 2U);
    EXPECT_TRUE(window->isWindowModified());

    onDialog([](QWidget& dialog) { static_cast<QDialog&>(dialog).accept(); });
    keys("Ctrl+S");
    EXPECT_THAT(folder.read("old/level.yaml"), HasSubstr("file: sky.png"));
    EXPECT_EQ(folder.read("old/level.json"), rube);
}

TEST_F(Exchanging, AnImportsReportOpensAgainFromItsOwnTab) {
    drop(folder.write("level.json", rube));
    const std::string report = takeReport();
    run("importReport");
    EXPECT_EQ(takeReport(), report);
    run("new");
    EXPECT_FALSE(window->findChild<QAction*>("importReport")->isEnabled());
}

TEST_F(Exchanging, SaveRefusesTheSourceEvenIfAskedTo) {
    onFileDialog(folder.write("level.json", rube));
    keys("Ctrl+O");
    takeReport();
    onFileDialog(folder / "level.json");
    onMessage(QMessageBox::Ok);
    keys("Ctrl+S");
    EXPECT_EQ(folder.read("level.json"), rube);
    EXPECT_TRUE(document().isModified());
}

TEST_F(Exchanging, ADroppedDumpOpensWhateverItsName) {
    drop(folder.write("crash.txt", "b2Vec2 g(0, -9,8);\nm_world->SetGravity(g);\nb2Free(joints);\n"));
    EXPECT_THAT(takeReport(), HasSubstr("step settings"));
    EXPECT_EQ(scene().settings.world.gravity, (Vec2{0, -9.8}));
    EXPECT_EQ(document().title(), "crash.yaml");
}

TEST_F(Exchanging, AProjectFileSaysHowToExportIt) {
    onFileDialog(folder.write("level.rube", R"({"metaworld": {}})"));
    onMessage(QMessageBox::Ok);
    keys("Ctrl+O");
    EXPECT_THAT(lastMessage.toStdString(), HasSubstr("export the scene as JSON"));
    EXPECT_FALSE(document().isModified());
}

TEST_F(Exchanging, ExportReportsItsLossesAndAsksOnlyBeforeReplacingAForeignFile) {
    open("bodies: [{name: ledge, fixtures: [{box: {size: [2, 1]}, one_way: true}]}]");
    onFileDialog(folder.write("level.json", rube));
    onMessage(QMessageBox::Cancel);
    run("exportRube");
    EXPECT_EQ(folder.read("level.json"), rube);

    onFileDialog(folder / "level.json");
    onMessage(QMessageBox::Yes);
    run("exportRube");
    EXPECT_THAT(takeReport(), HasSubstr("one_way"));
    EXPECT_TRUE(exchange::importScene(folder.read("level.json")).scene.bodies().find("ledge"));

    onFileDialog(folder / "level.json");
    run("exportRube");
    EXPECT_THAT(takeReport(), HasSubstr("one_way"));
}

TEST_F(Exchanging, ExportRefusesASceneWithErrorsAndSparesTheScenesOwnFile) {
    open("name: level");
    onFileDialog(folder / "scene.yaml");
    onMessage(QMessageBox::Ok);
    run("exportRube");
    EXPECT_EQ(folder.read("scene.yaml"), "b2scene: 1\nname: level");

    open("bodies: [{name: dot, fixtures: [{circle: {radius: 0}}]}]", "broken.yaml");
    onMessage(QMessageBox::Ok);
    run("exportRube");
    EXPECT_THAT(lastMessage.toStdString(), HasSubstr("'dot/0'"));
}

}  // namespace
}  // namespace b2scene::test
