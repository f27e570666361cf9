#include "tests/monkey/monkey.h"

#include "app/editor/files/file_commands.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/examples.h"
#include "model/base/files.h"
#include "model/yaml/scene_file.h"
#include "model/yaml/scene_writer.h"
#include "tests/editor/editor_test.h"

namespace b2scene::test {
namespace {

int numberFromEnvironment(const char* name, int otherwise) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

Names textsOf(const Comments& comments) {
    Names texts;
    for (const Comment& comment : comments) texts.push_back(comment.text);
    return texts;
}

class MonkeyTest : public EditorTest {
protected:
    static void expectSoundAndReadable(const editor::Document& tab) {
        EXPECT_EQ(tab.compiled().errors().all(), CompiledScene(tab.scene()).errors().all());
        const Scene& edited = tab.file().scene();

        const std::string text = writeScene(edited);
        const ReadResult read = readScene(text);
        ASSERT_TRUE(read.scene) << formatProblem(read.errors.front()) << "\n" << text;
        EXPECT_EQ(writeScene(*read.scene), text);
        EXPECT_THAT(textsOf(read.scene->settings.comments),
                    testing::UnorderedElementsAreArray(textsOf(edited.settings.comments)));
        // The comment of a key that is no longer written moves to the top.
        Settings settings = edited.settings;
        settings.comments = read.scene->settings.comments;
        EXPECT_TRUE(read.scene->bodies() == edited.bodies() && read.scene->joints() == edited.joints() &&
                    read.scene->instances() == edited.instances() && read.scene->settings == settings)
            << text;
    }
};

TEST_F(MonkeyTest, AfterRandomUseTheSceneSavesAndReadsBackEqual) {
    const int seed = numberFromEnvironment("B2SCENE_MONKEY_SEED", 1);
    const int actions = numberFromEnvironment("B2SCENE_MONKEY_ACTIONS", 600);
    SCOPED_TRACE(concat("./dev monkey ", seed, " ", actions));
    std::filesystem::current_path(folder.path());
    for (const char* file : {"platformer/matrix.yaml", "platformer/level1.yaml", "platformer/hero.yaml",
                             "platformer/coin.yaml", "platformer/crate.yaml", "platformer/sprites.png",
                             "platformer/day.png", "images/moon.png", "joints/gallery.yaml", "vehicles/car.yaml"})
        std::filesystem::copy(sourcePath("scenes") / file, folder.path());
    // An even seed works on the example itself, which must stay as it is.
    const std::filesystem::path game = seed % 2 == 0 ? editor::examplesFolder() / "platformer" : folder.path();
    for (const std::filesystem::path& file :
         {folder / "gallery.yaml", folder / "car.yaml", game / "matrix.yaml", game / "hero.yaml", game / "level1.yaml"})
        ASSERT_TRUE(window->files().open(file));

    const auto examples = filesIn(editor::examplesFolder());
    int changes = 0;
    QObject::connect(&bench().workspace(), &editor::Workspace::sceneChanged, window.get(), [&changes] { ++changes; });
    {
        Monkey monkey(bench(), folder.path(), static_cast<unsigned>(seed));
        for (int action = 1; action <= actions && !HasFailure(); ++action) {
            monkey.act();
            if (action % 25 == 0) expectSoundAndReadable(document());
        }
        monkey.finish();
    }
    EXPECT_GT(changes, actions / 20) << "The monkey was stuck.";

    // Whether a half-typed value or the save concerns other scenes, and so asks first, depends on what the monkey did.
    QStringList said;
    QTimer consent;
    consent.callOnTimeout([&said] {
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (!box) return;
        said << box->text();
        box->done(box->button(QMessageBox::Save) ? QMessageBox::Save : QMessageBox::Yes);
    });
    consent.start(5);
    bench().workspace().finishInput();
    for (const auto& tab : bench().workspace().documents()) expectSoundAndReadable(*tab);

    onFileDialog(folder / "last.yaml");
    run("saveAs");
    const SceneFile saved = openSceneFile(folder / "last.yaml");
    ASSERT_TRUE(saved.content.scene) << formatProblem(saved.content.errors.front()) << "\n"
                                     << said.join('\n').toStdString();
    const Scene& authored = document().file().scene();
    EXPECT_EQ(writeScene(*saved.content.scene),
              writeScene(applied(authored, rebasePaths(authored, document().baseFolder(), folder.path()))));
    EXPECT_TRUE(filesIn(editor::examplesFolder()) == examples);
    bench().workspace().disconnect(window.get());
}

}  // namespace
}  // namespace b2scene::test
