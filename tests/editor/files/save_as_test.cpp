#include <QMessageBox>

#include "app/editor/files/file_commands.h"
#include "app/editor/workbench/examples.h"
#include "model/base/files.h"
#include "model/edit/collision/entries.h"
#include "model/edit/creation.h"
#include "model/edit/naming.h"
#include "model/yaml/scene_file.h"
#include "tests/editor/editor_test.h"
#include "tests/support/file_size_limit.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// With the platformer, whose matrix and prefabs its levels name.
class SavingAs : public EditorTest {
protected:
    void TearDown() override {
        EXPECT_TRUE(filesIn(editor::examplesFolder()) == untouched_) << "An example has changed.";
        EditorTest::TearDown();
    }

    void openFile(const std::filesystem::path& file) const { ASSERT_TRUE(window->files().open(file)); }

    void renameCategory(const std::string& name) {
        if (!editor::isExample(document().path())) onMessage(QMessageBox::Yes);
        const MatrixRef entry = edit::findEntry(scene().collision, MatrixList::Categories, name).value();
        document().apply("Rename", edit::renameEntry(document().scope(), entry, "Player", edit::OldName::Forget));
    }

    void renameHerosBody() {
        if (!editor::isExample(document().path())) onMessage(QMessageBox::Yes);
        document().apply("Rename", edit::rename(scene(), bodyNamed(scene(), "body"), "Player"));
    }

    void place(const std::string& file) const {
        document().apply("Place", edit::addInstances(scene(), file, {{0, 0}}));
    }

    void saveAsMine(const QString& command = "save") {
        onFileDialog(folder / "mine.yaml");
        run(command);
    }

    Problems errorsOf(const std::string& file) const {
        return CompiledScene(openSceneFile(folder / file).content.scene.value()).errors().all();
    }

    void expectMineStandsAlone() const {
        EXPECT_THAT(folder.read("mine.yaml"), HasSubstr("name: Player"));
        const Scene copy = openSceneFile(folder / "mine.yaml").content.scene.value();
        EXPECT_FALSE(copy.collision.link);
        EXPECT_TRUE(copy.instances().empty());
        EXPECT_THAT(errorsOf("mine.yaml"), testing::IsEmpty());
    }

    const std::filesystem::path examples = editor::examplesFolder() / "platformer";

private:
    FileContents untouched_ = filesIn(editor::examplesFolder());
};

TEST_F(SavingAs, AnExamplePrefabTakesNoLevelAlongThatAnEditOfTheMatrixHasRewritten) {
    openFile(examples / "hero.yaml");
    renameCategory("Terrain");
    saveAsMine();
    expectMineStandsAlone();
}

TEST_F(SavingAs, AnExampleMatrixGetsThePrefabsThatItPlacesUnpacked) {
    openFile(examples / "matrix.yaml");
    place("hero.yaml");
    renameCategory("Hero");
    saveAsMine();
    expectMineStandsAlone();
    EXPECT_THAT(folder.read("mine.yaml"), HasSubstr("name: torso"));
}

TEST_F(SavingAs, AnExampleKeepsAnInstanceThatCannotBeUnpacked) {
    openFile(examples / "level1.yaml");
    place("missing.yaml");
    saveAsMine();
    EXPECT_THAT(folder.read("mine.yaml"), testing::AllOf(HasSubstr("missing.yaml"), Not(HasSubstr("hero.yaml"))));
}

TEST_F(SavingAs, AUsersSceneLeavesAnEditedExamplePrefabAfterAQuestion) {
    open("collision: " + (examples / "matrix.yaml").string());
    place((examples / "hero.yaml").string());
    run("save");
    editor::Document& level = document();
    openFile(examples / "hero.yaml");
    renameHerosBody();
    bench().workspace().makeCurrent(level);
    for (const auto answer : {QMessageBox::Cancel, QMessageBox::Save}) {
        EXPECT_THAT(folder.read("scene.yaml"), HasSubstr("hero.yaml"));
        onMessage(answer);
        run("save");
    }
    EXPECT_THAT(folder.read("scene.yaml"), testing::AllOf(HasSubstr("name: torso"), Not(HasSubstr(".yaml"))));
}

TEST_F(SavingAs, AUsersLevelOnAnEditedExampleIsWrittenOnlyOnceItStandsAlone) {
    open("collision: " + (examples / "matrix.yaml").string() +
         "\nbodies: [{name: ground, fixtures: [{circle: {radius: 1}, category: Terrain}]}]");
    place((examples / "hero.yaml").string());
    run("save");
    const std::string before = folder.read("scene.yaml");
    editor::Document& level = document();
    openFile(examples / "coin.yaml");
    editor::Document& last = document();
    openFile(examples / "hero.yaml");
    renameCategory("Terrain");
    saveAsMine();
    EXPECT_EQ(folder.read("scene.yaml"), before);

    bench().workspace().close(level);
    onMessage(QMessageBox::Save);
    onMessage(QMessageBox::Save);
    onFileDialog(folder / "coin.yaml");
    EXPECT_TRUE(window->files().close(last));
    EXPECT_THAT(folder.read("scene.yaml"), HasSubstr("category: Player"));
    EXPECT_THAT(errorsOf("scene.yaml"), testing::IsEmpty());
}

TEST_F(SavingAs, AnExampleLevelLeavesPrefabsThatHaveFollowedItsMatrixToAnotherFile) {
    openFile(examples / "level1.yaml");
    openFile(examples / "matrix.yaml");
    onFileDialog(folder / "moved.yaml");
    run("moveMatrixOut");
    openFile(examples / "level1.yaml");
    saveAsMine();
    EXPECT_THAT(folder.read("mine.yaml"), Not(HasSubstr("hero.yaml")));
    EXPECT_THAT(errorsOf("mine.yaml"), testing::IsEmpty());
}

TEST_F(SavingAs, TheCopyOfAnExampleExportsBesideItself) {
    openFile(editor::firstExample());
    saveAsMine();
    run("exportHeader");
    auto* file = find<QLineEdit>("file");
    EXPECT_EQ(file->text().toStdString(), (folder / "collision.h").string());
    file->setText("typed.h");
    file->window()->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
    EXPECT_TRUE(exists(folder / "typed.h"));
}

TEST_F(SavingAs, AnEditedExampleAsksBeforeItClosesAndConcernsNoEarlierCopy) {
    openFile(examples / "level1.yaml");
    saveAsMine();
    const editor::Document& mine = document();
    openFile(examples / "hero.yaml");
    renameHerosBody();
    onMessage(QMessageBox::Discard);
    run("close");
    EXPECT_FALSE(mine.isModified());
    openFile(examples / "hero.yaml");
    EXPECT_THAT(yaml(), Not(HasSubstr("Player")));
}

TEST_F(SavingAs, AnEditedExamplePrefabAsksBeforeItClosesAndItsLevelIsSavedSound) {
    openFile(examples / "level1.yaml");
    openFile(examples / "hero.yaml");
    renameHerosBody();
    onMessage(QMessageBox::Save);
    onFileDialog(folder / "hero.yaml");
    run("close");
    openFile(examples / "level1.yaml");
    saveAsMine();
    EXPECT_FALSE(document().isModified());
    EXPECT_THAT(errorsOf("mine.yaml"), testing::IsEmpty());
}

TEST_F(SavingAs, APrefabIsMadeOfTheCopyThatAnExampleWasSavedAs) {
    openFile(examples / "hero.yaml");
    renameHerosBody();
    select({"Player"});
    onMessage(QMessageBox::Save);
    onFileDialog(folder / "mine.yaml");
    onDialog([](QWidget& /*dialog*/) { keys("Return"); });
    run("makePrefab");
    EXPECT_EQ(document().title(), "mine.yaml");
    EXPECT_EQ(scene().instances().size(), 1U);
}

TEST_F(SavingAs, ASavedMatrixTakesAnotherNameThoughALevelWithoutAFileHasFollowedIt) {
    std::filesystem::copy(examples, folder.path());
    openFile(folder / "level1.yaml");
    openFile(folder / "matrix.yaml");
    editor::Document& matrix = document();
    run("new");
    place("hero.yaml");
    run("unpack");
    renameCategory("Hero");
    bench().workspace().makeCurrent(matrix);
    run("save");
    saveAsMine("saveAs");
    EXPECT_EQ(matrix.title(), "mine.yaml");
}

/// A matrix or a prefab, with a rename that the levels have followed.
class FollowedFile : public SavingAs, public testing::WithParamInterface<std::string> {
protected:
    void openAndRename(const std::filesystem::path& game) {
        openFile(game / GetParam());
        GetParam() == "matrix.yaml" ? renameCategory("Hero") : renameHerosBody();
    }
};

TEST_P(FollowedFile, OfAUsersGameIsCopiedAfterAQuestionAndNoOtherFileChanges) {
    std::filesystem::copy(examples, folder / "game");
    const FileContents before = filesIn(folder / "game");
    openAndRename(folder / "game");
    const editor::Document& original = document();
    for (const auto answer : {QMessageBox::Cancel, QMessageBox::Save}) {
        EXPECT_FALSE(exists(folder / "mine.yaml"));
        onFileDialog(folder / "mine.yaml");
        onMessage(answer);
        run("saveAs");
    }
    expectMineStandsAlone();
    EXPECT_EQ(bench().workspace().documents().size(), 2U);
    EXPECT_TRUE(original.isModified());
    EXPECT_TRUE(filesIn(folder / "game") == before);
    openFile(original.path());
    run("undo");
    EXPECT_FALSE(original.isModified());
}

TEST_P(FollowedFile, OfAUsersGameTakesAnotherNameOnceItIsSaved) {
    std::filesystem::copy(examples, folder.path());
    openAndRename(folder.path());
    const editor::Document& original = document();
    run("save");
    saveAsMine("saveAs");
    EXPECT_EQ(original.title(), "mine.yaml");
}

TEST_P(FollowedFile, OfTheExamplesIsSavedAsACopyThatTakesItsPlace) {
    openAndRename(examples);
    saveAsMine();
    expectMineStandsAlone();
    EXPECT_EQ(bench().workspace().documents().size(), 1U);
    EXPECT_EQ(document().title(), "mine.yaml");
    EXPECT_FALSE(document().isModified());
}

TEST_P(FollowedFile, OfTheExamplesIsSavedOnQuitting) {
    openAndRename(examples);
    onMessage(QMessageBox::Save);
    onFileDialog(folder / "mine.yaml");
    EXPECT_TRUE(window->close());
    expectMineStandsAlone();
}

TEST_P(FollowedFile, OfTheExamplesLeavesNoCopyOpenIfThatCannotBeWritten) {
    openAndRename(examples);
    const editor::Document* example = &document();
    const FileSizeLimit fullDisk(100);
    onFileDialog(folder / "mine.yaml");
    onMessage(QMessageBox::Ok);
    run("save");
    EXPECT_THAT(lastMessage.toStdString(), HasSubstr("Cannot write"));
    EXPECT_EQ(bench().workspace().documents().size(), 1U);
    EXPECT_EQ(&document(), example);
    EXPECT_THAT(yaml(), HasSubstr("name: Player"));
}

INSTANTIATE_TEST_SUITE_P(Platformer, FollowedFile, testing::Values("matrix.yaml", "hero.yaml"));

}  // namespace
}  // namespace b2scene::test
