#include <fstream>

#include "app/editor/play/player.h"
#include "tests/editor/editor_test.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

class ChangesOnDisk : public EditorTest {
protected:
    void SetUp() override {
        EditorTest::SetUp();
        open(levelNamed("ours").substr(kFirstLine.size()), kFile);
    }

    static std::string levelNamed(const std::string& name) {
        return concat(kFirstLine, "name: ", name, "\nbodies: [{name: crate, fixtures: [box: {size: [2, 2]}]}]\n");
    }

    bool takesName(const std::string& name) const {
        return becomes([&] { return scene().settings.name == name; });
    }
    bool bannerSays(const QString& words) const {
        return becomes([&] {
            return isShown("diskBanner") && find("diskBanner")->findChild<QLabel*>("message")->text().contains(words);
        });
    }

    static constexpr std::string_view kFirstLine = "b2scene: 1\n";
    static constexpr const char* kFile = "levels/one.yaml";
};

TEST_F(ChangesOnDisk, AnUnmodifiedSceneFollowsHoweverItsFileIsWritten) {
    std::ofstream(folder / kFile) << levelNamed("in place");
    EXPECT_TRUE(takesName("in place"));
    std::filesystem::rename(folder.write("other.yaml", levelNamed("renamed over")), folder / kFile);
    EXPECT_TRUE(takesName("renamed over"));
    std::filesystem::remove(folder / kFile);
    std::ofstream(folder / kFile) << levelNamed("recreated");
    EXPECT_TRUE(takesName("recreated"));

    std::filesystem::remove_all(folder / "levels");
    EXPECT_TRUE(bannerSays("no longer on disk"));
    folder.write(kFile, levelNamed("folder recreated"));
    EXPECT_TRUE(takesName("folder recreated"));
    EXPECT_FALSE(isShown("diskBanner"));
    EXPECT_FALSE(document().isModified());
}

TEST_F(ChangesOnDisk, AReloadKeepsTheViewAndTheSelectionAndCanBeUndone) {
    const std::string before = yaml();
    lookAt({7, 3});
    select({"crate"});
    folder.write(kFile, "b2scene: 1\nname: theirs\nbodies: [{name: first}, {name: crate, position: [4, 4]}]");
    ASSERT_TRUE(takesName("theirs"));
    EXPECT_EQ(viewport().camera().center, (Vec2{7, 3}));
    EXPECT_EQ(document().selection(), Selection{bodyNamed(scene(), "crate")});
    EXPECT_EQ(body("crate").position, (Vec2{4, 4}));
    keys("Ctrl+Z");
    EXPECT_EQ(yaml(), before);
    EXPECT_TRUE(document().isModified());
}

TEST_F(ChangesOnDisk, WithUnsavedChangesItAsksAndAReloadLosesNothing) {
    drag({0, 0}, {3, 0});
    folder.write(kFile, levelNamed("theirs"));
    ASSERT_TRUE(bannerSays("unsaved changes"));
    EXPECT_EQ(scene().settings.name, "ours");
    clickOn(find("reloadFromDisk"));
    ASSERT_TRUE(takesName("theirs"));
    EXPECT_FALSE(document().isModified() || isShown("diskBanner"));
    keys("Ctrl+Z");
    EXPECT_EQ(body("crate").position, (Vec2{3, 0}));
}

TEST_F(ChangesOnDisk, KeepingMineSettlesThatChangeButNotTheNext) {
    drag({0, 0}, {3, 0});
    folder.write(kFile, levelNamed("theirs"));
    ASSERT_TRUE(bannerSays("unsaved changes"));
    clickOn(find("keepMine"));
    EXPECT_FALSE(isShown("diskBanner"));
    keys("Ctrl+Z");
    EXPECT_TRUE(document().isModified());

    folder.write(kFile, levelNamed("theirs again"));
    ASSERT_TRUE(bannerSays("unsaved changes"));
    clickOn(find("keepMine"));
    keys("Ctrl+S");
    EXPECT_THAT(folder.read(kFile), HasSubstr("name: ours"));
}

TEST_F(ChangesOnDisk, SavingAsksAboutAChangeThatNoWatcherHasSeen) {
    drag({0, 0}, {3, 0});
    // Of the same size and age, and with no turn of the event loop before the save.
    const auto time = std::filesystem::last_write_time(folder / kFile);
    std::ofstream(folder / kFile) << levelNamed("OURS");
    std::filesystem::last_write_time(folder / kFile, time);
    onMessage(QMessageBox::Cancel);
    run("save");
    EXPECT_THAT(lastMessage.toStdString(), HasSubstr("Another program"));
    EXPECT_EQ(folder.read(kFile), levelNamed("OURS"));
    EXPECT_TRUE(document().isModified());
    onMessage(QMessageBox::Yes);
    run("save");
    EXPECT_EQ(folder.read(kFile), yaml());
    EXPECT_FALSE(isShown("diskBanner"));
}

TEST_F(ChangesOnDisk, AFileThatNoLongerParsesLeavesTheSceneAndShowsTheErrorUntilItIsMended) {
    const std::string before = yaml();
    folder.write(kFile, "b2scene: 1\nbodys: []\n");
    EXPECT_TRUE(bannerSays("one.yaml:2:1: error"));
    EXPECT_EQ(yaml(), before);
    folder.write(kFile, levelNamed("ours"));
    EXPECT_TRUE(becomes([this] { return !isShown("diskBanner"); }));
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(ChangesOnDisk, TheLastCopyOfADeletedFileIsNotClosedWithoutAQuestion) {
    std::filesystem::remove(folder / kFile);
    onMessage(QMessageBox::Save);
    keys("Ctrl+W");
    EXPECT_THAT(folder.read(kFile), HasSubstr("crate"));
}

TEST_F(ChangesOnDisk, ATabInTheBackgroundReloadsOrKeepsItsQuestionForLater) {
    editor::Document& modified = document();
    drag({0, 0}, {3, 0});
    open("name: clean", "clean.yaml");
    const editor::Document& clean = document();
    open("name: front", "front.yaml");
    folder.write(kFile, levelNamed("theirs"));
    folder.write("clean.yaml", levelNamed("theirs"));
    ASSERT_TRUE(becomes([&] { return clean.scene().settings.name == "theirs"; }));
    EXPECT_EQ(scene().settings.name, "front");
    EXPECT_FALSE(isShown("diskBanner"));
    bench().workspace().makeCurrent(modified);
    EXPECT_TRUE(bannerSays("unsaved changes"));
}

TEST_F(ChangesOnDisk, ADragIsLeftToFinishAndThenCountsAsAnUnsavedChange) {
    press({0, 0});
    moveTo({2, 0});
    folder.write(kFile, "b2scene: 1\nname: theirs\n");
    QTest::qWait(600);
    moveTo({3, 0});
    release({3, 0});
    EXPECT_TRUE(bannerSays("unsaved changes"));
    EXPECT_EQ(body("crate").position, (Vec2{3, 0}));
}

TEST_F(ChangesOnDisk, ARunGoesOnThroughAReloadThatRemovesItsBodies) {
    window->player().play();
    folder.write(kFile, "b2scene: 1\nname: theirs\nbodies: [{name: other}]");
    ASSERT_TRUE(takesName("theirs"));
    const int step = window->player().run()->cursor();
    EXPECT_TRUE(becomes([&] { return window->player().run()->cursor() > step; }));
}

TEST_F(ChangesOnDisk, AfterSaveAsTheNewFileIsFollowedAndItsPathsStillLeadToTheMatrix) {
    const std::string matrix = "b2scene: 1\ncollision: {categories: [{name: Hero}]}";
    folder.write("matrix.yaml", matrix);
    open("collision: matrix.yaml", "top.yaml");
    onFileDialog(folder / "levels/two.yaml");
    run("saveAs");
    folder.write("levels/two.yaml", "b2scene: 1\nname: theirs\ncollision: ../matrix.yaml");
    ASSERT_TRUE(takesName("theirs"));
    run("save");
    EXPECT_THAT(folder.read("levels/two.yaml"), HasSubstr("collision: ../matrix.yaml"));
    EXPECT_EQ(folder.read("matrix.yaml"), matrix);
}

}  // namespace
}  // namespace b2scene::test
