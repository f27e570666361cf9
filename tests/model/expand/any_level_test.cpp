#include "model/edit/prefabs/unpacking.h"
#include "model/scene/overrides.h"
#include "model/yaml/scene_writer.h"
#include "tests/model/edit/any_edit.h"
#include "tests/model/project/game.h"
#include "tests/support/any_scene.h"
#include "tests/support/property.h"

namespace b2scene::test {
namespace {

bool hasErrors(const std::filesystem::path& file) {
    return !CompiledScene(sceneAt(file)).errors().empty();
}

Override anyOverrideIn(const Scene& prefab) {
    std::vector<ItemRef> items(prefab.joints().ids().begin(), prefab.joints().ids().end());
    for (const BodyId id : prefab.bodies().ids())
        forEachPart(id, prefab[id], [&items](auto ref, const auto& /*part*/) { items.emplace_back(ref); });
    const ItemRef item = anyOf(items);
    return anyOverride(Flavor::Everyday, *overrideKindOf(item), overridePathOf(prefab, item));
}

/// A scene without errors, which places some of those files, overrides them and holds on to their bodies.
void writeAnyPlacer(const Game& game, const std::string& file, const Collision& matrix, const Names& prefabs) {
    Scene scene = anyScene(Flavor::Everyday);
    scene.collision = matrix;
    scene.add(Body{.name = "anchor"});
    scene = soundPart(scene);
    scene.collision = {MatrixLink{"matrix.yaml"}};
    const auto keepIfSound = [&](const std::function<void(SceneEdit&)>& change) {
        SceneEdit edit(scene);
        change(edit);
        const Scene changed = applied(scene, edit.finish());
        if (!hasErrors(game.folder.write(file, writeScene(changed)))) scene = changed;
    };
    for (int count = prefabs.empty() ? 0 : anyInt(1, 3); count > 0; --count) {
        SceneInstance instance = anyInstance(Flavor::Everyday);
        std::tie(instance.name, instance.scene) = std::pair(concat("i", count), anyOf(prefabs));
        const Scene prefab = sceneAt(game.folder / instance.scene);
        keepIfSound([&](SceneEdit& edit) { edit.add(instance); });
        const auto id = scene.instances().find(instance.name);
        if (!id) continue;
        for (int tries = anyInt(0, 3); tries > 0; --tries)
            keepIfSound([&](SceneEdit& edit) { edit[*id].overrides.push_back(anyOverrideIn(prefab)); });
        Joint joint = anyJoint(Flavor::Everyday);
        std::tie(joint.name, joint.bodyA) = std::pair(concat("tie", count), "anchor");
        joint.bodyB = concat(instance.name, "/", prefab[anyOf(prefab.bodies().ids())].name);
        if (typeOf(joint) != JointType::Gear) keepIfSound([&](SceneEdit& edit) { edit.add(joint); });
    }
    game.folder.write(file, writeScene(scene));
}

/// level.yaml places outer.yaml and inner.yaml, of which the first places the second.
void writeAnyNestedLevel(const Game& game) {
    Scene matrix;
    matrix.collision = anyCollision(Flavor::Everyday);
    matrix.collision.folders.clear();
    matrix = soundPart(matrix);
    game.folder.write("matrix.yaml", writeScene(matrix));
    writeAnyPlacer(game, "inner.yaml", matrix.collision, {});
    writeAnyPlacer(game, "outer.yaml", matrix.collision, {"inner.yaml"});
    writeAnyPlacer(game, "level.yaml", matrix.collision, {"inner.yaml", "outer.yaml"});
}

/// The bits of every body's pose and velocity after half a second.
std::vector<std::uint32_t> motionBitsOf(const Scene& scene) {
    Played played(scene, 30);
    std::vector<std::uint32_t> bits;
    for (const BuiltBody& built : played.simulation().built().bodies) {
        const b2Body& body = *built.body;
        for (const float number : {body.GetPosition().x, body.GetPosition().y, body.GetAngle(),
                                   body.GetLinearVelocity().x, body.GetLinearVelocity().y, body.GetAngularVelocity()})
            bits.push_back(std::bit_cast<std::uint32_t>(number));
    }
    return bits;
}

/// Which index an instance's own group gets depends on the order of edits, so this numbers them as they come.
std::vector<Body> bodiesWithGroupsInOrder(const Scene& scene) {
    std::map<int, int> numbers;
    std::vector<Body> bodies;
    for (const BodyId id : scene.bodies().ids()) {
        for (Fixture& fixture : bodies.emplace_back(scene[id]).fixtures) {
            if (const int index = indexOf(fixture.group, {}); index < -1000)
                fixture.group = numbers.try_emplace(index, -1000 - std::ssize(numbers)).first->second;
        }
    }
    return bodies;
}

void expectShownAsSaved(Tab& tab) {
    tab.save();
    const Scene fresh = sceneAt(tab.file().path());
    EXPECT_TRUE(bodiesWithGroupsInOrder(tab.scene()) == bodiesWithGroupsInOrder(fresh));
    EXPECT_TRUE(tab.scene().joints() == fresh.joints());
    EXPECT_EQ(tab.scene().settings.images.size(), fresh.settings.images.size());
    EXPECT_EQ(tab.scene().settings.controls.size(), fresh.settings.controls.size());
    EXPECT_EQ(tab.compiled().errors().all().size(), CompiledScene(fresh).errors().all().size());
}

TEST(AnyLevel, MovesBitForBitAsItsUnpackedFormAndSurvivesWritingAndReading) {
    std::size_t placed = 0;
    std::size_t overrides = 0;
    forAll(25, [&] {
        Game game;
        writeAnyNestedLevel(game);
        const std::filesystem::path file = game.folder / "level.yaml";
        EXPECT_EQ(writeScene(openSceneFile(file).content.scene.value()), readFile(file));
        const Scene linked = sceneAt(file);
        if (linked.instances().empty()) return;
        placed += linked.bodies().size() - linked.bodies().ownIds().size();
        for (const InstanceId id : linked.instances().ids()) overrides += linked[id].overrides.size();

        Tab& tab = game.openFile(file);
        const auto ids = tab.scene().instances().ids();
        tab.apply("Unpack",
                  edit::unpack(tab.scope(), tab.prefabs(), {ids.begin(), ids.end()}, edit::Unpacking::Completely));
        tab.save();
        const Scene unpacked = openSceneFile(file).content.scene.value();
        EXPECT_TRUE(unpacked.instances().empty());
        EXPECT_EQ(motionBitsOf(unpacked), motionBitsOf(linked));
    });
    EXPECT_GT(placed, 100U);
    EXPECT_GT(overrides, 10U);
}

TEST(AnyLevel, ShowsWhatItsFilesSayAfterAnyEditsOfItAndItsPrefabsAndIsUndoneToTheByte) {
    forAll(12, [] {
        Game game;
        writeAnyNestedLevel(game);
        const auto original = game.files();
        const std::array tabs{&game.openFile(game.folder / "level.yaml"), &game.openFile(game.folder / "outer.yaml"),
                              &game.openFile(game.folder / "inner.yaml")};
        for (int count = 0; count < 30; ++count) {
            Tab& tab = *(oneIn(2) ? tabs[0] : anyOf(tabs));
            try {
                tab.apply("Edit", anyEdit(tab.scene()));
            } catch (const edit::Refusal& refusal) {
                EXPECT_STRNE(refusal.what(), "");
            }
        }
        for (Tab* tab : tabs) expectShownAsSaved(*tab);

        while (game.undoAnyStep()) continue;
        for (Tab* tab : tabs) expectShownAsSaved(*tab);
        EXPECT_EQ(game.files(), original);
    });
}

}  // namespace
}  // namespace b2scene::test
