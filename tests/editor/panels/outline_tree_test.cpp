#include "app/editor/panels/outline/outline_tree.h"

#include <gmock/gmock.h>

#include "model/scene/scene_edit.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

using editor::OutlineTree;

/// Each with its depth.
void listRows(OutlineTree& tree, const Scene& scene, OutlineTree::Index index, int depth,
              std::vector<std::pair<int, ItemRef>>& rows) {
    const OutlineTree::Row& row = tree.opened(scene, index);
    rows.emplace_back(depth, row.item);
    for (std::size_t child = 0; child < row.childCount; ++child)
        listRows(tree, scene, *row.firstChild + child, depth + 1, rows);
}

Change anyChangeOfRows(const Scene& scene) {
    SceneEdit edit(scene);
    const std::string layer = oneIn(3) ? "" : anyOf(std::span<const Layer>(scene.settings.layers)).name;
    const BodyId body = anyOf(scene.bodies().ids());
    if (oneIn(2)) edit[body].layer = layer;
    if (oneIn(3)) edit.remove(body);
    if (oneIn(2)) edit.add(Body{.layer = layer});
    if (oneIn(4)) edit.add(Joint{});
    return edit.finish();
}

TEST(OutlineRows, AfterAnyEditsAndUndosTheyAreThoseOfAFreshTree) {
    forAll(3, [] {
        Scene scene = sceneFrom("layers: [name: Back, name: Front]");
        for (std::size_t count = 0; count < OutlineTree::kItemsInAFolder; ++count) scene.add(Body{.layer = "Back"});
        OutlineTree followed;
        followed.rebuild(scene, {});
        Change change;
        for (int round = 0; round < 30; ++round) {
            change = oneIn(4) ? inverse(change) : anyChangeOfRows(scene);
            scene.apply(change);
            followed.follow(scene, change);
            OutlineTree fresh;
            fresh.rebuild(scene, {});
            std::array<std::vector<std::pair<int, ItemRef>>, 2> rows;
            listRows(followed, scene, OutlineTree::kRoot, 0, rows[0]);
            listRows(fresh, scene, OutlineTree::kRoot, 0, rows[1]);
            ASSERT_TRUE(rows[0] == rows[1]);
            const BodyId last = scene.bodies().ids().back();
            ASSERT_EQ(followed[followed.find(scene, last).value()].item, ItemRef(last));
        }
    });
}

}  // namespace
}  // namespace b2scene::test
