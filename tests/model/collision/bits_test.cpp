#include <numeric>
#include <set>

#include <gmock/gmock.h>

#include "model/collision/matrix.h"
#include "model/play/sandbox.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

using testing::FieldsAre;
using TickedCells = std::set<std::pair<std::size_t, std::size_t>>;

/// Categories on any of the first `bitCount` bits with any cells ticked, and one ball of each, all in one place.
std::pair<Scene, TickedCells> anyBallPit(int bitCount) {
    std::vector<int> freeBits(static_cast<std::size_t>(bitCount));
    std::iota(freeBits.begin(), freeBits.end(), 0);
    const auto count = static_cast<std::size_t>(anyOf({anyInt(1, bitCount), bitCount}));
    const int tickedPercent = anyOf({50, 0, 97, 100});
    Scene scene;
    TickedCells ticked;
    for (std::size_t row = 0; row < count; ++row) {
        const std::string name = concat("C", row);
        scene.collision.categories.push_back({name, anyOf(freeBits)});
        std::erase(freeBits, scene.collision.categories.back().bit);
        for (const char* twin : {"a", "b"}) {
            scene.add(Body{.name = name + twin, .type = BodyType::Dynamic, .fixtures = {{.category = Names{name}}}});
        }
        for (std::size_t column = 0; column <= row; ++column) {
            if (anyInt(1, 100) > tickedPercent) continue;
            ticked.emplace(column, row);
            Pair& pair = scene.collision.pairs.emplace_back(Pair{name, concat("C", column)});
            if (oneIn(2)) std::swap(pair.first, pair.second);
        }
    }
    return {std::move(scene), std::move(ticked)};
}

Filter filterIn(const std::string& fixtureKeys) {
    const Scene scene = sceneFrom(R"(
collision:
  categories: [{name: Hero}, {name: Villain, formerly: [Foe]}, {name: Obstacle}, {name: Gate}]
  pairs: [[Hero, Villain], [Hero, Obstacle], [Hero, Gate], [Villain, Obstacle]]
  presets: [{name: Corpse, category: Villain, mask: [Obstacle]}]
  groups: [{name: Ragdoll, index: -3}]
bodies: [{fixtures: [{circle: {radius: 1}, )" +
                                  fixtureKeys + "}]}]");
    return blueprintOf(scene).bodies()[0].definition->fixtures[0].filter;
}

TEST(Bits, AnyMatrixOfSixteenGivesExactlyItsTickedPairsUnderBox2DsOwnFilter) {
    forAll(100, [] {
        const auto [scene, ticked] = anyBallPit(kPlainBitCount);
        const Simulation simulation(blueprintOf(scene));
        const std::vector<BuiltBody>& balls = simulation.built().bodies;
        TickedCells allowed;
        for (std::size_t a = 0; a < balls.size(); ++a) {
            for (std::size_t b = a + 1; b < balls.size(); ++b) {
                if (b2ContactFilter().ShouldCollide(balls[a].fixtures[0][0], balls[b].fixtures[0][0]))
                    allowed.emplace(a / 2, b / 2);
            }
        }
        EXPECT_EQ(allowed, ticked);
    });
}

TEST(Bits, InAnyMatrixOfSixtyFourExactlyTheTickedPairsTouch) {
    forAll(20, [] {
        const auto [scene, ticked] = anyBallPit(anyOf({kCategoryLimit, kPlainBitCount + 1}));
        Sandbox sandbox(blueprintOf(scene));
        sandbox.step();
        TickedCells touched;
        for (const ContactEvent& touch : sandbox.events())
            touched.emplace(scene.bodies().indexOf(touch.pair.a.body) / 2,
                            scene.bodies().indexOf(touch.pair.b.body) / 2);
        EXPECT_EQ(touched, ticked);
    });
}

TEST(Bits, ACategoryGivesItsBitAndItsRow) {
    EXPECT_THAT(filterIn("category: Hero"), FieldsAre(0x1, 0xE, 0));
    EXPECT_THAT(filterIn("category: Villain"), FieldsAre(0x2, 0x5, 0));
    EXPECT_THAT(filterIn("category: Obstacle"), FieldsAre(0x4, 0x3, 0));
    EXPECT_THAT(filterIn("category: Gate"), FieldsAre(0x8, 0x1, 0));
}

TEST(Bits, SeveralCategoriesGiveTheUnionOfTheirRows) {
    EXPECT_THAT(filterIn("category: [Obstacle, Gate]"), FieldsAre(0xC, 0x3, 0));
}

TEST(Bits, WithoutNamesTheMaskIsEverything) {
    EXPECT_THAT(filterIn("friction: 1"), FieldsAre(0x1, kAllBits, 0));
    EXPECT_THAT(filterIn("category: 0x8"), FieldsAre(0x8, kAllBits, 0));
    EXPECT_THAT(filterIn("category: Gate, mask: all"), FieldsAre(0x8, kAllBits, 0));
    EXPECT_THAT(filterIn("category: Gate, mask: 0xFFFF"), FieldsAre(0x8, kAllBits, 0));
}

TEST(Bits, PresetsGroupsAndFormerNamesAreLookedUp) {
    EXPECT_THAT(filterIn("preset: Corpse, group: Ragdoll"), FieldsAre(0x2, 0x4, -3));
    EXPECT_THAT(filterIn("preset: Corpse, mask: []"), FieldsAre(0x2, 0x0, 0));
    EXPECT_THAT(filterIn("category: Foe, group: 7"), FieldsAre(0x2, 0x5, 7));
}

TEST(Bits, ABitLeftOutIsTheLowestThatNoOtherCategoryClaims) {
    const Scene scene =
        sceneFrom("collision: {categories: [{name: A}, {name: B, bit: 0}, {name: C}, {name: D, bit: 2}]}");
    std::vector<int> bits;
    for (const Category& category : scene.collision.categories) bits.push_back(category.bit);
    EXPECT_THAT(bits, testing::ElementsAre(1, 0, 3, 2));
}

}  // namespace
}  // namespace b2scene::test
