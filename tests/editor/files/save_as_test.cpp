#include <QMessageBox>

#include "app/editor/files/file_commands.h"
#include "app/editor/workbench/examples.h"
#include "model/base/files.h"
#include "model/edit/collision/entries.h"
#include "model/edit/naming.h"
#include "model/yaml/scene_file.h"
#include "tests/editor/editor_test.h"
#include "tests/support/file_size_limit.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

/// A matrix or a prefab of the platformer, with a rename that its levels have followed.
class FollowedFile : public EditorTest, public testing::WithParamInterface<const char*> {
protected:
    const std::filesystem::path examples_ = editor::examplesFolder() / "platformer";

    void openAndRename(const std::filesystem::path& game) {
        ASSERT_TRUE(window->files().open(game / GetParam()));
        onMessage(QMessageBox::Yes);
        ASSERT_TRUE(bench().workspace().edit("Rename", [this](const Scope& scope) {
            return scene().bodies().empty()
                       ? edit::renameEntry(scope, {MatrixList::Categories, 1}, "Player", edit::OldName::Forget)
                       : edit::rename(scene(), bodyNamed(scene(), "body"), "Player");
        }));
    }

    void expectSoundCopy() const {
        EXPECT_THAT(folder.read("mine.yaml"), HasSubstr("name: Player"));
        const Scene copy = openSceneFile(folder / "mine.yaml").content.scene.value();
        EXPECT_THAT(CompiledScene(copy).errors().all(), testing::IsEmpty());
    }

    std::map<std::filesystem::path, std::string> exampleFiles() const {
        std::map<std::filesystem::path, std::string> files;
        for (const auto& entry : std::filesystem::directory_iterator(examples_)) files[entry] = readFile(entry);
        return files;
    }
};

TEST_P(FollowedFile, OfAUsersGameTakesAnotherNameOnceItIsSaved) {
    std::filesystem::copy(examples_, folder.path());
    openAndRename(folder.path());
    onFileDialog(folder / "mine.yaml");
    onMessage(QMessageBox::Ok);
    run("saveAs");
    EXPECT_THAT(lastMessage.toStdString(), HasSubstr("Save it first"));
    EXPECT_FALSE(exists(folder / "mine.yaml"));

    run("save");
    onFileDialog(folder / "mine.yaml");
    run("saveAs");
    expectSoundCopy();
}

TEST_P(FollowedFile, OfTheExamplesIsSavedAsACopyThatOpens) {
    const auto before = exampleFiles();
    openAndRename(examples_);
    onFileDialog(folder / "mine.yaml");
    run("save");
    expectSoundCopy();
    EXPECT_EQ(document().title(), "mine.yaml");
    EXPECT_FALSE(document().isModified());
    EXPECT_TRUE(exampleFiles() == before);
}

TEST_P(FollowedFile, OfTheExamplesIsSavedOnQuitting) {
    const auto before = exampleFiles();
    openAndRename(examples_);
    onMessage(QMessageBox::Save);
    onFileDialog(folder / "mine.yaml");
    EXPECT_TRUE(window->close());
    expectSoundCopy();
    EXPECT_TRUE(exampleFiles() == before);
}

TEST_P(FollowedFile, OfTheExamplesLeavesNoCopyOpenIfThatCannotBeWritten) {
    openAndRename(examples_);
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
