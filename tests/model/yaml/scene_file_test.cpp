#include "model/yaml/scene_file.h"

#include <gmock/gmock.h>

#include "model/base/files.h"
#include "model/expand/expanded_file.h"
#include "model/yaml/scene_writer.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string kLinkedLevel = R"(b2scene: 1

collision: ../matrix.yaml

bodies:
  - name: hero
    fixtures:
      - circle: {radius: 1}
        category: Hero
)";

Names locatedErrors(const SceneFile& file) {
    Problems problems = CompiledScene(file.content.scene.value()).errors().all();
    ExpandedFile(file).locate(problems);
    Names lines;
    for (const Problem& problem : problems) lines.push_back(formatProblem(problem));
    return lines;
}

TEST(SceneFile, ALevelUsesASharedMatrixAndSavesOnlyTheLink) {
    const ScratchFolder folder;
    folder.write("matrix.yaml", "b2scene: 1\ncollision: {categories: [{name: Player, bit: 4, formerly: Hero}]}");
    const Scene scene = openSceneFile(folder.write("levels/one.yaml", kLinkedLevel)).content.scene.value();
    EXPECT_EQ(blueprintOf(scene).bodies()[0].definition->fixtures[0].filter.category, 0x10U);
    EXPECT_EQ(writeScene(scene), kLinkedLevel);
}

TEST(SceneFile, AMatrixThatDoesNotOpenIsOneErrorAndTheLevelStillSaves) {
    const ScratchFolder folder;
    const std::filesystem::path level = folder.write("levels/one.yaml", kLinkedLevel);
    const auto isOneError = [](const char* cause) {
        return ElementsAre(AllOf(HasSubstr("one.yaml:3:1: error"), HasSubstr(cause)));
    };
    EXPECT_THAT(locatedErrors(openSceneFile(level)), isOneError("No such file"));
    EXPECT_EQ(writeScene(openSceneFile(level).content.scene.value()), kLinkedLevel);
    folder.write("matrix.yaml", "b2scene: 1\ncolision:");
    EXPECT_THAT(locatedErrors(openSceneFile(level)), isOneError("matrix.yaml:2:1"));
    folder.write("matrix.yaml", "b2scene: 1\ncollision: matrix.yaml");
    EXPECT_THAT(locatedErrors(openSceneFile(level)), isOneError("is a link too"));
}

TEST(SceneFile, AnErrorInASharedMatrixIsPlacedInThatFile) {
    const ScratchFolder folder;
    folder.write("matrix.yaml", "b2scene: 1\ncollision:\n  categories: [{name: Hero}]\n  pairs:\n    - [Hero, Foe]");
    EXPECT_THAT(locatedErrors(openSceneFile(folder.write("levels/one.yaml", kLinkedLevel))),
                ElementsAre(HasSubstr("matrix.yaml:5:7: error")));
}

TEST(SceneFile, SceneErrorsPointAtTheKeyAtFault) {
    const SceneFile file = openSceneText(R"(b2scene: 1
joints:
  - {type: weld, body_a: hero, body_b: nobody}
world:
  hertz: 0
bodies:
  - name: hero
    fixtures:
      - circle: {radius: -1}
        friction: -1
)",
                                         "a.yaml");
    EXPECT_THAT(locatedErrors(file), ElementsAre(HasSubstr("a.yaml:3:32:"), HasSubstr("a.yaml:5:3:"),
                                                 HasSubstr("a.yaml:9:18:"), HasSubstr("a.yaml:10:9:")));
}

TEST(SceneFile, MovingToAnotherFolderRewritesEveryRelativePath) {
    const ScratchFolder folder;
    const std::filesystem::path from = folderOf(folder / "a.yaml");
    const Scene scene = sceneFrom(
        "collision: {exports: [{file: src/c.h}]}\nimages: [{file: /art/sky.png}]\nbodies: [{images: [{file: "
        "out/a.png}]}]");
    EXPECT_TRUE(applied(scene, rebasePaths(scene, from, from / "out")) ==
                sceneFrom("collision: {exports: [{file: ../src/c.h}]}\nimages: [{file: /art/sky.png}]\n"
                          "bodies: [{images: [{file: a.png}]}]"));
}

TEST(SceneFile, PathsMayHaveBackslashes) {
    const ScratchFolder folder;
    folder.write("matrix.yaml", "b2scene: 1\ncollision: {categories: [{name: All}], exports: [{file: src\\a.h}]}");
    const SceneFile file = openSceneFile(folder.write("levels/one.yaml", R"(b2scene: 1
collision: ..\matrix.yaml
images: [{file: ..\art\sky.png}]
bodies: [{fixtures: [{circle: {radius: 1}, mask: All}, {circle: {radius: 1}, mask: ALL}]}]
)"));
    const Scene& scene = file.content.scene.value();
    EXPECT_EQ(scene.collision.link, MatrixLink{"../matrix.yaml"});
    EXPECT_EQ(scene.collision.exports.at(0).file, "src/a.h");
    EXPECT_EQ(scene.settings.images[0].file, "../art/sky.png");
    EXPECT_EQ((scene[FixtureRef{{}, 0}].mask), CategorySet(Names{"All"}));
    EXPECT_EQ((scene[FixtureRef{{}, 1}].mask), CategorySet(AllCategories{}));
}

TEST(SceneFile, APathThatDiffersOnlyInLetterCaseIsToldSo) {
    const ScratchFolder folder;
    folder.write("Игра/matrix.yaml", "b2scene: 1\n");
    const auto errorsOf = [&folder](const std::string& link) {
        return locatedErrors(openSceneFile(folder.write("levels/one.yaml", "b2scene: 1\ncollision: " + link)));
    };
    EXPECT_THAT(errorsOf("../Игра/Matrix.YAML"), ElementsAre(HasSubstr("'matrix.yaml' differs only in letter case")));
    EXPECT_THAT(errorsOf("../игра/matrix.yaml"), ElementsAre(HasSubstr("'Игра' differs only in letter case")));
    EXPECT_THAT(errorsOf("../игра/other.yaml"), ElementsAre(HasSubstr("No such file")));
}

}  // namespace
}  // namespace b2scene::test
