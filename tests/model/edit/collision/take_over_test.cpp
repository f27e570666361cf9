#include "model/edit/collision/take_over.h"

#include <bit>

#include <gmock/gmock.h>

#include "model/advice/filter_report.h"
#include "model/base/refusal.h"
#include "model/edit/collision/categories.h"
#include "model/edit/collision/tidy.h"
#include "model/exchange/game_code/game_filters.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Scene takenOver(std::string_view text, const Scene& scene = edit::newScene()) {
    return applied(scene, edit::takeOver(scene, exchange::readGameFilters({{"", std::string(text)}}).filters));
}

Names rowsRead(std::string_view table) {
    const Matrix matrix(takenOver(table).collision);
    Names rows;
    for (const NamedFilter& named : matrix.filters())
        rows.push_back(concat(named.name, " ", named.filter.category, " ", matrix.shownMask(named.filter)));
    return rows;
}

TEST(TakeOver, NumbersArePastedAsTablesOrAsCodeAndKeepTheirBits) {
    EXPECT_THAT(rowsRead("name, category, mask\r\nred enemy,\t0x04, 23\n\nГерой: mask=0b11 category=0x8000 # feet"),
                ElementsAre("red enemy 4 23", "Герой 32768 3"));
    EXPECT_THAT(rowsRead(R"(
        #define PLAYER 0x0001
        public static final short WALL = (short) (1 << 4);  // solid
        enum Kinds {
            COIN = 2u, BOMB = 4,
        };
        Player.feet  PLAYER  WALL | COIN
        WALL  WALL  -1
        bomb(BOMB, ~(COIN | BOMB))
    )"),
                ElementsAre("Player.feet 1 18", "WALL 16 65535", "bomb 4 65529"));
}

TEST(TakeOver, ALineThatCannotBeReadIsSkippedByNumber) {
    for (const std::string line : {"hero", "hero 1 2 3", "hero 0x1G 1", "hero 1 2|WALL", "hero 1<<64 1", "hero 0016 1",
                                   "hero 1.5 1", "hero 1 99999999999999999999", "wall 2 2", "hero 1 2 |"}) {
        const exchange::GameReading reading = exchange::readGameFilters({{"", "wall 1 1\n" + line}});
        EXPECT_EQ(reading.filters.types.size(), 1U) << line;
        EXPECT_THAT(reading.skipped, ElementsAre(testing::Field(&exchange::SkippedLine::line, 2))) << line;
    }
}

TEST(TakeOver, ConstantsAloneBecomeCategoriesOnTheirBitsThatTouchEverything) {
    const Scene scene = takenOver("enum Kind { Ship = 1 << 1, Rock = 1 << 5 };");
    const Matrix matrix(scene.collision);
    ASSERT_EQ(matrix.categories().size(), 2U);
    EXPECT_EQ(matrix.categories()[1].name, "Rock");
    EXPECT_EQ(matrix.categories()[1].filter, (Filter{32, 34}));
    EXPECT_EQ(takenOver("enum Kind { Ship = 1 << 1, Rock = 1 << 5 };", scene), scene);
}

TEST(TakeOver, ACategoryWithoutAMaskTouchesTheTypesThatTakeIt) {
    const Matrix matrix(
        takenOver("const SHIP = 1, WALL = 4\nx = {categoryBits: SHIP, maskBits: WALL, groupIndex: -2}").collision);
    EXPECT_TRUE(matrix.collide(matrix.findFilter("SHIP").value(), matrix.findFilter("WALL").value()));
    EXPECT_EQ(matrix.findGroup("SHIP"), -2);
}

TEST(TakeOver, TheReportNamesOneSidedMasksLonersAndHexThatWasMeantAsDecimal) {
    Names messages;
    for (const Finding& finding : reviewFilters(takenOver("hero 1 0x10\nzone 0x0016 1\nghost 8 1")))
        messages.push_back(finding.message);
    EXPECT_THAT(messages, ElementsAre(testing::AllOf(HasSubstr("'zone'"), HasSubstr("3 bits"), HasSubstr("0x0010")),
                                      HasSubstr("'ghost' is one-sided: it takes 'hero'"), "'ghost' touches nothing."));
}

Scene anyRawFilters() {
    const auto anyBits = [] { return static_cast<Bits>(oneIn(2) ? 1 << anyInt(0, 4) : anyInt(0, 31)); };
    Scene scene = oneIn(2) ? Scene() : edit::newScene();
    const int presetCount = anyInt(1, 20);
    for (int i = 0; i < presetCount; ++i)
        scene.collision.presets.push_back({concat("P", i), anyBits(), oneIn(5) ? kPlainBits : anyBits()});
    for (int i = anyInt(0, 12); i > 0; --i) {
        Fixture fixture{.group = anyInt(-1, 1)};
        if (oneIn(2)) fixture.preset = concat("P", anyInt(0, presetCount - 1));
        if (fixture.preset.empty() && oneIn(2)) fixture.category = anyBits();
        if (oneIn(3)) fixture.mask = anyBits();
        scene.add(Body{.name = concat(oneIn(2) ? "P" : "b", i), .fixtures = {fixture}});
    }
    return scene;
}

/// Those of the first so many named filters, then those of the fixtures.
std::vector<bool> allVerdicts(const Scene& scene, std::size_t namedCount) {
    const Matrix matrix(scene.collision);
    const Blueprint blueprint = blueprintOf(scene);
    std::vector<Filter> filters;
    for (const NamedFilter& named : matrix.filters().first(namedCount)) filters.push_back(named.filter);
    for (const auto& body : blueprint.bodies()) filters.push_back(body.definition->fixtures[0].filter);
    std::vector<bool> verdicts;
    for (const Filter& a : filters) {
        for (const Filter& b : filters) verdicts.push_back(shouldCollide(a, b));
    }
    return verdicts;
}

TEST(Tidy, KeepsEveryNameAndVerdictOfAnyRawFiltersAndLeavesPlainCategories) {
    forAll(150, [] {
        const Scene raw = anyRawFilters();
        const Matrix before(raw.collision);
        const Scene tidied = applied(raw, edit::tidy(raw));
        ASSERT_EQ(allVerdicts(tidied, before.filters().size()), allVerdicts(raw, before.filters().size()));
        for (std::size_t i = 0; i < before.filters().size(); ++i)
            ASSERT_EQ(tidied.collision.categories.at(i).name, before.filters()[i].name);
        EXPECT_TRUE(tidied.collision.presets.empty());
        EXPECT_EQ(Matrix(tidied.collision).isWide(), tidied.collision.categories.size() > 16);
        EXPECT_TRUE(edit::tidy(tidied).empty());
    });
}

TEST(Tidy, ATypeKeepsABitThatItHadToItselfAndTheGameIsToldOfOneThatMoves) {
    const Scene raw = takenOver("hero 8 0x10\nwall 0x10 8\nghost 8 0");
    EXPECT_THAT(edit::consequencesOfTidy(raw), ElementsAre("'ghost' moves from 0x0008 to 0x0001."));
    EXPECT_EQ(Matrix(applied(raw, edit::tidy(raw)).collision).filters()[0].filter, (Filter{8, 0x10}));
}

TEST(Tidy, ALevelThatNamesAPresetStillLoadsOnceThatIsACategory) {
    const Scene raw = takenOver("hero 8 0x10\nwall 0x10 8");
    Scene level = sceneFrom("bodies: [{name: hero, fixtures: [{circle: {radius: 1}, preset: hero}]}]");
    level.collision = applied(raw, edit::tidy(raw)).collision;
    EXPECT_EQ(blueprintOf(level).bodies()[0].definition->fixtures[0].filter, (Filter{8, 0x10}));
}

TEST(Tidy, AFixtureWithoutAFilterJoinsDefaultIfThatGivesTheSameVerdicts) {
    Scene scene = edit::newScene();
    const BodyId bare = scene.add(Body{.name = "bare", .fixtures = {{}}});
    scene.apply(edit::tidy(scene));
    EXPECT_EQ(scene.collision, edit::newScene().collision);
    EXPECT_EQ(scene[bare].fixtures[0].category, CategorySet(Names{"Default"}));
}

TEST(Tidy, MoreThanSixtyFourKindsAreRefused) {
    Scene scene;
    for (Bits bits = 1; bits <= 65; ++bits) scene.collision.presets.push_back({concat("P", bits), bits});
    EXPECT_THROW(edit::tidy(scene), edit::Refusal);
}

}  // namespace
}  // namespace b2scene::test
