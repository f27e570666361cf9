#include "model/project/uses.h"

#include <gmock/gmock.h>

#include "model/scene/scene_edit.h"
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

TEST(FindUses, ListsTheRulesAndTestsThatNameACategoryOrPresetAndCountsOnlyFixtures) {
    const Scene level = sceneFrom(R"(
collision: {categories: [{name: Hero}, {name: Coin, formerly: [Gold]}], presets: [{name: Gem, category: Coin}]}
bodies: [{name: hero, type: dynamic, fixtures: [{circle: {radius: 1}, category: Hero}]}]
rules: [{touch: [hero, Gem], remove: Gem}, {touch: [Hero, Gold], remove: Gold}, {touch: [Coin, Coin], remove: hero}]
tests: [{name: poor, steps: 9, expect: [{touch: [hero, Hero]}, {never_touch: [hero, Gem]}]}]
)");
    const auto usersOf = [&level](MatrixRef entry) {
        std::vector<ItemRef> items;
        for (const project::FoundUse& use : project::findUses(level, level.collision, entry)) items.push_back(use.item);
        return items;
    };
    using Items = std::vector<ItemRef>;
    EXPECT_EQ(usersOf({MatrixList::Categories, 0}), (Items{FixtureRef{}, RuleRef{1}, ExpectationRef{{}, 0}}));
    EXPECT_EQ(usersOf({MatrixList::Categories, 1}), (Items{RuleRef{1}, RuleRef{2}}));
    EXPECT_EQ(usersOf({MatrixList::Presets, 0}), (Items{RuleRef{0}, ExpectationRef{{}, 1}}));
    EXPECT_EQ(project::countUses(level, level.collision), (project::UseCounts{{MatrixRef{}, {.having = 1}}}));
}

TEST(FindUses, ALayersCategoryIsAUseWhichAnEditCanAlter) {
    const Scene level = sceneFrom("collision: {categories: [{name: A}, {name: B}]}\nlayers: [{name: L, category: B}]");
    const auto uses = project::findUses(level, level.collision, {MatrixList::Categories, 1});
    ASSERT_EQ(uses.size(), 1U);
    EXPECT_EQ(uses[0].item, ItemRef(LayerRef{}));

    SceneEdit hiding(level);
    hiding[LayerRef{}].hidden = true;
    EXPECT_FALSE(project::altersUses(hiding.finish()));
    SceneEdit choosing(level);
    choosing[LayerRef{}].category = "A";
    EXPECT_TRUE(project::altersUses(choosing.finish()));
}

}  // namespace
}  // namespace b2scene::test
