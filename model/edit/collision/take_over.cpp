#include "model/edit/collision/take_over.h"

#include "model/base/refusal.h"
#include "model/edit/collision/categories.h"
#include "model/edit/collision/pairs.h"
#include "model/scene/limits.h"

namespace b2scene::edit {
namespace {

void putPreset(SceneEdit& edit, const Preset& preset) {
    std::vector<Preset>& presets = edit.collision().presets;
    if (const auto known = std::ranges::find(presets, preset.name, &Preset::name); known != presets.end()) {
        known->category = preset.category;
        known->mask = preset.mask;
        return;
    }
    if (presets.size() >= kMostPresets) throw Refusal(concat("A matrix holds at most ", kMostPresets, " presets."));
    claimName(edit, MatrixList::Presets, preset.name);
    presets.push_back(preset);
}

void putGroup(SceneEdit& edit, const GameType& type) {
    std::vector<Group>& groups = edit.collision().groups;
    if (type.filter.group == 0 || std::ranges::find(groups, type.filter.group, &Group::index) != groups.end()) return;
    claimName(edit, MatrixList::Groups, type.name);
    groups.push_back({type.name, type.filter.group});
}

/// A row of the grid can touch only other rows, so beside presets it becomes a preset too.
void putCategory(SceneEdit& edit, const GameCategory& category) {
    Collision& collision = edit.collision();
    const Bits bit = Bits{1} << category.bit;
    const Matrix matrix(collision);
    // What the matrix says of it is more than the game's source does.
    if (const auto known = matrix.findFilter(category.name); known && matrix.filters()[*known].filter.category == bit)
        return;
    if (!collision.presets.empty() ||
        std::ranges::find(collision.categories, category.bit, &Category::bit) != collision.categories.end())
        return putPreset(edit, {category.name, bit, AllCategories{}});
    claimName(edit, MatrixList::Categories, category.name);
    collision.categories.push_back({category.name, category.bit});
    setCells(collision, rowOf(collision, collision.categories.size() - 1), Verdict::Collide);
}

}  // namespace

Change takeOver(const Scene& scene, const GameFilters& game) {
    SceneEdit edit(scene);
    // The game has its own use for bit 0.
    if (scene.bodies().empty() && scene.collision == newScene().collision && !game.empty()) edit.collision() = {};
    for (const GameType& type : game.types) {
        putPreset(edit, {type.name, type.filter.category, type.filter.mask});
        putGroup(edit, type);
    }
    for (const GameCategory& category : game.categories) putCategory(edit, category);
    return edit.finish();
}

}  // namespace b2scene::edit
