#include <gmock/gmock.h>

#include "model/advice/warnings.h"
#include "model/base/files.h"
#include "model/scene/scene_edit.h"
#include "tests/support/maps.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

Names imageWarningsOf(const std::string& yaml, const ScratchFolder& folder) {
    const Scene scene = sceneFrom(yaml);
    Names messages;
    for (const Problem& problem : Warnings(scene, CompiledScene(scene), folder.path()).ledger().all())
        messages.push_back(problem.message);
    return messages;
}

TEST(BrokenImages, AFileThatCannotBeDecodedIsAWarningWithItsCause) {
    const ScratchFolder folder;
    const std::string sound = readFile(sourcePath("scenes/images/moon.png"));
    std::string damaged = sound;
    damaged[damaged.size() / 2] ^= 1;
    for (const auto& [content, cause] : std::initializer_list<std::pair<std::string, const char*>>{
             {"", "empty"},
             {sound.substr(0, sound.size() / 2), "cut short"},
             {sound.substr(0, 20), "cut short"},
             {damaged, "damaged"},
             {"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 5120\n", "Git LFS"},
             {"<html>Not found</html>", "not a PNG"}}) {
        folder.write("sky.png", content);
        EXPECT_THAT(imageWarningsOf("images: [file: sky.png]", folder),
                    testing::ElementsAre(testing::AllOf(testing::HasSubstr("sky.png"), testing::HasSubstr(cause))));
    }
    folder.write("sky.png", sound + "and more");
    folder.write("sky.ktx", "a format of the game's own");
    EXPECT_THAT(imageWarningsOf("images: [file: sky.png, file: sky.ktx]", folder), testing::IsEmpty());
}

TEST(BrokenImages, APartThatTheFileLacksIsAWarning) {
    using testing::HasSubstr;
    const ScratchFolder folder;
    folder.write("moon.png", readFile(sourcePath("scenes/images/moon.png")));
    folder.write("map.tmx", mapXml(1, 1, tileLayerXml("Ground", {"."})));
    const Vec2 pixels = factsOfPicture(folder / "moon.png").pixels;
    const auto fromColumn = [&](int x) {
        return concat("images: [{file: moon.png, source: [", x, ", 0, ", pixels.x, ", ", pixels.y, "]}]");
    };
    EXPECT_THAT(imageWarningsOf(fromColumn(0), folder), testing::IsEmpty());
    EXPECT_THAT(imageWarningsOf(fromColumn(1), folder), testing::ElementsAre(HasSubstr("reaches beyond")));
    EXPECT_THAT(imageWarningsOf(R"(
images:
  - {file: map.tmx, map_layer: Ground}
  - {file: map.tmx, map_layer: Grund}
  - {file: map.tmx, source: [0, 0, 4, 4]}
  - {file: moon.png, map_layer: Ground}
)",
                                folder),
                testing::ElementsAre(testing::AllOf(HasSubstr("'Grund'"), HasSubstr("'Ground'")),
                                     HasSubstr("drawn whole"), HasSubstr("no layer named 'Ground'")));
}

TEST(BrokenImages, EachFileHasOneWarningAtItsFirstUseThatIsNotSilenced) {
    const ScratchFolder folder;
    EXPECT_THAT(imageWarningsOf(R"(
bodies:
  - {name: a, images: [{name: hushed, file: x.png, ignore_warnings: [missing_image]}, {name: first, file: x.png}]}
  - {name: b, images: [file: x.png, file: ./x.png, {name: other, file: y.png}]}
)",
                                folder),
                testing::ElementsAre(testing::StartsWith("Image 'first'"), testing::StartsWith("Image 'other'")));
}

TEST(BrokenImages, AfterAnyEditsTheWarningsAreThoseOfAFreshCheck) {
    const ScratchFolder folder;
    forAll(30, [&folder] {
        Scene scene = sceneFrom("bodies: [name: a, name: b, name: c, name: d, name: e, name: f]");
        CompiledScene compiled(scene);
        Warnings warnings(scene, compiled, folder.path());
        while (!scene.bodies().empty()) {
            SceneEdit edit(scene);
            const BodyId body = anyOf(scene.bodies().ids());
            std::vector<Image>& images = edit.imagesOf(oneIn(4) ? std::nullopt : std::optional(body));
            if (oneIn(3)) images.clear();
            if (!oneIn(3)) images.insert(images.begin(), {.file = oneIn(2) ? "x.png" : "y.png"});
            edit[body].linearDamping = oneIn(6) ? -1 : 0;
            if (oneIn(5)) edit.remove(body);
            const Change change = edit.finish();
            scene.apply(change);
            warnings.update(scene, compiled, change, compiled.update(scene, change));
            ASSERT_TRUE(warnings.ledger().all() == Warnings(scene, compiled, folder.path()).ledger().all());
        }
    });
}

}  // namespace
}  // namespace b2scene::test
