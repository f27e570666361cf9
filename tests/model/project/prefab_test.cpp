#include <b2scene/level.h>

#include "model/edit/bodies.h"
#include "model/edit/collision/entry_removal.h"
#include "model/edit/copies.h"
#include "model/edit/creation.h"
#include "model/edit/naming.h"
#include "model/edit/prefabs/unpacking.h"
#include "model/edit/removal.h"
#include "model/edit/transform.h"
#include "model/project/prefab_edits.h"
#include "model/project/uses.h"
#include "tests/model/expand/guards.h"

namespace b2scene::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const std::string kCoin = "bodies:\n- {name: coin1, position: [1, 2], fixtures: [{circle: {radius: 0.3}}]}";

class EditingPrefabs : public Guards {
protected:
    void makeCoin(Tab& tab) const {
        tab.select(bodiesNamed(tab.scene(), {"coin1"}));
        project::PrefabPlan(tab).carryOut("Make Prefab", folder / "prefabs/coin.yaml",
                                          project::PrefabPlan::Copies::Replace);
    }

    static Names overridesIn(const Tab& tab, const std::string& instance = "g") {
        Names lines;
        for (const auto& field : edit::overriddenFieldsOf(tab.scene(), {instanceIn(tab, instance)}))
            lines.push_back(edit::describe(tab.scene(), field));
        return lines;
    }

    /// It overrides and names something of each kind, within a prefab that holds a guard.
    void writeClosedLevel() const {
        write("prefabs/squad", guardWith(""));
        write("levels/closed", R"(follow: s/g/arm
bodies: [{name: post, properties: {opens: {body: s/g/arm}}}]
joints: [{name: tie, type: weld, body_a: post, body_b: s/g/arm}]
controls: [{key: B, joint: s/g/hip, motor_speed: 1}]
instances:
- name: s
  scene: ../prefabs/squad.yaml
  overrides: [{body: g/arm, bullet: true}, {fixture: g/torso/feet, friction: 0.9}, {joint: g/hip, motor_speed: 5}])");
    }
};

TEST_F(EditingPrefabs, AnEditInsideAnInstanceBecomesAnOverrideInThePrefabsFrame) {
    Tab& tab = openLevel(guardWith("position: [10, 0], flip: true, scale: 2"));
    set(tab, bodyNamed(tab.scene(), "g/arm"), "linear_velocity", Vec2{-8, 0});
    set(tab, FixtureRef{bodyNamed(tab.scene(), "g/torso"), 1}, "friction", 0.7);
    EXPECT_THAT(bodyIn(tab.scene(), "g/arm").linearVelocity, isAt(-8, 0));
    EXPECT_THAT(overridesIn(tab),
                ElementsAre(HasSubstr("arm: linear_velocity = [8, 0]"), "torso/feet: friction = 0.7"));
    EXPECT_FALSE(library.find(folder / "prefabs/guard.yaml")->isModified());
    EXPECT_THAT([&] { tab.apply("", edit::remove(tab.scene(), bodiesNamed(tab.scene(), {"g/arm"}))); },
                isRefusedWith("Open the prefab"));
}

TEST_F(EditingPrefabs, AnInstanceMovesAndCopiesAsOneThingWithoutOverrides) {
    Tab& tab = openLevel(guardWith(""));
    tab.make(edit::mirror(tab.scene(), {instanceIn(tab)}, edit::Axis::Horizontal, {0, 1}));
    tab.apply("", edit::duplicate(tab.scope(), {instanceIn(tab)}, {5, 0}));
    EXPECT_THAT(bodyIn(tab.scene(), "g2/arm").position, isAt(6, 1.5));
    EXPECT_THAT(overridesIn(tab, "g2"), IsEmpty());
    EXPECT_TRUE(tab.file().scene().bodies().empty());
}

TEST_F(EditingPrefabs, OneOverrideIsAppliedOrRevertedAndTheOthersStay) {
    Tab& tab = openLevel(guardWith("overrides: [{body: torso, bullet: true, properties: {lives: 5, speed: 9.0}}]"));
    const auto fields = [&] { return edit::overriddenFieldsOf(tab.scene(), {instanceIn(tab)}); };
    project::applyToPrefabs(tab, "Apply", std::array{fields().at(1)});
    tab.make(edit::revert(tab.scene(), std::array{fields().at(0)}));
    EXPECT_THAT(overridesIn(tab), ElementsAre("torso: speed = 9.0"));
    EXPECT_EQ(tab.save(), 2U);
    EXPECT_THAT(folder.read("prefabs/guard.yaml"),
                AllOf(HasSubstr("lives: 5"), HasSubstr("speed: 1.5"), Not(HasSubstr("bullet"))));
}

TEST_F(EditingPrefabs, AnUnsavedEditShowsInEveryLevelAndSoDoesItsUndoing) {
    write("prefabs/squad", guardWith(""));
    const Tab& level = openLevel("instances: [{name: s, scene: ../prefabs/squad.yaml, position: [10, 0]}]");
    Tab& guard = openGuard();
    guard.make(edit::move(guard.scene(), allBodies(guard.scene()), {1, 0}));
    EXPECT_THAT(bodyIn(level.scene(), "s/g/torso").position, isAt(11, 0));
    EXPECT_FALSE(level.file().isModified());
    guard.undo();
    EXPECT_THAT(bodyIn(level.scene(), "s/g/torso").position, isAt(10, 0));
}

TEST_F(EditingPrefabs, RenamesReachTheOverridesAndReferencesOfAClosedLevel) {
    writeClosedLevel();
    const auto original = files();
    Tab& guard = openGuard();
    guard.make(edit::rename(guard.scene(), bodyNamed(guard.scene(), "arm"), "hand"));
    guard.make(edit::rename(guard.scene(), FixtureRef{bodyNamed(guard.scene(), "torso"), 1}, "boots"));
    guard.make(edit::rename(guard.scene(), jointNamed(guard.scene(), "hip"), "wrist"));
    EXPECT_EQ(files(), original);
    EXPECT_EQ(guard.save(), 2U);
    EXPECT_THAT(errorsIn(pathOf("closed")), IsEmpty());
    EXPECT_THAT(readFile(pathOf("closed")), AllOf(HasSubstr("follow: s/g/hand"), HasSubstr("g/torso/boots"),
                                                  HasSubstr("{joint: g/wrist"), Not(HasSubstr("arm"))));
    while (undoAnyStep()) continue;
    guard.save();
    EXPECT_EQ(files(), original);
}

TEST_F(EditingPrefabs, DeletingSaysWhatWouldGoAndCanBeCalledOff) {
    writeClosedLevel();
    Tab& guard = openGuard();
    Names losses;
    library.host.approve = [&losses](const project::Step& step) {
        if (std::exchange(losses, step.losses).empty()) throw Cancelled();
    };
    const auto deleteArm = [&guard] {
        guard.apply("Delete", edit::remove(guard.scene(), bodiesNamed(guard.scene(), {"arm"})));
    };
    EXPECT_THROW(deleteArm(), Cancelled);
    EXPECT_THAT(join(losses, "\n"), AllOf(HasSubstr("closed.yaml"), HasSubstr("g/arm"), HasSubstr("g/hip"),
                                          HasSubstr("'tie'"), Not(HasSubstr("feet"))));
    EXPECT_FALSE(guard.file().isModified());
    deleteArm();
    guard.save();
    EXPECT_THAT(errorsIn(pathOf("closed")), IsEmpty());
    EXPECT_THAT(readFile(pathOf("closed")), HasSubstr("friction: 0.9"));
}

TEST_F(EditingPrefabs, AnOverrideByIndexStaysWithItsFixture) {
    write("prefabs/pair", "bodies: [{name: b, fixtures: [{circle: {radius: 1}}, {circle: {radius: 2}}]}]");
    const Tab& level =
        openLevel("instances: [{name: g, scene: ../prefabs/pair.yaml, overrides: [{fixture: b/1, sensor: true}]}]");
    Tab& pair = openFile(folder / "prefabs/pair.yaml");
    pair.apply("Delete", edit::remove(pair.scene(), {FixtureRef{bodyNamed(pair.scene(), "b"), 0}}));
    EXPECT_THAT(overridesIn(level), ElementsAre("b/0: sensor = true"));
}

TEST_F(EditingPrefabs, DeletingOneOfTwoEqualFixturesAsksAboutTheirOverride) {
    write("prefabs/pair", "bodies: [{name: b, fixtures: [{circle: {radius: 1}}, {circle: {radius: 1}}]}]");
    openLevel("instances: [{name: g, scene: ../prefabs/pair.yaml, overrides: [{fixture: b/0, sensor: true}]}]");
    Tab& pair = openFile(folder / "prefabs/pair.yaml");
    Names asked;
    library.host.approve = [&asked](const project::Step& step) { asked = step.losses; };
    pair.apply("Delete", edit::remove(pair.scene(), {FixtureRef{bodyNamed(pair.scene(), "b"), 0}}));
    EXPECT_THAT(asked, ElementsAre(HasSubstr("an equal part")));
}

TEST_F(EditingPrefabs, AnOverrideInAMissingPrefabStillUsesItsCategory) {
    Tab& tab =
        openLevel("instances: [{name: g, scene: ../prefabs/gone.yaml, overrides: [{fixture: b/0, category: 2}]}]");
    EXPECT_EQ(project::countUses(tab.scene(), tab.scene().collision)[tab.entry("Enemy")].having, 1U);
    EXPECT_EQ(project::findUses(tab.scene(), tab.scene().collision, tab.entry("Enemy")).size(), 1U);
    EXPECT_THAT([&] { tab.make(edit::removeEntry(tab.scene(), tab.entry("Enemy"), std::nullopt)); },
                isRefusedWith("cannot follow"));
}

TEST_F(EditingPrefabs, RenamingTheFileMovesItOnSavingAndItsPlacersFollow) {
    writeClosedLevel();
    Tab& guard = openGuard();
    project::renamePrefabFile(library, guard.file(), guard.file(), "Rename", folder / "foes/old/sentry.yaml");
    EXPECT_TRUE(exists(folder / "prefabs/guard.yaml"));
    guard.save();
    EXPECT_FALSE(exists(folder / "prefabs/guard.yaml"));
    EXPECT_THAT(folder.read("prefabs/squad.yaml"), HasSubstr("../foes/old/sentry.yaml"));
    EXPECT_THAT(errorsIn(pathOf("closed")), IsEmpty());
}

TEST_F(EditingPrefabs, ARenamedCategoryReachesOverridesToo) {
    write("levels/closed", guardWith("overrides: [{fixture: torso/feet, mask: [Enemy]}]"));
    Tab& guard = openGuard();
    guard.make(edit::renameEntry(guard.scope(), guard.entry("Enemy"), "Foe", edit::OldName::Keep));
    guard.save();
    EXPECT_THAT(readFile(pathOf("closed")), AllOf(HasSubstr("Foe"), Not(HasSubstr("Enemy"))));
}

TEST_F(EditingPrefabs, MakingOneReplacesEqualCopiesEverywhereAndChangesNothingThatPlays) {
    const auto coin = [](const std::string& keys, const char* radius = "0.3") {
        return concat("- {", keys, ", fixtures: [{circle: {radius: ", radius, "}, sensor: true}]}\n");
    };
    write("levels/closed", "follow: far\nbodies:\n- {name: ground}\n" +
                               coin("name: far, position: [9, 9], angle: 30, properties: {value: 7}"));
    Tab& tab = openLevel("bodies:\n" + coin("name: coin1, position: [1, 2], properties: {value: 1}") +
                         coin("name: coin2, position: [3, 2], properties: {value: 1}") +
                         coin("name: big, properties: {value: 1}", "1"));
    const auto original = files();
    tab.select(bodiesNamed(tab.scene(), {"coin1"}));
    project::PrefabPlan plan(tab);
    EXPECT_EQ(plan.copyCount(), 2U);
    plan.carryOut("Make Prefab", folder / "prefabs/coin.yaml", project::PrefabPlan::Copies::Replace);
    EXPECT_THAT(bodyNames(tab.scene()), ElementsAre("big", "coin1/coin", "coin2/coin"));
    EXPECT_EQ(files(), original);

    EXPECT_EQ(tab.save(), 3U);
    const Scene closed = sceneAt(pathOf("closed"));
    const Body& far = bodyIn(closed, closed.settings.follow);
    EXPECT_EQ(far.name, "far/coin");
    EXPECT_THAT(far.position, isAt(9, 9));
    EXPECT_EQ(far.angle, 30);
    EXPECT_EQ(far.metadata.properties.at(0).value, PropertyValue(std::int64_t{7}));
}

TEST_F(EditingPrefabs, AnUndoThatTakesAwayWhatAnotherSceneHasComeToUseAsksFirst) {
    Tab& level = openLevel(guardWith(""));
    Tab& guard = openGuard();
    Names asked;
    library.host.approve = [&asked](const project::Step& step) { asked = step.losses; };
    guard.make(edit::rename(guard.scene(), bodyNamed(guard.scene(), "arm"), "hand"));
    guard.undo();
    guard.redo();
    EXPECT_THAT(asked, IsEmpty());
    set(level, SceneRef{}, "follow", std::string("g/hand"));
    guard.undo();
    EXPECT_THAT(asked, ElementsAre(HasSubstr("'one.yaml' uses")));

    Tab& maker = openFile(write("levels/two", kCoin));
    makeCoin(maker);
    level.apply("Place", edit::addInstances(level.scene(), "../prefabs/coin.yaml", {{3, 3}}));
    maker.undo();
    EXPECT_THAT(asked, ElementsAre(AllOf(HasSubstr("'one.yaml' uses"), HasSubstr("'coin.yaml'"))));
}

TEST_F(EditingPrefabs, UndoingASavedRenameAsksAboutALevelThatHasSinceBeenWritten) {
    openLevel(guardWith(""));
    Tab& guard = openGuard();
    Names asked;
    library.host.approve = [&asked](const project::Step& step) { asked = step.losses; };
    project::renamePrefabFile(library, guard.file(), guard.file(), "Rename", folder / "prefabs/sentry.yaml");
    guard.save();
    write("levels/late", "instances: [{scene: ../prefabs/sentry.yaml}]");
    guard.undo();
    EXPECT_THAT(asked, ElementsAre(HasSubstr("'late.yaml' uses")));
}

TEST_F(EditingPrefabs, MovingAnOriginSaysWhatWouldShiftButMovingTheBodyDoesNot) {
    writeClosedLevel();
    openLevel(guardWith("overrides: [{fixture: arm/0, box: {size: [2, 1]}}, {body: arm, position: [3, 0]}]"));
    Tab& guard = openGuard();
    Names asked;
    library.host.approve = [&asked](const project::Step& step) { asked = step.losses; };
    guard.make(edit::move(guard.scene(), bodiesNamed(guard.scene(), {"arm"}), {1, 0}));
    EXPECT_THAT(asked, IsEmpty());
    guard.make(edit::moveOrigin(guard.scene(), bodyNamed(guard.scene(), "arm"), {0, 0}));
    EXPECT_THAT(asked, testing::UnorderedElementsAre(AllOf(HasSubstr("closed.yaml"), HasSubstr("'tie' shifts")),
                                                     AllOf(HasSubstr("one.yaml"), HasSubstr("old origin"))));
}

TEST_F(EditingPrefabs, ANewJointTypeKeepsOnlyTheOverridesThatMeanTheSame) {
    const Tab& level =
        openLevel(guardWith("overrides: [{joint: hip, enable_motor: true, motor_speed: 5, upper_angle: 9}]"));
    Tab& guard = openGuard();
    Names asked;
    library.host.approve = [&asked](const project::Step& step) { asked = step.losses; };
    set(guard, jointNamed(guard.scene(), "hip"), "type", static_cast<Choice>(JointType::Prismatic));
    EXPECT_THAT(asked, testing::UnorderedElementsAre(HasSubstr("motor_speed"), HasSubstr("upper_angle")));
    EXPECT_THAT(overridesIn(level), ElementsAre("hip: enable_motor = true"));
    guard.undo();
    EXPECT_EQ(overridesIn(level).size(), 3U);
}

TEST_F(EditingPrefabs, ANewInstanceIsNotNamedLikeABodyThatStays) {
    Tab& tab = openLevel(kCoin + "\n- {name: coin, position: [5, 5]}");
    tab.apply("", edit::addInstances(tab.scene(), "../prefabs/guard.yaml", {{3, 3}}));
    tab.select({bodyNamed(tab.scene(), "coin1"), tab.scene().instances().ids().front()});
    project::PrefabPlan(tab).carryOut("Make Prefab", folder / "prefabs/coin.yaml", project::PrefabPlan::Copies::Leave);
    EXPECT_FALSE(tab.scene().instances().find("coin"));
}

TEST_F(EditingPrefabs, APathIntoAMissingPrefabSuggestsNoOtherBody) {
    EXPECT_THAT(
        errorsIn(write("levels/one", R"(follow: h/arm
instances: [{name: g, scene: ../prefabs/guard.yaml}, {name: h, scene: ../prefabs/gone.yaml}])")),
        AllOf(testing::Contains(HasSubstr("since the prefab of 'h'")), Not(testing::Contains(HasSubstr("g/arm")))));
}

TEST_F(EditingPrefabs, ALevelWhoseFileStillUsesAnOldNameIsSavedWithThePrefab) {
    Tab& level = openLevel(guardWith("overrides: [{body: arm, bullet: true}]"));
    level.apply("Delete", edit::remove(level.scene(), {instanceIn(level)}));
    Tab& guard = openGuard();
    guard.make(edit::rename(guard.scene(), bodyNamed(guard.scene(), "torso"), "chest"));
    EXPECT_EQ(guard.save(), 1U);
    guard.make(edit::rename(guard.scene(), bodyNamed(guard.scene(), "arm"), "hand"));
    EXPECT_EQ(guard.save(), 2U);

    Tab& other = openFile(write("levels/two", guardWith("")));
    other.apply("Delete", edit::remove(other.scene(), {instanceIn(other)}));
    project::renamePrefabFile(library, guard.file(), guard.file(), "Rename", folder / "prefabs/sentry.yaml");
    guard.save();
    EXPECT_THAT(errorsIn(pathOf("two")), IsEmpty());
}

TEST_F(EditingPrefabs, DiscardingALevelDiscardsWhatItDidToOtherFiles) {
    write("levels/closed", kCoin + "\n- {name: post}");
    Tab& other = openFile(write("levels/two", "bodies: [{name: z}]"));
    Tab& level = openLevel(kCoin + "\n" + guardWith("overrides: [{body: torso, gravity_scale: 7}]"));
    other.save();
    const auto original = files();
    project::applyToPrefabs(level, "Apply", edit::overriddenFieldsOf(level.scene(), {instanceIn(level)}));
    makeCoin(level);
    library.close(level.file());
    other.save();
    EXPECT_EQ(files(), original);
}

TEST_F(EditingPrefabs, ADiscardedLevelFollowsRenamesAtTwoDepths) {
    writeClosedLevel();
    Tab& level = open("closed");
    Tab& guard = openGuard();
    Tab& squad = openFile(folder / "prefabs/squad.yaml");
    set(level, instanceIn(level, "s"), "angle", 5.0);
    guard.make(edit::rename(guard.scene(), bodyNamed(guard.scene(), "arm"), "hand"));
    squad.make(edit::rename(squad.scene(), instanceIn(squad), "h"));
    library.close(level.file());
    guard.save();
    EXPECT_THAT(errorsIn(pathOf("closed")), IsEmpty());
    EXPECT_THAT(readFile(pathOf("closed")), AllOf(HasSubstr("{body: h/hand"), Not(HasSubstr("angle"))));
}

TEST_F(EditingPrefabs, ANewBodyDoesNotTakeThePlaceOfThePrefabsInAnOverride) {
    Tab& tab =
        openLevel("bodies: [{name: post}]\n" + guardWith("overrides: [{joint: hip, body_a: arm, body_b: torso}]"));
    tab.make(edit::rename(tab.scene(), bodyNamed(tab.scene(), "post"), "arm"));
    EXPECT_EQ(tab.scene()[jointNamed(tab.scene(), "g/hip")].bodyA, "g/arm");
}

TEST_F(EditingPrefabs, APresetOrARawSpringDisplacesThePrefabsOtherForm) {
    write("prefabs/sprung",
          "bodies: [{name: a}, {name: b}]\njoints: [{name: j, type: weld, body_a: a, body_b: b, frequency: 2}]");
    EXPECT_THAT(errorsIn(write("levels/two",
                               "instances: [{scene: ../prefabs/sprung.yaml, overrides: [{joint: j, stiffness: 9}]}]")),
                IsEmpty());
    Tab& tab = openLevel(guardWith(""));
    set(tab, FixtureRef{bodyNamed(tab.scene(), "g/arm"), 0}, "preset", std::string("Default"));
    EXPECT_THAT(overridesIn(tab), ElementsAre("arm/0: preset = Default"));
    EXPECT_TRUE(tab.compiled().errors().empty());
}

TEST_F(EditingPrefabs, AJointThatAnOverrideTiesToTheLevelHoldsWhenItsInstanceMoves) {
    Tab& tab = openLevel("bodies: [{name: post}]\n" + guardWith("overrides: [{joint: hip, body_a: post}]"));
    tab.make(edit::move(tab.scene(), {instanceIn(tab)}, {5, 0}));
    EXPECT_THAT(anchorsOf(tab.scene()[jointNamed(tab.scene(), "g/hip")])->a, isAt(5.5, 0.5));
}

TEST_F(EditingPrefabs, TheMarkOfAFlippedLimitIsOnTheFieldThatWasTyped) {
    Tab& tab = openLevel(guardWith("flip: true"));
    const std::array<ItemRef, 1> hip{jointNamed(tab.scene(), "g/hip")};
    set(tab, hip[0], "lower_angle", -80.0);
    EXPECT_THAT(overridesIn(tab), ElementsAre("hip: upper_angle = 80"));
    EXPECT_EQ(edit::overriddenFieldsOf(tab.scene(), hip, "", "lower_angle").size(), 1U);
}

TEST_F(EditingPrefabs, TheSelectionStaysOnItsBodyWhenThePrefabLosesAnother) {
    Tab& level = openLevel(guardWith(""));
    level.select(bodiesNamed(level.scene(), {"g/arm"}));
    Tab& guard = openGuard();
    guard.apply("Delete", edit::remove(guard.scene(), bodiesNamed(guard.scene(), {"torso"})));
    EXPECT_EQ(level.selection(), bodiesNamed(level.scene(), {"g/arm"}));
}

TEST_F(EditingPrefabs, ASceneThatIsOnlyACopyIsLeftAlone) {
    write("prefabs/other", kCoin);
    Tab& tab = openLevel(kCoin);
    tab.select(bodiesNamed(tab.scene(), {"coin1"}));
    EXPECT_EQ(project::PrefabPlan(tab).copyCount(), 0U);
}

TEST_F(EditingPrefabs, ARespawnedInstanceStaysInATeamOfItsLevel) {
    Level level = Level::load(
        write("levels/one", "bodies: [{fixtures: [{circle: {radius: 1}, group: -3}]}]\n" +
                                guardWith("overrides: [{fixture: torso/0, group: -3}, {fixture: arm/0, group: -3}]")));
    const Instance again = level.stage().spawn(level.instance("g").prefab());
    EXPECT_EQ(again.body("arm")->GetFixtureList()->GetFilterData().groupIndex, -3);
}

TEST_F(EditingPrefabs, UnpackingOneLevelKeepsNestedInstancesAndTheirOverrides) {
    writeClosedLevel();
    Tab& tab = open("closed");
    tab.apply("Unpack", edit::unpack(tab.scope(), tab.prefabs(), {instanceIn(tab, "s")}, edit::Unpacking::OneLevel));
    EXPECT_THAT(overridesIn(tab), testing::UnorderedElementsAre("arm: bullet = true", "torso/feet: friction = 0.9",
                                                                "hip: motor_speed = 5"));
    EXPECT_EQ(tab.scene().settings.follow, "g/arm");
    EXPECT_TRUE(tab.compiled().errors().empty());
}

}  // namespace
}  // namespace b2scene::test
