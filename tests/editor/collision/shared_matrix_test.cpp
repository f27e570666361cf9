#include <QMessageBox>

#include "app/editor/files/opening.h"
#include "model/edit/collision/sharing.h"
#include "model/yaml/scene_file.h"
#include "tests/editor/collision/matrix_test.h"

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
    first->apply("Tick", edit::toggleCell(scene(), {1, 2}));
    ASSERT_TRUE(QTest::qWaitFor([this] { return !lastMessage.isEmpty(); }));
    EXPECT_EQ(undoSteps(), 0);

    std::filesystem::rename(folder / "away.yaml", folder / "matrix.yaml");
    goTo(second);
    EXPECT_EQ(heroMask(), 0U);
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
