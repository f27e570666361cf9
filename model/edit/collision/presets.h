#pragma once

#include "model/edit/collision/references.h"
#include "model/edit/selection.h"

// Presets and groups, each given by its place in its list. Each of these may throw Refusal.
namespace b2scene::edit {

Change addPreset(const Scene& scene, const Preset& preset);
/// Takes the name, category and mask of `preset`.
Change changePreset(const Scene& scene, std::size_t index, const Preset& preset, OldName oldName);
/// Its fixtures keep its category and mask as their own.
Change removePreset(const Scene& scene, std::size_t index);

enum class GroupRule { NeverCollide, AlwaysCollide };

/// On the index nearest to 0 that no group or fixture has.
Change addGroup(const Scene& scene, const std::string& name, GroupRule rule);
Change setGroupRule(const Scene& scene, std::size_t index, GroupRule rule);
/// Its fixtures are left in no group.
Change removeGroup(const Scene& scene, std::size_t index);
Change assignGroup(const Scene& scene, const Selection& selection, const GroupChoice& group);

}  // namespace b2scene::edit
