#include "app/editor/files/file_commands.h"

#include "tests/editor/editor_test.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

class SceneFiles : public EditorTest {
protected:
    void drawABox() const {
        keys("R");
        drag({0, 0}, {2, 1});
    }
};

TEST_F(SceneFiles, SavingAsksForANameOnceAndClearsTheModifiedMark) {
    drawABox();
    EXPECT_TRUE(window->isWindowModified());
    onFileDialog(folder / "level");
    keys("Ctrl+S");
    EXPECT_EQ(folder.read("level.yaml"), yaml());
    EXPECT_FALSE(window->isWindowModified());
    keys("Ctrl+Z");
    EXPECT_TRUE(window->isWindowModified());
    keys("Ctrl+S");
    EXPECT_EQ(folder.read("level.yaml"), yaml());
}

TEST_F(SceneFiles, CommentsSurviveAnEditAndASave) {
    open("bodies:\n  # keep it wide\n  - name: ground\n    fixtures:\n      - box: {size: [8, 1]}\n");
    drag({1, 0}, {1, 2});
    keys("Ctrl+S");
    EXPECT_THAT(folder.read("scene.yaml"), HasSubstr("  # keep it wide\n  - name: ground\n    position: [0, 2]\n"));
}

TEST_F(SceneFiles, AFailedSaveSaysSoAndKeepsTheModifiedMark) {
    open("name: level", "gone/level.yaml");
    drawABox();
    std::filesystem::remove_all(folder / "gone");
    onMessage(QMessageBox::Ok);
    keys("Ctrl+S");
    EXPECT_THAT(lastMessage.toStdString(), HasSubstr("level.yaml"));
    EXPECT_TRUE(document().isModified());
}

TEST_F(SceneFiles, AFileThatDoesNotOpenLeavesTheOpenSceneUntouched) {
    drawABox();
    const std::string before = yaml();
    onFileDialog(folder.write("bad.yaml", "b2scene: 1\nbodies:\n  - nmae: x\n"));
    onMessage(QMessageBox::Ok);
    keys("Ctrl+O");
    EXPECT_THAT(lastMessage.toStdString(), HasSubstr("bad.yaml:3:5: error: Unknown key 'nmae'"));
    EXPECT_EQ(yaml(), before);
    EXPECT_EQ(bench().workspace().documents().size(), 1U);
}

TEST_F(SceneFiles, WorkIsNotDiscardedWithoutAQuestion) {
    open("name: level");
    drawABox();
    onMessage(QMessageBox::Cancel);
    EXPECT_FALSE(window->close());
    onMessage(QMessageBox::Save);
    keys("Ctrl+W");
    EXPECT_THAT(folder.read("scene.yaml"), HasSubstr("box1"));
    EXPECT_TRUE(document().path().empty());

    drawABox();
    onMessage(QMessageBox::Discard);
    keys("Ctrl+W");
    EXPECT_TRUE(scene().bodies().empty());
}

TEST_F(SceneFiles, EachTabHasItsOwnHistoryAndView) {
    open("name: one", "one.yaml");
    drawABox();
    open("name: two", "two.yaml");
    lookAt({50, 50});
    keys("Ctrl+Z");
    auto* tabs = find<QTabBar>("tabs");
    clickOn(tabs, tabs->tabRect(0).topLeft() + QPoint(12, 10));
    EXPECT_EQ(scene().settings.name, "one");
    EXPECT_EQ(scene().bodies().size(), 1U);
    EXPECT_EQ(viewport().camera().center, (Vec2{0, 2}));
}

TEST_F(SceneFiles, AFirstStartOpensTheExampleAndALaterOneTheLastSceneAndLayout) {
    window->files().openStartScene();
    EXPECT_EQ(scene().settings.name, "Hero and villain");
    open("name: mine");
    find<QDockWidget>("outline")->close();
    restart();
    window->files().openStartScene();
    EXPECT_EQ(scene().settings.name, "mine");
    EXPECT_FALSE(isShown("outline"));
    run("resetLayout");
    EXPECT_TRUE(isShown("outline"));
}

TEST_F(SceneFiles, RecentFilesAreOffered) {
    open("name: mine", "R&D.yaml");
    keys("Ctrl+W");
    QMenu& file = bench().menu(editor::MenuName::File);
    Q_EMIT file.aboutToShow();
    QAction* recent = file.findChild<QMenu*>()->actions().at(0);
    EXPECT_TRUE(recent->text().endsWith("R&&D.yaml"));
    recent->trigger();
    EXPECT_EQ(scene().settings.name, "mine");
}

TEST_F(SceneFiles, DamagedSettingsAreNoReasonNotToStart) {
    ASSERT_TRUE(window->close());
    QSettings settings;
    for (const char* key : {"window/geometry", "window/layout", "files/last", "files/recent", "snapping/grid"})
        settings.setValue(key, "-\x01rubbish");
    window = std::make_unique<editor::MainWindow>();
    window->files().openStartScene();
    window->show();
    EXPECT_EQ(scene().settings.name, "Hero and villain");
    EXPECT_GT(viewport().snapping.grid, 0);
    EXPECT_TRUE(isShown("properties"));
}

}  // namespace
}  // namespace b2scene::test
