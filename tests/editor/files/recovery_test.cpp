#include "app/editor/files/recovery_copy.h"
#include "app/editor/widgets/qt_text.h"
#include "model/base/files.h"
#include "model/yaml/scene_reader.h"
#include "tests/editor/editor_test.h"
#include "tests/editor/window/running_editor.h"
#include "tests/support/file_size_limit.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

qsizetype countRecoveryCopies(const std::filesystem::path& folder) {
    const QDir all(editor::pathToQt(folder));
    return std::ranges::count_if(all.entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                                 [&all](const QString& name) { return all.exists(name + "/scene.yaml"); });
}

class Recovering : public EditorTest {
protected:
    void drawABox() const {
        keys("R");
        drag({0, 0}, {2, 1});
    }

    static bool copiesComeTo(qsizetype count) {
        return becomes([count] { return countRecoveryCopies(editor::RecoveryCopy::folder()) == count; });
    }

    /// What a killed editor leaves of a scene with one body, `rescued`.
    static void abandonACopy(const editor::Provenance& provenance) {
        Scene rescued;
        rescued.add(Body{.name = "rescued"});
        editor::RecoveryCopy().write(provenance, rescued);
    }

    /// Without closing the window, and so without a question.
    void startAgain() {
        window.reset();
        SetUp();
        window->offerRecovery();
    }

    editor::Document& tab(std::size_t index) const { return *bench().workspace().documents().at(index); }
};

TEST_F(Recovering, ACopyThatFailsIsTriedAgainWithoutAnotherChange) {
    {
        const FileSizeLimit fullDisk(100);
        drawABox();
        ASSERT_TRUE(becomes([this] { return notice().contains("cannot be copied"); }));
    }
    EXPECT_TRUE(copiesComeTo(1));
}

TEST_F(Recovering, UnnamedScenesComeBackWithTitlesOfTheirOwn) {
    abandonACopy({});
    abandonACopy({});
    run("recoverWork");
    ASSERT_EQ(bench().workspace().documents().size(), 2U);
    EXPECT_EQ(tab(0).title(), "Untitled");
    EXPECT_EQ(tab(1).title(), "Untitled 2");
}

TEST_F(Recovering, EveryTabComesBackWithItsPathItsRelativePathsAndItsErrors) {
    folder.write("matrix.yaml", "b2scene: 1\ncollision: {categories: [{name: Hero}]}");
    open(
        "# mine\nname: level\ncollision: ../matrix.yaml\nimages: [{file: sky.png}]\n"
        "joints: [{name: broken, type: revolute, body_a: none, body_b: none}]",
        "levels/R&D 100%.yaml");
    drawABox();
    const Scene level = scene();
    open("name: unchanged", "unchanged.yaml");
    run("new");
    lookAt({0, 2});
    drawABox();
    const Scene untitled = scene();
    ASSERT_TRUE(copiesComeTo(2));

    startAgain();
    clickOn(find("recover"));
    ASSERT_EQ(bench().workspace().documents().size(), 2U);
    editor::Document* named = bench().workspace().find(folder / "levels/R&D 100%.yaml");
    ASSERT_TRUE(named);
    const editor::Document& other = tab(named == &tab(0) ? 1 : 0);
    EXPECT_TRUE(named->scene() == level);
    EXPECT_TRUE(other.scene() == untitled);
    EXPECT_TRUE(named->isModified() && other.isModified() && other.path().empty());
    EXPECT_TRUE(copiesComeTo(2));

    bench().workspace().makeCurrent(*named);
    run("save");
    EXPECT_THAT(folder.read("levels/R&D 100%.yaml"),
                testing::AllOf(HasSubstr("box1"), HasSubstr("collision: ../matrix.yaml"), HasSubstr("file: sky.png")));
    EXPECT_TRUE(copiesComeTo(1));
}

TEST_F(Recovering, ACopyGoesWithAnUndoToTheSavedStateOrADiscard) {
    for (const char* file : {"quit.yaml", "closed.yaml", "undone.yaml"}) {
        open("name: level", file);
        drawABox();
    }
    ASSERT_TRUE(copiesComeTo(3));
    keys("Ctrl+Z");
    EXPECT_TRUE(copiesComeTo(2));
    bench().workspace().makeCurrent(tab(1));
    onMessage(QMessageBox::Discard);
    keys("Ctrl+W");
    EXPECT_TRUE(copiesComeTo(1));
    onMessage(QMessageBox::Discard);
    restart();
    EXPECT_TRUE(std::filesystem::is_empty(editor::RecoveryCopy::folder()));
}

TEST_F(Recovering, ASceneWhoseFileIsDeletedIsCopiedUntilThatComesBack) {
    open("name: level");
    std::filesystem::rename(folder / "scene.yaml", folder / "aside.txt");
    ASSERT_TRUE(copiesComeTo(1));
    std::filesystem::rename(folder / "aside.txt", folder / "scene.yaml");
    ASSERT_TRUE(copiesComeTo(0));

    std::filesystem::remove(folder / "scene.yaml");
    ASSERT_TRUE(copiesComeTo(1));
    startAgain();
    clickOn(find("recover"));
    run("save");
    EXPECT_THAT(folder.read("scene.yaml"), HasSubstr("name: level"));
}

TEST_F(Recovering, WorkThatNeverPausesIsCopiedAndKeptFromAnotherEditor) {
    drawABox();
    ASSERT_TRUE(becomes([] {
        keys("Right");
        return countRecoveryCopies(editor::RecoveryCopy::folder()) == 1;
    }));
    EXPECT_TRUE(editor::RecoveryCopy::claimAbandoned().empty());
    window.reset();
    const auto claimed = editor::RecoveryCopy::claimAbandoned();
    EXPECT_EQ(claimed.size(), 1U);
    EXPECT_TRUE(editor::RecoveryCopy::claimAbandoned().empty());
}

TEST_F(Recovering, AnOfferThatIsPutOffOrIgnoredComesAgainUntilItIsDiscarded) {
    abandonACopy({.baseFolder = folder.path()});
    window->offerRecovery();
    clickOn(find("notNow"));
    EXPECT_FALSE(isShown("recoveryBanner"));
    window->offerRecovery();
    restart();
    window->offerRecovery();
    onMessage(QMessageBox::Cancel);
    clickOn(find("discard"));
    EXPECT_TRUE(copiesComeTo(1));
    onMessage(QMessageBox::Discard);
    clickOn(find("discard"));
    window->offerRecovery();
    EXPECT_FALSE(isShown("recoveryBanner"));
}

TEST_F(Recovering, WorkOnAFileThatHasChangedSinceTakesItsTabButNotItsFileWithoutAQuestion) {
    open("name: before");
    abandonACopy({document().path(), document().baseFolder(), "scene.yaml", document().file().version()});
    keys("Ctrl+W");
    open("name: since");
    run("recoverWork");
    EXPECT_EQ(bench().workspace().documents().size(), 1U);
    EXPECT_TRUE(scene().bodies().find("rescued"));
    EXPECT_TRUE(becomes([this] { return isShown("keepMine"); }));
    onMessage(QMessageBox::Cancel);
    run("save");
    EXPECT_THAT(folder.read("scene.yaml"), HasSubstr("since"));
}

TEST_F(Recovering, NewerUnsavedWorkOnTheSameFileKeepsItsTab) {
    open("name: level");
    abandonACopy({document().path(), document().baseFolder(), "scene.yaml", document().file().version()});
    drawABox();
    run("recoverWork");
    EXPECT_TRUE(tab(0).scene().bodies().find("box1"));
    EXPECT_TRUE(tab(1).scene().bodies().find("rescued"));
    EXPECT_TRUE(tab(1).path().empty());
}

TEST_F(Recovering, ACopyThatDoesNotOpenIsNamedAndKept) {
    const std::filesystem::path copy = editor::RecoveryCopy::folder() / "damaged" / "scene.yaml";
    std::filesystem::create_directories(copy.parent_path());
    writeFile(copy, "b2scene: 1\nbodys: []\n");
    onMessage(QMessageBox::Ok);
    run("recoverWork");
    EXPECT_THAT(lastMessage.toStdString(), HasSubstr(copy.string() + ":2:1"));
    EXPECT_TRUE(exists(copy));
}

TEST(Program, AfterAKillTheNextStartGivesTheUnsavedChangesBack) {
    const ScratchFolder folder;
    QImage magenta(8, 8, QImage::Format_RGB32);
    magenta.fill(Qt::magenta);
    magenta.save(editor::pathToQt(folder / "dot.png"));
    const std::string original = "b2scene: 1\nbodies: [{name: dot, images: [{file: dot.png, size: [1, 1]}]}]\n";
    RunningEditor program(folder, editor::pathToQt(folder.write("scene.yaml", original)), 1);
    const auto clickAndPress = [&program](QPoint point, const QString& keys) {
        program.xdotool(QString("mousemove %1 %2 click 1 search --onlyvisible --name b2scene windowfocus --sync "
                                "sleep 0.2 key %3")
                            .arg(point.x())
                            .arg(point.y())
                            .arg(keys));
    };
    clickAndPress(program.find(qRgb(255, 0, 255)), "ctrl+d");
    RunningEditor::waitUntil([&] { return countRecoveryCopies(folder / "data/b2scene/recovery") == 1; });

    const Names screenshot{"env",          "XDG_CONFIG_HOME=" + (folder / "settings").string(),
                           B2SCENE_EDITOR, "scene.yaml",
                           "--screenshot", "out.png"};
    // Where release 1 kept its copies.
    std::filesystem::create_directories(folder / "settings/b2scene");
    std::filesystem::rename(folder / "data/b2scene/recovery", folder / "settings/b2scene/recovery");
    program.killAndRestart();
    const QPoint banner = program.find(qRgb(0x3A, 0x34, 0x24));
    EXPECT_EQ(folder.run(screenshot).status, 0);
    EXPECT_EQ(folder.read("scene.yaml"), original);

    clickAndPress(banner, "alt+f u sleep 0.5 key ctrl+s");
    RunningEditor::waitUntil([&] { return countRecoveryCopies(folder / "settings/b2scene/recovery") == 0; });
    EXPECT_EQ(readScene(folder.read("scene.yaml")).scene.value().bodies().size(), 2U);
}

}  // namespace
}  // namespace b2scene::test
