#include "model/edit/collision/sharing.h"

#include <gmock/gmock.h>

#include "model/edit/collision/categories.h"
#include "model/edit/collision/pairs.h"
#include "model/edit/collision/presets.h"
#include "model/edit/collision/replay.h"
#include "model/edit/refusal.h"
#include "model/yaml/scene_writer.h"
#include "tests/support/matrices.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

/// An edit that concerns only the two categories from `first`, or new entries.
Change anyEditOfTwoCategories(const Scene& scene, int first) {
    const Matrix matrix(scene.collision);
    const std::size_t a = *matrix.findCategory(concat("Kind", first));
    const std::size_t b = *matrix.findCategory(concat("Kind", first + 1));
    const std::string name = concat("New", first);
    switch (anyInt(0, 7)) {
        case 0: return toggleCell(scene, {a, b});
        case 1: return edit::renameEntry(scene, {MatrixList::Categories, a}, name, edit::OldName::Keep);
        case 2: return edit::recolorCategory(scene, a, Color{1, 2, 3});
        case 3: return edit::moveCategoryToBit(scene, a, 20 + first);
        case 4: return edit::reorderCategory(scene, a, b);
        case 5: return edit::addPreset(scene, {name, Names{concat("Kind", first)}});
        case 6:
            return edit::addGroup(scene, name,
                                  first == 0 ? edit::GroupRule::NeverCollide : edit::GroupRule::AlwaysCollide);
        default: return edit::removeCategory(scene, a, b, edit::OldName::Keep);
    }
}

/// With the pairs as verdicts, since their order in the file does not matter.
std::string essenceOf(Collision collision) {
    const std::string verdicts = verdictsOf(Matrix(collision));
    Scene scene;
    scene.collision = std::move(collision);
    EXPECT_TRUE(CompiledScene(scene).errors().empty());
    scene.collision.pairs.clear();
    return writeScene(scene) + verdicts;
}

Scene fourCategories() {
    Scene scene;
    scene.collision = patternedMatrix(4);
    edit::setCells(scene.collision, std::array<edit::Cell, 4>{{{0, 2}, {0, 3}, {1, 2}, {1, 3}}},
                   edit::Verdict::Collide);
    return scene;
}

TEST(SharedMatrix, UndoingOneLevelsEditKeepsWhatAnotherDidSince) {
    forAll(300, [] {
        const Scene start = fourCategories();
        const Change mine = anyEditOfTwoCategories(start, 0);
        const Change theirs = anyEditOfTwoCategories(start, 2);
        const Collision both = edit::replay(*theirs.collision, mine.collision->after);
        if (both.categories.size() == 2) return;  // the cell between two removed categories is gone for good
        EXPECT_NE(essenceOf(both), essenceOf(theirs.collision->after));
        EXPECT_EQ(essenceOf(edit::replay(*inverse(mine).collision, both)), essenceOf(theirs.collision->after));
    });
}

TEST(SharedMatrix, UndoingAnAddedCategoryRemovesItUnlessAnotherLevelEditedItsRow) {
    const Change added = edit::addCategory(fourCategories(), "Coin");
    const Scene scene = applied(fourCategories(), added);
    const Collision elsewhere = applied(scene, toggleCell(scene, {0, 1})).collision;
    EXPECT_EQ(edit::replay(*inverse(added).collision, elsewhere).categories.size(), 4U);
    const Collision inItsRow = applied(scene, toggleCell(scene, {4, 1})).collision;
    EXPECT_EQ(edit::replay(*inverse(added).collision, inItsRow), inItsRow);
}

TEST(SharedMatrix, UndoingTheMendingOfABitOutOfRangeBringsItBack) {
    Scene broken = fourCategories();
    broken.collision.categories[0].bit = 65;
    const Change mended = edit::moveCategoryToBit(broken, 0, 9);
    const Scene scene = applied(broken, mended);
    const Collision elsewhere = applied(scene, toggleCell(scene, {2, 3})).collision;
    EXPECT_EQ(edit::replay(*inverse(mended).collision, elsewhere).categories[0].bit, 65);
}

TEST(SharedMatrix, MovesOutToAFileWithItsExportsAndComesBackAsALocalCopy) {
    const ScratchFolder folder;
    folder.write("levels/one.yaml", "");
    Scene level = fourCategories();
    level.apply(edit::rememberExport(level, {.file = "filters.h"}));
    level.apply(edit::moveMatrixOut(level, folder / "levels", folder / "matrix.yaml"));
    EXPECT_EQ(writeScene(level), "b2scene: 1\n\ncollision: ../matrix.yaml\n");
    EXPECT_EQ(edit::readSharedMatrix(folder / "matrix.yaml").exports.at(0).file, "levels/filters.h");
    EXPECT_EQ(applied(level, edit::makeMatrixLocal(level)), fourCategories());
}

TEST(SharedMatrix, NoFileLosesItsMatrixOrItsOtherContent) {
    const ScratchFolder folder;
    const auto other =
        folder.write("other.yaml", "b2scene: 1\ncollision: {categories: [{name: A}]}\n# Mine\nname: Other\n");
    EXPECT_THROW(edit::moveMatrixOut(fourCategories(), folder.path(), other), edit::Refusal);

    EXPECT_THROW(edit::writeSharedMatrix(folder.write("notes.yaml", "todo: [a"), {}), edit::Refusal);
    edit::writeSharedMatrix(other, patternedMatrix(2));
    EXPECT_THAT(folder.read("other.yaml"),
                testing::AllOf(testing::HasSubstr("# Mine\nname: Other"), testing::HasSubstr("Kind1")));
}

}  // namespace
}  // namespace b2scene::test
