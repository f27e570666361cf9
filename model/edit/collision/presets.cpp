#include "model/edit/collision/presets.h"

#include <limits>

#include "model/edit/refusal.h"

namespace b2scene::edit {
namespace {

int freeGroupIndex(const Scene& scene, GroupRule rule) {
    std::set<int> used;
    for (const Group& group : scene.collision.groups) used.insert(group.index);
    for (const BodyId id : scene.bodies().ids()) {
        for (const Fixture& fixture : scene[id].fixtures) {
            if (const int* index = std::get_if<int>(&fixture.group)) used.insert(*index);
        }
    }
    const int step = rule == GroupRule::AlwaysCollide ? 1 : -1;
    int index = step;
    while (used.contains(index)) index += step;
    if (std::abs(index) > std::numeric_limits<std::int16_t>::max()) throw Refusal("Every group index is in use.");
    return index;
}

}  // namespace

Change addPreset(const Scene& scene, const Preset& preset) {
    SceneEdit edit(scene);
    claimName(edit, MatrixList::Presets, preset.name);
    edit.collision().presets.push_back(preset);
    requireOwnSpelling(edit.collision(), {MatrixList::Presets, scene.collision.presets.size()});
    return edit.finish();
}

Change changePreset(const Scene& scene, std::size_t index, const Preset& preset, OldName oldName) {
    SceneEdit edit(scene);
    edit.collision().presets[index].category = preset.category;
    edit.collision().presets[index].mask = preset.mask;
    renameEntry(edit, {MatrixList::Presets, index}, preset.name, oldName);
    return edit.finish();
}

Change removePreset(const Scene& scene, std::size_t index) {
    const Preset& preset = scene.collision.presets[index];
    const Names names = namesOf(scene.collision, {MatrixList::Presets, index});
    SceneEdit edit(scene);
    rewriteFixtures(edit, [&](Fixture& fixture) {
        if (fixture.preset.empty() || std::ranges::find(names, fixture.preset) == names.end()) return;
        fixture.preset.clear();
        fixture.category = preset.category;
        if (!fixture.mask) fixture.mask = preset.mask;
    });
    std::vector<Preset>& presets = edit.collision().presets;
    presets.erase(presets.begin() + static_cast<std::ptrdiff_t>(index));
    return edit.finish();
}

Change addGroup(const Scene& scene, const std::string& name, GroupRule rule) {
    SceneEdit edit(scene);
    claimName(edit, MatrixList::Groups, name);
    edit.collision().groups.push_back({name, freeGroupIndex(scene, rule)});
    requireOwnSpelling(edit.collision(), {MatrixList::Groups, scene.collision.groups.size()});
    return edit.finish();
}

Change setGroupRule(const Scene& scene, std::size_t index, GroupRule rule) {
    const int before = scene.collision.groups[index].index;
    if (rule == GroupRule::AlwaysCollide ? before > 0 : before < 0) return {};
    SceneEdit edit(scene);
    edit.collision().groups[index].index = freeGroupIndex(scene, rule);
    return edit.finish();
}

Change removeGroup(const Scene& scene, std::size_t index) {
    const Names names = namesOf(scene.collision, {MatrixList::Groups, index});
    SceneEdit edit(scene);
    rewriteFixtures(edit, [&names](Fixture& fixture) {
        const auto* name = std::get_if<std::string>(&fixture.group);
        if (name && std::ranges::find(names, *name) != names.end()) fixture.group = 0;
    });
    std::vector<Group>& groups = edit.collision().groups;
    groups.erase(groups.begin() + static_cast<std::ptrdiff_t>(index));
    return edit.finish();
}

Change assignGroup(const Scene& scene, const Selection& selection, const GroupChoice& group) {
    SceneEdit edit(scene);
    for (const FixtureRef ref : fixturesIn(scene, selection)) edit[ref].group = group;
    return edit.finish();
}

}  // namespace b2scene::edit
