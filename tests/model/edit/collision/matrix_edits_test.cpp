#include <gmock/gmock.h>

#include "model/base/refusal.h"
#include "model/edit/collision/categories.h"
#include "model/edit/collision/pairs.h"
#include "model/edit/collision/presets.h"
#include "model/yaml/scene_writer.h"
#include "tests/support/matrices.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

using edit::OldName;

Scene gateScene() {
    return sceneFrom(R"(
collision:
  categories: [{name: Default}, {name: Hero}, {name: Gate}]
  pairs: [[Default, Hero], [Hero, Gate]]
  presets: [{name: Ghost, category: Hero, mask: [Gate]}]
  groups: [{name: Team, index: -1}]
bodies:
  - {name: bare, fixtures: [{circle: {radius: 1}}]}
  - {name: hero, fixtures: [{circle: {radius: 1}, category: Hero, group: Team}]}
  - {name: gate, fixtures: [{circle: {radius: 1}, category: Gate, mask: [Hero, Gate]}]}
  - {name: ghost, fixtures: [{circle: {radius: 1}, preset: Ghost}]}
)");
}

/// Throws if the scene has errors.
std::vector<Filter> filtersOfBodies(const Scene& scene) {
    const Blueprint blueprint = blueprintOf(scene);
    std::vector<Filter> filters;
    for (const auto& body : blueprint.bodies()) filters.push_back(body.definition->fixtures[0].filter);
    return filters;
}

TEST(MatrixEdits, AnyTickedCellsAreExactlyThePairsThatBox2DLetsCollide) {
    forAll(60, [] {
        Scene scene;
        const int count = anyInt(1, 16);
        for (int i = 0; i < count; ++i) scene.apply(edit::addCategory(scene, concat("C", i)));
        const auto anyPlace = [count] { return static_cast<std::size_t>(anyInt(0, count - 1)); };
        std::set<edit::Cell> unticked;
        for (int clicks = anyInt(0, 60); clicks > 0; --clicks) {
            const edit::Cell cell{anyPlace(), anyPlace()};
            scene.apply(toggleCell(scene, cell));
            if (!unticked.insert(cell.ordered()).second) unticked.erase(cell.ordered());
        }
        for (const Category& category : scene.collision.categories)
            scene.add(Body{.name = category.name, .fixtures = {{.category = Names{category.name}}}});
        const Played played(scene);
        const auto fixture = [&played](std::size_t place) { return played.body(concat("C", place)).GetFixtureList(); };
        for (std::size_t a = 0; a < scene.bodies().size(); ++a) {
            for (std::size_t b = a; b < scene.bodies().size(); ++b)
                ASSERT_EQ(b2ContactFilter().ShouldCollide(fixture(a), fixture(b)), !unticked.contains({a, b}));
        }
    });
}

TEST(MatrixEdits, ThirtyCategoriesGiveExactlyTheirPairsInThePreview) {
    Scene scene;
    scene.collision = patternedMatrix(30);
    for (const Category& category : scene.collision.categories)
        scene.add(
            Body{.name = category.name, .type = BodyType::Dynamic, .fixtures = {{.category = Names{category.name}}}});
    Played played(scene, 1);
    const Matrix matrix(scene.collision);
    for (std::size_t a = 0; a < 30; ++a) {
        std::set<const b2Body*> touched;
        for (const b2ContactEdge* edge = played.body(concat("Kind", a)).GetContactList(); edge; edge = edge->next)
            touched.insert(edge->other);
        for (std::size_t b = 0; b < a; ++b)
            EXPECT_EQ(touched.contains(&played.body(concat("Kind", b))), matrix.collide(a, b));
    }
}

TEST(MatrixEdits, ClickingACellTwiceRestoresTheFile) {
    const Scene scene = gateScene();
    const Scene once = applied(scene, toggleCell(scene, {1, 0}));
    EXPECT_NE(writeScene(once), writeScene(scene));
    EXPECT_EQ(writeScene(applied(once, toggleCell(once, {0, 1}))), writeScene(scene));
}

TEST(MatrixEdits, ANewSceneKeepsBitZeroForDefaultAndANewCategoryCollidesWithEverything) {
    const Scene scene = applied(edit::newScene(), edit::addCategory(edit::newScene(), "Hero"));
    const Matrix matrix(scene.collision);
    EXPECT_EQ(matrix.namesOf(1), Names{"Default"});
    EXPECT_EQ(matrix.filters()[1].filter, (Filter{0x2, 0x3}));
}

TEST(MatrixEdits, TheFirstCategoryOfAnOldSceneStillLandsOnItsFloor) {
    Scene scene = sceneFrom("bodies: [{name: floor, fixtures: [{box: {size: [9, 1]}}]}]");
    scene.apply(edit::addCategory(scene, "Hero"));
    const Matrix matrix(scene.collision);
    const Filter hero = matrix.filters()[*matrix.findCategory("Hero")].filter;
    EXPECT_EQ(hero.category, 0x2U);
    EXPECT_TRUE(shouldCollide(hero, Filter{}));
}

TEST(MatrixEdits, RenamingAndReorderingChangeNoBits) {
    Scene scene = gateScene();
    scene.apply(edit::renameEntry(scene, {MatrixList::Categories, 1}, "Player", OldName::Forget));
    scene.apply(edit::renameEntry(scene, {MatrixList::Categories, 2}, "Hero", OldName::Keep));
    scene.apply(edit::renameEntry(scene, {MatrixList::Presets, 0}, "Spirit", OldName::Forget));
    scene.apply(edit::renameEntry(scene, {MatrixList::Groups, 0}, "Crew", OldName::Forget));
    scene.apply(edit::reorderCategory(scene, 2, 0));
    EXPECT_EQ(scene.collision.categories[0].name, "Hero");
    EXPECT_EQ(filtersOfBodies(scene), filtersOfBodies(gateScene()));
}

TEST(MatrixEdits, ALevelThatWasNotOpenStillLoadsAfterRenames) {
    Scene shared;
    shared.collision = gateScene().collision;
    for (const MatrixRef entry :
         {MatrixRef{MatrixList::Categories, 1}, {MatrixList::Presets, 0}, {MatrixList::Groups, 0}}) {
        for (const std::string name : {"First", "Second"})
            shared.apply(edit::renameEntry(shared, entry, concat(name, static_cast<int>(entry.list)), OldName::Keep));
    }
    Scene level = gateScene();
    level.collision = shared.collision;
    EXPECT_EQ(filtersOfBodies(level), filtersOfBodies(gateScene()));
    EXPECT_THROW(edit::addCategory(shared, "Hero"), edit::Refusal);  // which would take over that level's hero
}

TEST(MatrixEdits, AClearedRowIsZeroAndATickedOneHasEveryCategory) {
    const Scene scene = gateScene();
    EXPECT_EQ(filtersOfBodies(applied(scene, edit::setRow(scene, 1, edit::Verdict::Pass)))[1].mask, 0U);
    EXPECT_EQ(filtersOfBodies(applied(scene, edit::setRow(scene, 1, edit::Verdict::Collide)))[1].mask, 0x7U);
}

TEST(MatrixEdits, ACategoryOnAFreedBitInheritsNoFixturesAndNoPlaceInAMask) {
    for (const std::size_t removed : {0U, 1U}) {
        Scene scene = gateScene();
        scene.apply(edit::removeCategory(scene, removed, 2));
        scene.apply(edit::addCategory(scene, "New"));
        ASSERT_EQ(scene.collision.categories.back().bit, static_cast<int>(removed));
        const std::vector<Filter> filters = filtersOfBodies(scene);
        EXPECT_EQ(filters[removed].category, 0x4U);
        for (const Filter& filter : filters) EXPECT_EQ(filter.category >> removed & 1U, 0U);
        EXPECT_EQ(filters[2].mask >> removed & 1U, 0U);
    }
}

TEST(MatrixEdits, FixturesFollowACategoryToAnotherBitButNoTwoShareOne) {
    const Scene scene = gateScene();
    const std::vector<Filter> moved = filtersOfBodies(applied(scene, edit::moveCategoryToBit(scene, 2, 15)));
    EXPECT_EQ(moved[2].category, 0x8000U);
    EXPECT_EQ(moved[3].mask, 0x8000U);
    EXPECT_THROW(edit::moveCategoryToBit(scene, 2, 1), edit::Refusal);
}

TEST(MatrixEdits, ABlankOrTakenNameAndASixtyFifthCategoryAreRefused) {
    for (const std::string name : {"", " ", "Hero", "Ghost"})
        EXPECT_THROW(edit::addCategory(gateScene(), name), edit::Refusal) << name;
    Scene full;
    full.collision = patternedMatrix(64);
    EXPECT_THROW(edit::addCategory(full, "More"), edit::Refusal);
}

TEST(MatrixEdits, AssigningGivesASelectionTheRowOfTheMatrixAndAddingJoinsTwoRows) {
    Scene scene = gateScene();
    const Selection selection{bodyNamed(scene, "gate"), bodyNamed(scene, "ghost")};
    scene.apply(edit::assignFilter(scene, selection, 1));
    EXPECT_EQ(filtersOfBodies(scene)[2], (Filter{0x2, 0x5}));
    EXPECT_EQ(filtersOfBodies(scene)[3], (Filter{0x2, 0x5}));
    scene.apply(edit::addToCategory(scene, selection, 2));
    EXPECT_EQ(filtersOfBodies(scene)[3], (Filter{0x6, 0x7}));
}

TEST(MatrixEdits, RemovingAPresetLeavesItsFixturesTheirBits) {
    EXPECT_EQ(filtersOfBodies(applied(gateScene(), edit::removePreset(gateScene(), 0))), filtersOfBodies(gateScene()));
}

TEST(MatrixEdits, EachGroupHasAnIndexOfItsOwnWithTheSignOfItsRule) {
    Scene scene = gateScene();
    scene.apply(edit::addGroup(scene, "Rivals", edit::GroupRule::NeverCollide));
    scene.apply(edit::assignGroup(scene, {bodyNamed(scene, "bare")}, "Rivals"));
    scene.apply(edit::setGroupRule(scene, 0, edit::GroupRule::AlwaysCollide));
    EXPECT_EQ(filtersOfBodies(scene)[0].group, -2);
    EXPECT_EQ(filtersOfBodies(scene)[1].group, 1);
    EXPECT_EQ(filtersOfBodies(applied(scene, edit::removeGroup(scene, 0)))[1].group, 0);
}

}  // namespace
}  // namespace b2scene::test
