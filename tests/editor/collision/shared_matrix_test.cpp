#include <QMessageBox>
#include <QTreeWidget>

#include "app/editor/files/opening.h"
#include "app/editor/files/recovery_copy.h"
#include "app/editor/workbench/examples.h"
#include "model/base/files.h"
#include "model/edit/collision/categories.h"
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

    /// Hero's mask, which both levels must agree on.
    Bits heroMask() const {
        const Bits mask = blueprintOf(first->scene()).bodies()[0].definition->fixtures[0].filter.mask;
        EXPECT_EQ(blueprintOf(second->scene()).bodies()[0].definition->fixtures[0].filter.mask, mask);
        return mask;
    }

    void startAsAfterAKill() {
        window.reset();
        start();
    }

    void renameHero() {
        chooseForRow("Hero", "Rename…");
        answer([] { type("Player"); });
    }

    void addClosedLevel(const std::string& text = kSharingLevel) const {
        folder.write("closed.yaml", "b2scene: 1\n" + text);
    }

    editor::Document* first = nullptr;
    editor::Document* second = nullptr;
};

using testing::HasSubstr;
using testing::Not;

TEST_F(TwoLevels, AClickChangesBothAndIsUnsavedWorkUntilSaveWritesTheMatrixAlone) {
    const std::string before = folder.read("matrix.yaml");
    clickCell("Gate", "Hero");
    EXPECT_EQ(heroMask(), 0x4U);
    EXPECT_TRUE(first->isModified() && second->isModified() && window->isWindowModified());
    EXPECT_THAT(find<QDockWidget>("matrix")->windowTitle().toStdString(), HasSubstr("matrix.yaml •"));
    EXPECT_EQ(folder.read("matrix.yaml"), before);
    keys("Ctrl+S");
    EXPECT_THAT(folder.read("matrix.yaml"), HasSubstr("[Hero, Gate]"));
    EXPECT_EQ(folder.read("first.yaml"), concat("b2scene: 1\n", kSharingLevel));
    EXPECT_FALSE(first->isModified() || second->isModified());
}

TEST_F(TwoLevels, UndoTakesBackTheLastClickInWhicheverTab) {
    clickCell("Gate", "Hero");
    goTo(second);
    clickCell("Hero", "Ground");
    goTo(first);
    keys("Ctrl+Z");
    EXPECT_EQ(heroMask(), 0x4U);
    keys("Ctrl+Shift+Z");
    EXPECT_EQ(heroMask(), 0x5U);
}

TEST_F(TwoLevels, ARenameShowsTheClosedLevelsFirstAndSaveWritesThemAll) {
    addClosedLevel();
    onMessage(QMessageBox::Yes);
    renameHero();
    EXPECT_THAT(lastMessage.toStdString(), HasSubstr("closed.yaml: 1 fixture"));
    EXPECT_EQ(undoSteps(), 1);
    keys("Ctrl+S");
    for (const char* level : {"first.yaml", "second.yaml", "closed.yaml"})
        EXPECT_THAT(folder.read(level), HasSubstr("Player"));
}

TEST_F(TwoLevels, ARenameThatIsDeclinedLeavesItsDialogOpenAndAllAsItWas) {
    addClosedLevel();
    onMessage(QMessageBox::Cancel);
    renameHero();
    ASSERT_TRUE(QApplication::activeModalWidget());
    QApplication::activeModalWidget()->close();
    EXPECT_FALSE(first->isModified());
}

TEST_F(TwoLevels, RemovingTheCategoryOfAClosedLevelsPlainCrateAsksWhatItBecomes) {
    addClosedLevel("collision: matrix.yaml\nbodies: [{name: crate, fixtures: [{circle: {radius: 1}}]}]");
    chooseForRow("Ground", "Remove Category…");
    onMessage(QMessageBox::Yes);
    answer([] {});
    addCategory("Spikes");
    editor::openInWorkspace(bench().workspace(), folder / "closed.yaml");
    EXPECT_EQ(body("crate").fixtures[0].category, CategorySet(Names{"Hero"}));
    EXPECT_EQ(matrix().filters().size(), 3U);
}

TEST_F(TwoLevels, SavingAnUndoneCategoryNamesTheLevelThatAnotherEditorHasGivenIt) {
    addCategory("Ice");
    keys("Ctrl+S");
    addClosedLevel("collision: matrix.yaml\nbodies: [{fixtures: [{circle: {radius: 1}, category: Ice}]}]");
    keys("Ctrl+Z");
    onMessage(QMessageBox::Cancel);
    keys("Ctrl+S");
    EXPECT_THAT(lastMessage.toStdString(), HasSubstr("'closed.yaml' uses 'Ice'"));
    EXPECT_THAT(folder.read("matrix.yaml"), HasSubstr("Ice"));
}

TEST_F(TwoLevels, DuplicateCategoryCopiesARowAndAColumn) {
    clickCell("Gate", "Hero");
    chooseForRow("Hero", "Duplicate Category…");
    answer([] { type("Sidekick"); });
    EXPECT_TRUE(collide("Sidekick", "Gate"));
    EXPECT_FALSE(collide("Sidekick", "Ground") || collide("Sidekick", "Hero"));
}

TEST_F(TwoLevels, NewKeepsTheMatrixTheGravityAndThePixelsPerMetre) {
    open("collision: matrix.yaml\npixels_per_meter: 16\nworld: {gravity: [0, -30]}", "third.yaml");
    keys("Ctrl+N");
    onFileDialog(folder / "fourth.yaml");
    keys("Ctrl+S");
    EXPECT_EQ(folder.read("fourth.yaml"),
              "b2scene: 1\npixels_per_meter: 16\nworld:\n  gravity: [0, -30]\n\ncollision: matrix.yaml\n");
    run("newAlone");
    EXPECT_FALSE(scene().collision.link);
}

TEST_F(TwoLevels, OnlyTheLastTabOfAProjectAsksAboutItsMatrix) {
    clickCell("Gate", "Hero");
    keys("Ctrl+W");
    ASSERT_EQ(&document(), second);
    onMessage(QMessageBox::Save);
    keys("Ctrl+W");
    EXPECT_THAT(lastMessage.toStdString(), HasSubstr("matrix.yaml"));
    EXPECT_THAT(folder.read("matrix.yaml"), HasSubstr("[Hero, Gate]"));
}

TEST_F(TwoLevels, QuittingAsksOnceForTheWholeProject) {
    renameHero();
    onMessage(QMessageBox::Save);
    EXPECT_TRUE(window->close());
    EXPECT_THAT(lastMessage.toStdString(), testing::AllOf(HasSubstr("first.yaml"), HasSubstr("matrix.yaml")));
    EXPECT_THAT(folder.read("second.yaml"), HasSubstr("Player"));
}

TEST_F(TwoLevels, AnUnsavedMoveOfABitIsRecoveredWithTheClosedLevelsThatItRewrote) {
    addClosedLevel("collision: matrix.yaml\nbodies: [{fixtures: [{circle: {radius: 1}, category: 0x2}]}]");
    onMessage(QMessageBox::Yes);
    first->apply("Move", edit::moveCategoryToBit(scene(), 1, 8));
    ASSERT_TRUE(becomes([] {
        const QDir copies(editor::pathToQt(editor::RecoveryCopy::folder()));
        return std::ranges::count_if(copies.entryList(QDir::Dirs),
                                     [&](const QString& name) { return copies.exists(name + "/scene.yaml"); }) == 2;
    }));
    startAsAfterAKill();
    run("recoverWork");
    keys("Ctrl+S");
    EXPECT_THAT(folder.read("matrix.yaml"), HasSubstr("{name: Hero, bit: 8,"));
    EXPECT_THAT(folder.read("closed.yaml"), HasSubstr("category: 0x0100"));
}

TEST_F(TwoLevels, BothFollowTheFileWhenAnotherProgramChangesIt) {
    folder.write("matrix.yaml",
                 "b2scene: 1\ncollision: {categories: [{name: Ground}, {name: Hero}], pairs: [[Hero, Hero]]}\n");
    ASSERT_TRUE(becomes([this] { return collide("Hero", "Hero"); }));
    EXPECT_EQ(heroMask(), 0x2U);
    EXPECT_FALSE(first->isModified());
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(TwoLevels, AnotherProgramsChangeOfAModifiedMatrixWaitsInTheBanner) {
    clickCell("Gate", "Hero");
    folder.write("matrix.yaml",
                 "b2scene: 1\ncollision: {categories: [{name: Ground}, {name: Hero}], pairs: [[Hero, Hero]]}\n");
    ASSERT_TRUE(becomes([this] { return isShown("reloadFromDisk"); }));
    EXPECT_EQ(heroMask(), 0x4U);
    clickOn(find("reloadFromDisk"));
    EXPECT_EQ(heroMask(), 0x2U);
    keys("Ctrl+Z");
    EXPECT_EQ(heroMask(), 0x4U);
}

TEST_F(TwoLevels, AReloadThatWouldStrandRewrittenLevelsStaysOnOffer) {
    renameHero();
    folder.write("matrix.yaml",
                 "b2scene: 1\ncollision: {categories: [{name: Ground}, {name: Hero}], pairs: [[Hero, Hero]]}\n");
    ASSERT_TRUE(becomes([this] { return isShown("reloadFromDisk"); }));
    clickOn(find("reloadFromDisk"));
    EXPECT_THAT(notice().toStdString(), HasSubstr("Undo or save"));
    run("undo");
    ASSERT_TRUE(becomes([this] { return isShown("reloadFromDisk"); }));
    clickOn(find("reloadFromDisk"));
    EXPECT_EQ(heroMask(), 0x2U);
}

TEST_F(TwoLevels, TheMatrixFilesOwnTabIsTheSameMatrixAndClosingItLosesNothing) {
    clickCell("Gate", "Hero");
    editor::openInWorkspace(bench().workspace(), folder / "matrix.yaml");
    clickCell("Hero", "Hero");
    keys("Ctrl+W");
    EXPECT_EQ(heroMask(), 0x6U);
    EXPECT_TRUE(first->isModified());
}

TEST_F(TwoLevels, AMatrixThatStopsParsingStaysAsItWasAndIsFollowedAgainOnceItIsBack) {
    const std::string sound = folder.read("matrix.yaml");
    folder.write("matrix.yaml", "b2scene: 1\n<<<<<<< HEAD\n");
    ASSERT_TRUE(becomes([this] { return !first->compiled().errors().empty(); }));
    EXPECT_THAT(first->compiled().errors().all().front().message, HasSubstr("matrix.yaml:2"));
    EXPECT_EQ(matrix().filters().size(), 3U);

    std::filesystem::remove(folder / "matrix.yaml");
    ASSERT_TRUE(becomes([this] { return editor::toQt(scene().collision.link->failure).contains("No such file"); }));
    folder.write("matrix.yaml", sound);
    ASSERT_TRUE(becomes([this] { return second->compiled().errors().empty(); }));
}

TEST_F(TwoLevels, AFullDiskSavesNeitherTheMatrixNorALevel) {
    renameHero();
    {
        const FileSizeLimit fullDisk(100);
        onMessage(QMessageBox::Ok);
        keys("Ctrl+S");
    }
    for (const char* file : {"matrix.yaml", "first.yaml", "second.yaml"})
        EXPECT_THAT(folder.read(file), Not(HasSubstr("Player")));
    EXPECT_TRUE(first->isModified());
}

TEST_F(TwoLevels, SaveExpandsTheMatrixFilesAnchorsOnlyAfterAQuestion) {
    folder.write(
        "matrix.yaml",
        "b2scene: 1\ncollision: {categories: [{name: Ground}, {name: &h Hero}, {name: Gate}], pairs: [[*h, *h]]}");
    ASSERT_TRUE(becomes([this] { return collide("Hero", "Hero"); }));
    clickCell("Gate", "Hero");
    onMessage(QMessageBox::Cancel);
    keys("Ctrl+S");
    EXPECT_THAT(lastMessage.toStdString(), HasSubstr("anchors in “matrix.yaml”"));
    EXPECT_THAT(folder.read("matrix.yaml"), HasSubstr("*h"));
}

TEST_F(MatrixDock, AnExampleIsSavedWithACopyOfItsSharedMatrix) {
    editor::openInWorkspace(bench().workspace(), editor::examplesFolder() / "platformer" / "level1.yaml");
    const std::filesystem::path shared = document().file().matrixFile();
    const std::string before = readFile(shared);
    const bool collided = matrix().collide(0, 1);
    document().apply("Tick", toggleCell(scene(), {0, 1}));
    onFileDialog(folder / "mine.yaml");
    keys("Ctrl+S");
    EXPECT_NE(Matrix(openSceneFile(folder / "mine.yaml").content.scene.value().collision).collide(0, 1), collided);
    EXPECT_EQ(readFile(shared), before);
    keys("Ctrl+W");
}

TEST_F(TwoLevels, ALocalCopyGoesItsOwnWayAndCanMoveOutToAFileForTheOtherToLink) {
    run("makeMatrixLocal");
    clickCell("Gate", "Hero");
    EXPECT_FALSE(second->compiled().matrix().collide(1, 2));
    onFileDialog(folder / "new.yaml");
    run("moveMatrixOut");
    EXPECT_FALSE(exists(folder / "new.yaml"));
    keys("Ctrl+S");

    goTo(second);
    onFileDialog(folder / "new.yaml");
    run("linkMatrix");
    EXPECT_TRUE(collide("Gate", "Hero"));
    EXPECT_THAT(yaml(), HasSubstr("collision: new.yaml"));
    EXPECT_TRUE(second->isModified());
}

TEST_F(TwoLevels, TheDockCountsOverTheProjectMarksWhatIsUnusedAndFindsUsesInAClosedLevel) {
    addClosedLevel(
        "collision: matrix.yaml\nbodies: [{name: door, fixtures: [{circle: {radius: 1}, category: Gate, mask: "
        "[Hero]}]}]");
    goTo(second);
    run("countProject");
    const auto countOf = [this](const char* name) { return grid().matrixModel().countOf(place(name)).value(); };
    ASSERT_TRUE(becomes([&] { return countOf("Gate").fixtures == 1; }));
    EXPECT_EQ(countOf("Hero").fixtures, 2);
    EXPECT_TRUE(countOf("Ground").isUnused && !countOf("Gate").isUnused);

    chooseForRow("Hero", "Find Uses");
    auto* uses = find<QTreeWidget>("uses");
    ASSERT_EQ(uses->topLevelItemCount(), 3);
    EXPECT_EQ(uses->topLevelItem(0)->child(0)->text(1), "in its mask");
    clickOn(uses->viewport(), uses->visualItemRect(uses->topLevelItem(0)).center());
    EXPECT_EQ(document().title(), "closed.yaml");
    EXPECT_EQ(document().selection(), Selection{FixtureRef{bodyNamed(scene(), "door")}});
}

TEST_F(TwoLevels, FindUsesListsARuleThatNamesTheCategoryAndAClickSelectsIt) {
    addClosedLevel("collision: matrix.yaml\nrules: [{touch: [Hero, Gate], remove: Gate}]");
    goTo(second);
    chooseForRow("Gate", "Find Uses");
    auto* uses = find<QTreeWidget>("uses");
    ASSERT_EQ(uses->topLevelItemCount(), 1);
    QTreeWidgetItem* rule = uses->topLevelItem(0)->child(0);
    EXPECT_EQ(rule->text(0), "Rule 'Hero touches Gate'");
    clickOn(uses->viewport(), uses->visualItemRect(rule).center());
    EXPECT_EQ(document().title(), "closed.yaml");
    EXPECT_EQ(document().selection(), Selection{RuleRef{0}});
}

TEST_F(TwoLevels, TheScenesPanelListsTheProjectsLevelsWithTheirProblems) {
    folder.write("world2/cave.yaml",
                 "b2scene: 1\ncollision: ../matrix.yaml\nbodies: [{fixtures: [{circle: {radius: 1}, category: Bat}]}]");
    folder.write("unrelated.yaml", "b2scene: 1\nbodies: [{}]");
    goTo(second);
    const auto* scenes = window->findChild<QTreeWidget*>("sceneBrowser");
    const auto rows = [scenes](const char* name) { return scenes->findItems(name, Qt::MatchRecursive); };
    ASSERT_TRUE(becomes([&] { return !rows("Cave").empty() && rows("Cave")[0]->toolTip(1).contains("Errors: 1"); }));
    EXPECT_TRUE(rows("Unrelated").empty());
    addCategory("Bat");
    EXPECT_TRUE(becomes([&] { return rows("Cave")[0]->text(1).isEmpty(); }));
}

}  // namespace
}  // namespace b2scene::test
