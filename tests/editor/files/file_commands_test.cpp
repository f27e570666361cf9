#include "app/editor/files/file_commands.h"

#include "tests/editor/editor_test.h"
#include "tests/support/file_size_limit.h"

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

TEST_F(SceneFiles, AFullDiskLeavesTheOldFileAndTheMarkAndKeepsTheTabFromClosing) {
    open("name: level", "levels/one.yaml");
    drawABox();
    {
        const FileSizeLimit fullDisk(30);
        onMessage(QMessageBox::Save);
        onMessage(QMessageBox::Ok);
        keys("Ctrl+W");
    }
    EXPECT_THAT(lastMessage.toStdString(), HasSubstr("The scene is not saved."));
    EXPECT_EQ(folder.read("levels/one.yaml"), "b2scene: 1\nname: level");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / "levels"), {}), 1);
    EXPECT_TRUE(window->isWindowModified());
    keys("Ctrl+S");
    EXPECT_THAT(folder.read("levels/one.yaml"), HasSubstr("box1"));
}

TEST_F(SceneFiles, ADecimalCommaLocaleSavesTheSameFileWhicheverMarkIsTyped) {
    const auto saved = [this](QLocale::Language language, const QString& friction, const std::string& file) {
        QLocale::setDefault(QLocale(language));
        open("bodies: [{name: a, position: [1234.5, 0.25], fixtures: [circle: {radius: 1.5}]}]", file);
        select({"a"});
        enter("fixture.friction", friction);
        keys("Ctrl+S");
        return folder.read(file);
    };
    const std::string english = saved(QLocale::English, "0.5", "english.yaml");
    EXPECT_THAT(english, HasSubstr("friction: 0.5\n"));
    EXPECT_EQ(saved(QLocale::German, "0,5", "comma.yaml"), english);
    EXPECT_EQ(saved(QLocale::German, "0.5", "point.yaml"), english);
}

TEST_F(SceneFiles, AnchorsAreExpandedOnlyAfterAQuestion) {
    open("bodies: [{name: a, position: &here [5, 5]}, {name: b, position: *here}]");
    drawABox();
    onMessage(QMessageBox::Cancel);
    keys("Ctrl+S");
    EXPECT_THAT(lastMessage.toStdString(), HasSubstr("anchors"));
    EXPECT_THAT(folder.read("scene.yaml"), HasSubstr("*here"));
    onMessage(QMessageBox::Save);
    keys("Ctrl+S");
    EXPECT_EQ(folder.read("scene.yaml"), yaml());
    keys("Ctrl+Z");
    keys("Ctrl+S");
    EXPECT_FALSE(document().isModified());
}

TEST_F(SceneFiles, SaveAsAsksBeforeItReplacesAFileWhoseSuffixWasLeftOff) {
    folder.write("taken.yaml", "precious");
    onFileDialog(folder / "taken");
    onMessage(QMessageBox::Cancel);
    keys("Ctrl+S");
    EXPECT_EQ(folder.read("taken.yaml"), "precious");
    onFileDialog(folder / "taken");
    onMessage(QMessageBox::Yes);
    keys("Ctrl+S");
    EXPECT_EQ(folder.read("taken.yaml"), yaml());
}

TEST_F(SceneFiles, ExportingAgainAsksBeforeItReplacesAFileWrittenByHand) {
    folder.write("filters.h", "int mine;\n");
    open("collision: {categories: [{name: Hero}], exports: [{target: box2d-2.4, file: filters.h}]}");
    onMessage(QMessageBox::Cancel);
    keys("Ctrl+E");
    EXPECT_EQ(folder.read("filters.h"), "int mine;\n");
    onMessage(QMessageBox::Yes);
    keys("Ctrl+E");
    EXPECT_THAT(folder.read("filters.h"), HasSubstr("Hero"));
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

TEST_F(SceneFiles, TabsOfOneNameShowTheFoldersThatTellThemApart) {
    for (const char* file : {"ice/levels/one.yaml", "lava/levels/one.yaml", "ice/one.yaml", "ice/two.yaml"})
        open("name: level", file);
    const auto* tabs = find<QTabBar>("tabs");
    QStringList titles;
    for (int index = 0; index < tabs->count(); ++index) titles << tabs->tabText(index);
    EXPECT_EQ(titles.join(' ').toStdString(), "ice/levels/one.yaml lava/levels/one.yaml ice/one.yaml two.yaml");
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
