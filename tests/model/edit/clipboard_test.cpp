#include "model/edit/clipboard.h"

#include "model/edit/removal.h"
#include "model/edit/transform.h"
#include "model/yaml/scene_writer.h"
#include "tests/model/edit/drawing.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;

Scene pastedInto(const Scene& scene, const std::string& text, const edit::PasteOptions& options = {"/game"}) {
    return applied(scene, edit::paste(scene, edit::readSnippet(text), options).change);
}

std::string copyOfAll(const Scene& scene) {
    return edit::copyText(scene, allBodies(scene), "/game");
}

bool bodiesCollide(const Scene& scene, const std::string& a, const std::string& b) {
    const Played played(scene);
    return b2ContactFilter().ShouldCollide(played.body(a).GetFixtureList(), played.body(b).GetFixtureList());
}

Scene heroAndGate() {
    return sceneFrom(R"(
collision:
  categories: [{name: Hero}, {name: Villain, formerly: [Baddie]}, {name: Gate}, {name: Unused}]
  pairs: [[Hero, Gate]]
  presets: [{name: Ghost, category: Villain, mask: [Gate]}]
bodies:
  - {name: hero, fixtures: [{box: {size: [1, 1]}, category: Hero}]}
  - {name: villain, fixtures: [{box: {size: [1, 1]}, category: Baddie}]}
  - {name: gate, fixtures: [{box: {size: [1, 1]}, category: Gate}]}
  - {name: ghost, fixtures: [{box: {size: [1, 1]}, preset: Ghost}]})");
}

TEST(Clipboard, CuttingAndPastingARagdollRestoresTheFile) {
    const Scene scene = drawnRagdoll();
    const Scene cut = applied(scene, edit::remove(scene, allBodies(scene)).change);
    EXPECT_EQ(writeScene(pastedInto(cut, copyOfAll(scene))), writeScene(scene));
}

TEST(Clipboard, APastedCarHasNewNamesAndItsOwnJointsAndControls) {
    const Scene car = drawnCar();
    const std::string text = edit::copyText(car, bodiesNamed(car, {"chassis", "rear", "front"}), "/game");
    const Scene scene = pastedInto(car, text, {"/game", Vec2{20, 3}});
    EXPECT_THAT(edit::boundsOf(scene, bodiesNamed(scene, {"chassis2", "rear2", "front2"})).center(), isAt(20, 3));
    EXPECT_EQ(scene[jointNamed(scene, "wheel3")].bodyB, "rear2");
    EXPECT_EQ(scene.settings.controls.at(1).joint, "wheel3");
}

TEST(Clipboard, APastedRagdollGetsAGroupOfItsOwn) {
    const Scene scene = pastedInto(drawnRagdoll(), copyOfAll(drawnRagdoll()));
    EXPECT_TRUE(bodiesCollide(scene, "arm", "leg2"));
    EXPECT_FALSE(bodiesCollide(scene, "arm2", "leg2"));
}

TEST(Clipboard, CategoriesAreMatchedByNameAndMissingOnesBringTheirPairs) {
    const Scene level = sceneFrom(R"(
collision: {categories: [{name: Floor}, {name: Gate}]}
bodies: [{name: floor, fixtures: [{box: {size: [1, 1]}, category: Floor}]}])");
    const Scene scene = pastedInto(level, copyOfAll(heroAndGate()));
    EXPECT_EQ(scene.collision.categories.size(), 4);
    EXPECT_EQ(scene.collision.categories[1], level.collision.categories[1]);
    EXPECT_TRUE(bodiesCollide(scene, "hero", "gate"));
    EXPECT_FALSE(bodiesCollide(scene, "villain", "gate"));
    EXPECT_TRUE(bodiesCollide(scene, "villain", "floor"));
    EXPECT_FALSE(bodiesCollide(scene, "ghost", "floor"));
}

TEST(Clipboard, InASceneWithoutAMatrixNoCategoryTakesTheBitOfPlainFixtures) {
    const Scene scene = pastedInto(drawnCar(), copyOfAll(heroAndGate()));
    EXPECT_EQ(scene.collision.categories.at(0).name, "Default");
    EXPECT_TRUE(bodiesCollide(scene, "hero", "ground"));
    EXPECT_FALSE(bodiesCollide(scene, "hero", "villain"));
}

TEST(Clipboard, NewCategoriesAndGroupsAvoidTheRawNumbersInUse) {
    Scene scene = sceneFrom("bodies: [{name: raw, fixtures: [{circle: {radius: 1}, category: 0x6, group: -1}]}]");
    scene = pastedInto(pastedInto(scene, copyOfAll(heroAndGate())), copyOfAll(drawnRagdoll()));
    EXPECT_EQ(Matrix(scene.collision).namesOf(0x6), Names{});
    EXPECT_TRUE(bodiesCollide(scene, "raw", "arm"));
}

TEST(Clipboard, ASharedMatrixGetsWhatItLacksToo) {
    Scene level;
    level.collision.link = MatrixLink{"matrix.yaml"};
    EXPECT_NO_THROW(blueprintOf(pastedInto(level, copyOfAll(heroAndGate()))));
}

TEST(Clipboard, AMaterialComesAlongUnlessTheSceneHasOneOfItsName) {
    const std::string copied =
        copyOfAll(sceneFrom("collision: {materials: [{name: Ice, friction: 0.05}]}\n"
                            "bodies: [{fixtures: [{circle: {radius: 1}, material: Ice}]}]"));
    EXPECT_EQ(pastedInto({}, copied).collision.materials, std::vector{Material({.name = "Ice", .friction = 0.05})});
    const Scene wetter = sceneFrom("collision: {materials: [{name: Ice, friction: 0}]}");
    EXPECT_EQ(pastedInto(wetter, copied).collision, wetter.collision);
}

TEST(Clipboard, ImagesStillNameTheSameFileInAnotherFolder) {
    const Scene source = sceneFrom("bodies: [{name: a, images: [{file: art/a.png}]}]");
    const Scene scene = pastedInto({}, copyOfAll(source), {"/game/levels"});
    EXPECT_EQ(scene[bodyNamed(scene, "a")].images.at(0).file, "../art/a.png");
}

TEST(Clipboard, TakesWhatPeopleCopyOutOfATextEditor) {
    for (const std::string text : {
             "bodies:\n  - name: a\n    fixtures:\n      - circle: {radius: 2}\n",
             "  - name: a\r\n    fixtures:\r\n      - circle: {radius: 2}\r\n",
             "- name: a\n    fixtures:\n      - circle: {radius: 2}",
             "  - {name: a, fixtures: [circle: {radius: 2}]}\n\njoints: []\n",
             "name: a\n    fixtures:\n      - circle: {radius: 2}",
             "{name: a, fixtures: [circle: {radius: 2}]}",
             "      - circle: {radius: 2}\n        friction: 1\n",
             "- circle: {radius: 2}\n        friction: 1\n",
             "circle: {radius: 2}",
         }) {
        SCOPED_TRACE(text);
        const Scene scene = pastedInto({}, text);
        ASSERT_EQ(scene.bodies().size(), 1);
        EXPECT_EQ(shapeAs<Circle>(scene, bodyNames(scene)[0]).radius, 2);
    }
}

TEST(Clipboard, BareFixturesJoinTheChosenBody) {
    Scene scene = sceneFrom("bodies: [{name: a, position: [1, 1], angle: 90}]");
    const Selection added = commit(scene, edit::paste(scene, edit::readSnippet("- box: {size: [1, 1]}"),
                                                      {"/", Vec2{5, 1}, bodyNamed(scene, "a")}));
    EXPECT_THAT(bodyNames(scene), ElementsAre("a"));
    EXPECT_THAT(edit::boundsOf(scene, added).center(), isAt(5, 1));
}

TEST(Clipboard, OtherTextIsRefusedWithTheLineAtFault) {
    EXPECT_THAT([] { pastedInto({}, "- name: a\n  tpye: dynamic\n"); }, isRefusedWith("Line 2"));
    EXPECT_THAT([] { pastedInto({}, "- box: {size: [1, 1]}\n  fricton: 1\n"); }, isRefusedWith("'friction'"));
    EXPECT_THAT([] { pastedInto({}, "Dear reader,\nhello."); }, isRefusedWith("not part of a scene"));
    EXPECT_THAT([] { pastedInto({}, "b2scene: 9"); }, isRefusedWith("Update"));
    EXPECT_THAT([] { pastedInto({}, ""); }, isRefusedWith("no bodies"));
}

TEST(InsertFile, BringsItsSharedCategoriesAndItsImages) {
    const ScratchFolder folder;
    folder.write("matrix.yaml", "b2scene: 1\ncollision: {categories: [{name: Crate}]}");
    const auto file = folder.write("props/crate.yaml", R"(b2scene: 1
collision: ../matrix.yaml
bodies: [{name: crate, fixtures: [{box: {size: [1, 1]}, category: Crate}]}]
images: [{file: sky.png}])");
    Scene scene;
    commit(scene, edit::paste(scene, edit::readSnippetFile(file), {folder.path()}));
    EXPECT_EQ(scene.settings.images.at(0).file, "props/sky.png");
    EXPECT_NO_THROW(blueprintOf(scene));
    EXPECT_THAT([&] { edit::readSnippetFile(folder / "none.yaml"); }, isRefusedWith("none.yaml"));
}

}  // namespace
}  // namespace b2scene::test
