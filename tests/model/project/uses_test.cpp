#include "model/project/uses.h"

#include <gmock/gmock.h>

#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

TEST(LostNames, ALevelNeedsEveryNameThatItsFixturesUseAndAFormerNameWillDo) {
    const std::string matrix =
        "collision: {categories: [{name: A}, {name: B}], presets: [{name: P}], groups: [{name: G, index: -1}]}\n";
    const Collision renamed = sceneFrom(
                                  "collision: {categories: [{name: A}, {name: B2, formerly: [B]}], "
                                  "presets: [{name: P}], groups: [{name: G2, index: -1, formerly: [G]}]}")
                                  .collision;
    const Collision reduced = sceneFrom("collision: {categories: [{name: A}]}").collision;
    for (const auto& [use, name] : {std::pair("category: B", "B"), std::pair("mask: [A, B]", "B"),
                                    std::pair("preset: P", "P"), std::pair("group: G", "G")}) {
        const Scene level =
            sceneFrom(concat(matrix, "bodies: [{name: x, fixtures: [{circle: {radius: 1}, ", use, "}]}]"));
        EXPECT_EQ(project::findLostName(level, level.collision, reduced), name);
        EXPECT_EQ(project::findLostName(level, level.collision, renamed), std::nullopt);
    }
    EXPECT_FALSE(project::losesEntries(sceneFrom(matrix).collision, renamed));
    EXPECT_TRUE(project::losesEntries(sceneFrom(matrix).collision, reduced));
}

}  // namespace
}  // namespace b2scene::test
