#include <QMessageBox>

#include "app/editor/files/opening.h"
#include "app/editor/support/examples.h"
#include "model/base/files.h"
#include "model/edit/collision/categories.h"
#include "model/edit/collision/sharing.h"
#include "model/yaml/scene_file.h"
#include "tests/editor/collision/matrix_test.h"
#include "tests/support/file_size_limit.h"

namespace b2scene::test {
namespace {

constexpr const char* kSharingLevel = R"(collision: matrix.yaml
bodies: [{name: hero, type: dynamic, fixtures: [{circle: {radius: 1}, category: Hero}]}]
)";

class TwoLevels : public MatrixDock {
protected:
    void SetUp() override {
        MatrixDock::SetUp();
        folder.write("matrix.yaml",
                     "b2scene: 1\ncollision: {categories: [{name: Ground}, {name: Hero}, {name: Gate}]}\n");
        open(kSharingLevel, "second.yaml");
        second = &document();
        open(kSharingLevel, "first.yaml");
        first = &document();
    }

    void goTo(editor::Document* level) const {
        bench().workspace().makeCurrent(*level);
        QApplication::processEvents();
    }

    /// Hero's mask, which the file and both levels must agree on.
    Bits heroMask() const {
        const Bits saved = Matrix(edit::readSharedMatrix(folder / "matrix.yaml")).filters()[1].filter.mask;
        for (const editor::Document* level : {first, second})
            EXPECT_EQ(blueprintOf(level->scene()).bodies()[0]->fixtures[0].filter.mask, saved);
        return saved;
    }

    bool loadsFromDisk(const std::string& level) const {
        return CompiledScene(*openSceneFile(folder / level).content.scene).errors().empty();
    }

    /// With only the first level open.
    void removeHero() {
        bench().workspace().close(*std::exchange(second, nullptr));
        removeHeroFromFirst();
    }

    void removeHeroFromFirst() {
        first->apply("Remove", edit::removeCategory(scene(), 1, std::nullopt, edit::OldName::Keep));
        QApplication::processEvents();
    }

    editor::Document* first = nullptr;
    editor::Document* second = nullptr;
};

TEST_F(TwoLevels, OneClickChangesBothAndTheMatrixFileButNeitherLevelsFile) {
    EXPECT_THAT(find<QDockWidget>("matrix")->windowTitle().toStdString(), testing::HasSubstr("matrix.yaml"));
    clickCell("Gate", "Hero");
    EXPECT_EQ(heroMask(), 0x4U);
    EXPECT_FALSE(first->isModified() || second->isModified());
    EXPECT_EQ(folder.read("first.yaml"), concat("b2scene: 1\n", kSharingLevel));
}

TEST_F(TwoLevels, AnUndoInOneTabKeepsWhatWasDoneInTheOther) {
    clickCell("Gate", "Hero");
    goTo(second);
    clickCell("Hero", "Ground");
    goTo(first);
    keys("Ctrl+Z");
    EXPECT_EQ(heroMask(), 0x1U);
    keys("Ctrl+Shift+Z");
    EXPECT_EQ(heroMask(), 0x5U);
}

TEST_F(TwoLevels, AfterARenameAClosedLevelLoadsAndItsUndoBreaksNoOpenOne) {
    folder.write("closed.yaml", concat("b2scene: 1\n", kSharingLevel));
    chooseForRow("Hero", "Rename…");
    answer([] { type("Player"); });
    EXPECT_NO_THROW(blueprintOf(*openSceneFile(folder / "closed.yaml").content.scene));

    goTo(second);
    select({"hero"});
    mouse(QTest::MouseClick, partPoint("Player", Part::Mark));
    clickCell("Gate", "Player");
    goTo(first);
    keys("Ctrl+Z");
    QApplication::processEvents();
    EXPECT_EQ(matrix().filters()[1].name, "Hero");
    EXPECT_EQ(heroMask(), 0x4U);
}

TEST_F(TwoLevels, ALevelSavedWithANewNameStillLoadsWhenTheRenameIsUndoneAndRedone) {
    chooseForRow("Hero", "Rename…");
    answer([] { type("Player"); });
    keys("Ctrl+S");
    for (const char* key : {"Ctrl+Z", "Ctrl+Shift+Z"}) {
        keys(key);
        QApplication::processEvents();
        for (const char* level : {"first.yaml", "second.yaml"})
            EXPECT_NO_THROW(blueprintOf(*openSceneFile(folder / level).content.scene)) << key << level;
    }
}

TEST_F(TwoLevels, UndoLeavesANewCategoryThatALevelInAnotherFolderUses) {
    open("collision: ../matrix.yaml\nbodies: [{name: coin, fixtures: [{circle: {radius: 1}, category: Gate}]}]",
         "world2/third.yaml");
    editor::Document* third = &document();
    goTo(first);
    addCategory("Coin");
    goTo(third);
    select({"coin"});
    mouse(QTest::MouseClick, partPoint("Coin", Part::Mark));
    goTo(first);
    keys("Ctrl+Z");
    QApplication::processEvents();
    EXPECT_TRUE(third->compiled().errors().empty());
    EXPECT_TRUE(collide("Coin", "Hero"));
    EXPECT_TRUE(notice().contains("third.yaml"));
}

TEST_F(TwoLevels, BothFollowTheFileWhenAnotherProgramChangesIt) {
    QApplication::processEvents();
    folder.write("matrix.yaml",
                 "b2scene: 1\ncollision: {categories: [{name: Ground}, {name: Hero}], pairs: [[Hero, Hero]]}\n");
    ASSERT_TRUE(QTest::qWaitFor([this] { return collide("Hero", "Hero"); }));
    EXPECT_EQ(heroMask(), 0x2U);
}

TEST_F(TwoLevels, BothFollowTheMatrixFilesOwnTabUntilItsEditsAreDiscarded) {
    editor::openInWorkspace(bench().workspace(), folder / "matrix.yaml");
    editor::Document* holder = &document();
    clickCell("Hero", "Hero");
    goTo(first);
    EXPECT_TRUE(collide("Hero", "Hero"));
    clickCell("Gate", "Hero");
    EXPECT_EQ(holder->compiled().matrix().filters()[1].filter.mask, 0x6U);
    bench().workspace().close(*holder);
    QApplication::processEvents();
    EXPECT_EQ(heroMask(), 0x4U);
}

TEST_F(TwoLevels, AClickThatCannotBeSavedIsTakenBackWithAnError) {
    QApplication::processEvents();
    std::filesystem::rename(folder / "matrix.yaml", folder / "away.yaml");
    onMessage(QMessageBox::Ok);
    first->apply("Tick", toggleCell(scene(), {1, 2}));
    ASSERT_TRUE(QTest::qWaitFor([this] { return !lastMessage.isEmpty(); }));
    EXPECT_EQ(undoSteps(), 0);

    std::filesystem::rename(folder / "away.yaml", folder / "matrix.yaml");
    goTo(second);
    EXPECT_EQ(heroMask(), 0U);
}

TEST_F(TwoLevels, AMatrixThatStopsParsingStaysAsItWasAndIsFollowedAgainOnceItIsBack) {
    QApplication::processEvents();
    folder.write("matrix.yaml", "b2scene: 1\n<<<<<<< HEAD\n");
    ASSERT_TRUE(QTest::qWaitFor([this] { return !first->compiled().errors().empty(); }));
    EXPECT_THAT(first->compiled().errors().all().front().message, testing::HasSubstr("matrix.yaml:2"));
    EXPECT_EQ(matrix().filters().size(), 3U);

    std::filesystem::remove(folder / "matrix.yaml");
    ASSERT_TRUE(
        QTest::qWaitFor([this] { return editor::toQt(scene().collision.link->failure).contains("No such file"); }));
    folder.write("matrix.yaml", "b2scene: 1\ncollision: {categories: [{name: Ground}, {name: Hero}]}\n");
    ASSERT_TRUE(QTest::qWaitFor([this] { return matrix().filters().size() == 2; }));
    EXPECT_TRUE(second->compiled().errors().empty());
}

TEST_F(TwoLevels, ARemovedCategoryLeavesTheFileOnlyAfterTheLevelThatUsedItIsSaved) {
    removeHero();
    EXPECT_TRUE(notice().contains("when you save first.yaml"));
    {
        const FileSizeLimit fullDisk(10);
        onMessage(QMessageBox::Ok);
        keys("Ctrl+S");
    }
    EXPECT_TRUE(loadsFromDisk("first.yaml"));
    keys("Ctrl+S");
    EXPECT_THAT(folder.read("matrix.yaml"), testing::Not(testing::HasSubstr("Hero")));
    EXPECT_TRUE(loadsFromDisk("first.yaml"));
}

TEST_F(TwoLevels, ARemovedCategoryAlsoWaitsForTheFileOfAnotherOpenLevel) {
    editor::Document* other = second;
    goTo(other);
    select({"hero"});
    run("delete");
    goTo(first);
    removeHeroFromFirst();
    keys("Ctrl+S");
    EXPECT_TRUE(loadsFromDisk("second.yaml"));
    goTo(other);
    keys("Ctrl+S");
    EXPECT_THAT(folder.read("matrix.yaml"), testing::Not(testing::HasSubstr("Hero")));
}

TEST_F(TwoLevels, ARemovalThatIsUndoneBeforeTheSaveNeverReachesTheFile) {
    removeHero();
    keys("Ctrl+Z");
    select({"hero"});
    run("delete");
    keys("Ctrl+S");
    EXPECT_THAT(folder.read("first.yaml"), testing::Not(testing::HasSubstr("Hero")));
    EXPECT_THAT(folder.read("matrix.yaml"), testing::HasSubstr("Hero"));
}

TEST_F(TwoLevels, ALevelIsNotSavedAheadOfANewCategoryInTheMatrixFilesOwnTab) {
    editor::openInWorkspace(bench().workspace(), folder / "matrix.yaml");
    addCategory("Coin");
    goTo(first);
    first->apply("Assign", edit::assignFilter(scene(), {bodyNamed(scene(), "hero")}, place("Coin")));
    onMessage(QMessageBox::Cancel);
    keys("Ctrl+S");
    EXPECT_TRUE(first->isModified());
    onMessage(QMessageBox::Save);
    keys("Ctrl+S");
    EXPECT_THAT(folder.read("first.yaml"), testing::HasSubstr("Coin"));
    EXPECT_TRUE(loadsFromDisk("first.yaml"));
}

TEST_F(TwoLevels, TheMatrixFilesOwnTabDoesNotTakeALevelsEditForAnotherPrograms) {
    editor::openInWorkspace(bench().workspace(), folder / "matrix.yaml");
    editor::Document* holder = &document();
    clickCell("Hero", "Hero");
    goTo(first);
    clickCell("Gate", "Hero");
    goTo(holder);
    keys("Ctrl+S");
    EXPECT_EQ(heroMask(), 0x6U);
}

TEST_F(TwoLevels, AnEditExpandsTheMatrixFilesAnchorsOnlyAfterAQuestion) {
    folder.write(
        "matrix.yaml",
        "b2scene: 1\ncollision: {categories: [{name: Ground}, {name: &h Hero}, {name: Gate}], pairs: [[*h, *h]]}");
    ASSERT_TRUE(QTest::qWaitFor([this] { return collide("Hero", "Hero"); }));
    onMessage(QMessageBox::Cancel);
    clickCell("Gate", "Hero");
    ASSERT_TRUE(QTest::qWaitFor([this] { return lastMessage.contains("anchors"); }));
    EXPECT_THAT(folder.read("matrix.yaml"), testing::HasSubstr("*h"));
    EXPECT_EQ(heroMask(), 0x2U);

    onMessage(QMessageBox::Save);
    clickCell("Gate", "Hero");
    ASSERT_TRUE(QTest::qWaitFor([this] { return second->compiled().matrix().collide(1, 2); }));
    EXPECT_EQ(heroMask(), 0x6U);
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(MatrixDock, AnEditOfAnExamplesSharedMatrixGoesToALocalCopy) {
    editor::openInWorkspace(bench().workspace(), editor::examplesFolder() / "platformer" / "level1.yaml");
    const std::filesystem::path shared = edit::sharedMatrixFile(scene(), document().baseFolder());
    const std::string before = readFile(shared);
    const bool collided = matrix().collide(0, 1);
    document().apply("Tick", toggleCell(scene(), {0, 1}));
    ASSERT_TRUE(QTest::qWaitFor([this] { return !scene().collision.link; }));
    EXPECT_NE(matrix().collide(0, 1), collided);
    EXPECT_EQ(readFile(shared), before);
}

TEST_F(TwoLevels, ALocalCopyGoesItsOwnWayAndCanMoveOutToAFileForTheOtherToLink) {
    run("makeMatrixLocal");
    clickCell("Gate", "Hero");
    EXPECT_FALSE(second->compiled().matrix().collide(1, 2));
    onFileDialog(folder / "new.yaml");
    run("moveMatrixOut");
    goTo(second);
    onFileDialog(folder / "new.yaml");
    run("linkMatrix");
    EXPECT_TRUE(collide("Gate", "Hero"));
    EXPECT_THAT(yaml(), testing::HasSubstr("collision: new.yaml"));
    EXPECT_TRUE(second->isModified());
}

}  // namespace
}  // namespace b2scene::test
