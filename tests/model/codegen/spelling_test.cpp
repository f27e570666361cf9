#include <gmock/gmock.h>

#include "model/base/refusal.h"
#include "model/edit/collision/categories.h"
#include "model/edit/collision/presets.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

Scene sceneOfSpacedNames() {
    return sceneFrom(R"(
collision:
  categories: [{name: enemy bullet}, {name: Hero, formerly: [the player]}]
  presets: [{name: dead hero, category: Hero}]
  groups: [{name: rag doll, index: -1}, {name: Team, index: 1}])");
}

TEST(Spelling, NoEditGivesANameThatCodeWouldSpellLikeAnother) {
    const Scene scene = sceneOfSpacedNames();
    constexpr auto kKeep = edit::OldName::Keep;
    for (const std::string name : {"EnemyBullet", "ENEMY_BULLET", "enemyBullet", "enemy-bullet"}) {
        EXPECT_THROW(edit::addCategory(scene, name), edit::Refusal);
        EXPECT_THROW(edit::addPreset(scene, {name}), edit::Refusal);
        EXPECT_THROW(edit::changePreset(scene, 0, {name}, kKeep), edit::Refusal);
        EXPECT_THROW(edit::renameEntry(scene, {MatrixList::Categories, 1}, name, kKeep), edit::Refusal);
    }
    EXPECT_THROW(edit::addCategory(scene, "DeadHero"), edit::Refusal);
    EXPECT_THROW(edit::addCategory(scene, "ThePlayer"), edit::Refusal);
    EXPECT_THROW(edit::addGroup(scene, "RagDoll", edit::GroupRule::NeverCollide), edit::Refusal);
    EXPECT_THROW(edit::renameEntry(scene, {MatrixList::Groups, 1}, "RAG_DOLL", kKeep), edit::Refusal);
}

TEST(Spelling, AnEntryMayRespellItselfAndAGroupMayMatchAType) {
    const Scene scene = sceneOfSpacedNames();
    EXPECT_NO_THROW(edit::renameEntry(scene, {MatrixList::Categories, 0}, "EnemyBullet", edit::OldName::Keep));
    EXPECT_NO_THROW(edit::addGroup(scene, "EnemyBullet", edit::GroupRule::NeverCollide));
}

}  // namespace
}  // namespace b2scene::test
