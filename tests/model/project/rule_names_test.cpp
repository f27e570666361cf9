// The names in rules and tests, which may be of bodies or of categories, through edits and instances.
#include "model/edit/clipboard.h"
#include "model/edit/collision/categories.h"
#include "model/edit/collision/entry_removal.h"
#include "model/edit/collision/tidy.h"
#include "model/edit/copies.h"
#include "model/edit/losses.h"
#include "model/edit/naming.h"
#include "model/edit/prefabs/unpacking.h"
#include "model/edit/removal.h"
#include "model/play/reactions.h"
#include "tests/model/expand/guards.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class RuleNames : public Guards {
protected:
    RuleNames() {
        write("prefabs/trap", R"(
bodies:
- {name: Enemy, fixtures: [{circle: {radius: 1}, category: Default}]}
- {name: plate, fixtures: [{circle: {radius: 2}, category: Default}]}
rules: [{touch: [Enemy, plate], remove: Enemy}]
)");
    }

    static Names rulesOf(const Scene& scene) {
        Names rules;
        std::ranges::transform(scene.settings.rules, std::back_inserter(rules), describeRule);
        return rules;
    }

    const std::string level = R"(
bodies:
- {name: Enemy, fixtures: [{circle: {radius: 1}, category: Default}]}
- {name: switch, fixtures: [{circle: {radius: 2}, category: Default}]}
- {name: door, fixtures: [{circle: {radius: 3}, category: Default}]}
rules: [{touch: [Enemy, switch], disable: door}, {touch: [Enemy, Enemy], remove: Enemy}]
tests: [{name: t, steps: 1, expect: [{never_touch: [Enemy, door]}, {body: Enemy, inside: [[0, 0], [1, 1]]}]}]
)";
};

TEST_F(RuleNames, ABodyAndACategoryOfOneNameAreRenamedApart) {
    Tab& tab = openLevel(level);
    tab.make(edit::rename(tab.scene(), bodyNamed(tab.scene(), "Enemy"), "boss"));
    tab.make(edit::rename(tab.scene(), bodyNamed(tab.scene(), "door"), "gate"));
    tab.make(edit::renameEntry(tab.scope(), tab.entry("Enemy"), "Foe", edit::OldName::Keep));
    EXPECT_THAT(rulesOf(tab.scene()), ElementsAre("Foe touches switch: disable gate", "Foe touches Foe: remove Foe"));
    EXPECT_EQ((tab.scene()[ExpectationRef{{}, 0}].neverTouch), (Names{"Foe", "gate"}));
    EXPECT_EQ((tab.scene()[ExpectationRef{{}, 1}].body), "boss");
    tab.save();
    EXPECT_THAT(folder.read("prefabs/trap.yaml"), HasSubstr("{touch: [Foe, plate], remove: Foe}"));
}

TEST_F(RuleNames, NoNewNameMakesABodyMeanACategory) {
    Tab& tab = openLevel(level);
    EXPECT_THAT([&] { edit::rename(tab.scene(), bodyNamed(tab.scene(), "switch"), "Default"); },
                ThrowsMessage<edit::Refusal>(HasSubstr("for the category")));
    EXPECT_THAT([&] { edit::addCategory(tab.scope(), "plate"); },
                ThrowsMessage<edit::Refusal>(HasSubstr("names the body 'plate'")))
        << "in a closed prefab";
}

TEST_F(RuleNames, ACategoryThatOneNamesGoesOnlyWithAnHeir) {
    Tab& tab = openLevel(level);
    EXPECT_THAT([&] { edit::removeEntry(tab.scene(), tab.entry("Enemy"), std::nullopt); },
                ThrowsMessage<edit::Refusal>(HasSubstr("names 'Enemy'")));
    tab.make(edit::removeEntry(tab.scene(), tab.entry("Enemy"), tab.entry("Default")));
    EXPECT_EQ(rulesOf(tab.scene()).at(0), "Default touches switch: disable door");
}

TEST_F(RuleNames, TidyDoesNotTakeFixturesOutOfARule) {
    const Tab& tab = openLevel(
        "bodies: [{name: ghost, fixtures: [{circle: {radius: 1}, category: Enemy, mask: Default}]}]\nrules: [{touch: "
        "[Enemy, Default], remove: Enemy}]");
    EXPECT_THAT([&] { edit::tidy(tab.scope()); }, ThrowsMessage<edit::Refusal>(HasSubstr("names 'Enemy'")));
}

TEST_F(RuleNames, DeletingABodySaysWhichRulesAndExpectationsGoWithIt) {
    Tab& tab = openLevel(level);
    const Selection door{bodyNamed(tab.scene(), "door")};
    const Edited removed = edit::remove(tab.scene(), door);
    EXPECT_THAT(edit::lossesOf(tab.scene(), removed.change, {}, door),
                ElementsAre("Rule 'Enemy touches switch' is removed.", "Test 't' loses an expectation."));
    tab.make(removed.change);
    EXPECT_TRUE(tab.compiled().errors().empty());
    EXPECT_THAT(rulesOf(tab.scene()), ElementsAre("Enemy touches Enemy: remove Enemy"));
}

TEST(RuleSides, TidyNeitherNarrowsNorWidensAPreset) {
    for (const char* filter : {"preset: Gem, mask: [Coin]", "category: Coin, mask: [Hero]"}) {
        const Scene scene = sceneFrom(concat(R"(
collision: {categories: [{name: Hero}, {name: Coin}], presets: [{name: Gem, category: Coin, mask: [Hero]}]}
rules: [{touch: [Hero, Gem], remove: Gem}]
bodies: [{name: odd, fixtures: [{circle: {radius: 1}, )",
                                             filter, "}]}]"));
        EXPECT_THAT([&] { edit::tidy(scene); }, ThrowsMessage<edit::Refusal>(HasSubstr("hold for 'odd'")));
    }
}

TEST(RuleSides, APastedRuleBringsTheCategoriesThatItNames) {
    const Scene source = sceneFrom(R"(
collision: {categories: [{name: Hero}, {name: Coin}], pairs: [[Hero, Coin]]}
rules: [{touch: [Hero, coin], remove: coin}]
bodies: [{name: coin, fixtures: [{circle: {radius: 1}, category: Coin}]}]
)");
    const Scene empty;
    const Scene pasted =
        applied(empty, edit::paste(empty, edit::readSnippet(edit::copyText(source, {BodyId{0}}, "/")), {"/"}).change);
    EXPECT_EQ(pasted.settings.rules.size(), 1U);
    EXPECT_EQ(CompiledScene(pasted).errors().all(), Problems{});
}

TEST_F(RuleNames, ADuplicatedSwitchOpensTheSameDoorAndAPastedPairItsOwn) {
    Tab& tab = openLevel(level);
    const Selection pair{bodyNamed(tab.scene(), "switch"), bodyNamed(tab.scene(), "door")};
    const edit::Snippet copied = edit::readSnippet(edit::copyText(tab.scene(), pair, folder.path()));
    tab.make(edit::duplicate(tab.scope(), {*pair.begin()}, {9, 0}).change);
    EXPECT_EQ(rulesOf(tab.scene()).back(), "Enemy touches switch2: disable door");
    tab.make(edit::paste(tab.scope(), copied, {folder.path()}).change);
    EXPECT_EQ(rulesOf(tab.scene()).back(), "Enemy touches switch3: disable door2");
}

TEST_F(RuleNames, ComeAlongWithNestedInstancesAndMeanTheSameWhenUnpacked) {
    write("prefabs/room", "instances: [{name: trap, scene: trap.yaml}]\ntests: [{steps: 1}]");
    Tab& tab = openLevel("instances: [{name: room, scene: ../prefabs/room.yaml}]");
    EXPECT_THAT(tab.scene().settings.tests, testing::IsEmpty());
    const Reaction reaction = reactionsOf(tab.scene(), tab.compiled().matrix()).at(0);
    EXPECT_EQ(reaction.sides, (std::array<Side, 2>{CategoryBit{2}, bodyNamed(tab.scene(), "room/trap/plate")}));

    tab.apply("Unpack",
              edit::unpack(tab.scope(), tab.prefabs(), {instanceIn(tab, "room")}, edit::Unpacking::Completely));
    EXPECT_THAT(rulesOf(tab.scene()), ElementsAre("Enemy touches trap_plate: remove Enemy"));
    EXPECT_TRUE(tab.compiled().errors().empty());
}

TEST_F(RuleNames, APrefabWithoutTheMatrixMeansItsOwnBodies) {
    folder.write("prefabs/loose.yaml",
                 "b2scene: 2\nbodies: [{name: Enemy}, {name: b}]\nrules: [{touch: [Enemy, b], remove: Enemy}]");
    const Tab& tab = openLevel("instances: [{name: it, scene: ../prefabs/loose.yaml}]");
    EXPECT_EQ(reactionsOf(tab.scene(), tab.compiled().matrix()).at(0).sides[0],
              Side(bodyNamed(tab.scene(), "it/Enemy")));
}

}  // namespace
}  // namespace b2scene::test
