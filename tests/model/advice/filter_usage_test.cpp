#include "model/advice/filter_usage.h"

#include <gmock/gmock.h>

#include "model/scene/scene_edit.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

TEST(FilterUsage, CountsAFixtureInEachOfItsCategoriesAndFollowsEdits) {
    Scene scene = sceneFrom(R"(
collision:
  categories: [{name: Default}, {name: Hero}]
  presets: [{name: Ghost, category: Hero, mask: []}]
bodies:
  - {name: bare, fixtures: [{circle: {radius: 1}}]}
  - {name: both, fixtures: [{circle: {radius: 1}, category: [Default, Hero], mask: all}]}
  - {name: ghost, fixtures: [{circle: {radius: 1}, preset: Ghost}]}
)");
    const Matrix matrix(scene.collision);
    FilterUsage usage(scene, matrix);
    EXPECT_THAT(usage.counts(), testing::ElementsAre(2, 2, 1));
    EXPECT_EQ(usage.departingCount(), 1);

    SceneEdit edit(scene);
    edit.remove(bodyNamed(scene, "both"));
    edit[bodyNamed(scene, "bare")].fixtures[0].preset = "Ghost";
    const Change change = edit.finish();
    scene.apply(change);
    usage.update(scene, CompiledScene(scene), change);
    EXPECT_THAT(usage.counts(), testing::ElementsAre(0, 2, 2));
    EXPECT_EQ(usage.departingCount(), 0);
}

}  // namespace
}  // namespace b2scene::test
