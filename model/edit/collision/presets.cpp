#include "model/edit/collision/presets.h"

#include <limits>

#include "model/base/lists.h"
#include "model/base/refusal.h"

namespace b2scene::edit {
namespace {

int freeGroupIndex(const Scope& scope, GroupRule rule) {
    const std::set<int> used = groupIndexesInUse(scope, scope.scene().collision);
    const int step = rule == GroupRule::AlwaysCollide ? 1 : -1;
    int index = step;
    while (used.contains(index)) index += step;
    if (std::abs(index) > std::numeric_limits<std::int16_t>::max()) throw Refusal("Every group index is in use.");
    return index;
}

void replaceRawGroup(SceneEdit& edit, int index, const GroupChoice& group) {
    if (index == 0) return;
    rewriteFixtures(edit, [=](Fixture& fixture) {
        if (fixture.group == GroupChoice(index)) fixture.group = group;
    });
}

}  // namespace

Change addPreset(const Scope& scope, const Preset& preset) {
    SceneEdit edit(scope);
    claimName(edit, MatrixList::Presets, preset.name);
    edit.collision().presets.push_back(preset);
    requireOwnSpelling(edit.collision(), {MatrixList::Presets, edit.collision().presets.size() - 1});
    return edit.finish();
}

Change changePreset(const Scope& scope, std::size_t index, const Preset& preset, OldName oldName) {
    SceneEdit edit(scope);
    edit.collision().presets[index].category = preset.category;
    edit.collision().presets[index].mask = preset.mask;
    renameEntry(edit, {MatrixList::Presets, index}, preset.name, oldName);
    return edit.finish();
}

Change removePreset(const Scene& scene, std::size_t index, std::optional<std::size_t> replacement) {
    if (replacement == scene.collision.categories.size() + index) throw Refusal("A preset cannot replace itself.");
    Fixture heir{.category = scene.collision.presets[index].category, .mask = scene.collision.presets[index].mask};
    if (replacement) {
        const NamedFilter named = Matrix(scene.collision).filters()[*replacement];
        heir = named.isPreset ? Fixture{.preset = named.name} : Fixture{.category = Names{named.name}};
    }
    SceneEdit edit(scene);
    const Names names = namesOf(scene.collision, {MatrixList::Presets, index});
    handOverSides(edit, names, replacement ? Matrix(scene.collision).filters()[*replacement].name : "");
    rewriteFixtures(edit, [heir, names](Fixture& fixture) {
        if (fixture.preset.empty() || std::ranges::find(names, fixture.preset) == names.end()) return;
        fixture.preset = heir.preset;
        fixture.category = heir.category;
        if (!fixture.mask) fixture.mask = heir.mask;
    });
    std::vector<Preset>& presets = edit.collision().presets;
    eraseAt(presets, index);
    return edit.finish();
}

std::set<int> groupIndexesInUse(const Scope& scope, const Collision& collision) {
    std::set<int> used{0};
    for (const Group& group : collision.groups) used.insert(group.index);
    scope.forEachFixture([&used](const Body& /*body*/, const Fixture& fixture) {
        if (const int* index = std::get_if<int>(&fixture.group)) used.insert(*index);
    });
    return used;
}

Change addGroup(const Scope& scope, const std::string& name, GroupRule rule) {
    SceneEdit edit(scope);
    claimName(edit, MatrixList::Groups, name);
    edit.collision().groups.push_back({name, freeGroupIndex(scope, rule)});
    requireOwnSpelling(edit.collision(), {MatrixList::Groups, edit.collision().groups.size() - 1});
    return edit.finish();
}

Change setGroupRule(const Scope& scope, std::size_t index, GroupRule rule) {
    SceneEdit edit(scope);
    Group& group = edit.collision().groups[index];
    if (rule == GroupRule::AlwaysCollide ? group.index > 0 : group.index < 0) return {};
    replaceRawGroup(edit, std::exchange(group.index, freeGroupIndex(scope, rule)), group.name);
    return edit.finish();
}

Change removeGroup(const Scene& scene, std::size_t index, std::optional<std::size_t> replacement) {
    if (replacement == index) throw Refusal("A group cannot replace itself.");
    SceneEdit edit(scene);
    std::vector<Group>& groups = edit.collision().groups;
    const std::string heir = replacement ? groups[*replacement].name : "";
    redirectEntry(edit, {MatrixList::Groups, index}, heir);
    // The index may have a second name, and then it stays.
    if (std::ranges::count(groups, groups[index].index, &Group::index) == 1)
        replaceRawGroup(edit, groups[index].index, replacement ? GroupChoice(heir) : GroupChoice(0));
    eraseAt(groups, index);
    return edit.finish();
}

Change assignGroup(const Scene& scene, const Selection& selection, const GroupChoice& group) {
    SceneEdit edit(scene);
    for (const FixtureRef ref : fixturesIn(scene, selection)) edit[ref].group = group;
    return edit.finish();
}

}  // namespace b2scene::edit
