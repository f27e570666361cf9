#pragma once

#include "model/edit/collision/entries.h"
#include "model/edit/selection.h"

// Presets and groups, each given by its place in its list. Each of these may throw Refusal.
namespace b2scene::edit {

Change addPreset(const Scope& scope, const Preset& preset);
/// Takes the name, category and mask of `preset`.
Change changePreset(const Scope& scope, std::size_t index, const Preset& preset, OldName oldName);
/// Its fixtures take the replacement, by its place in Matrix::filters(). With none they keep its bits as their own.
Change removePreset(const Scene& scene, std::size_t index, std::optional<std::size_t> replacement = std::nullopt);

enum class GroupRule { NeverCollide, AlwaysCollide };

/// Those of the matrix's groups and of all fixtures, and 0.
std::set<int> groupIndexesInUse(const Scope& scope, const Collision& collision);

/// On the index nearest to 0 that no group or fixture has.
Change addGroup(const Scope& scope, const std::string& name, GroupRule rule);
/// Fixtures that give its index as a number are its members too, here and below.
Change setGroupRule(const Scope& scope, std::size_t index, GroupRule rule);
/// Its fixtures join the replacement, or no group.
Change removeGroup(const Scene& scene, std::size_t index, std::optional<std::size_t> replacement = std::nullopt);
Change assignGroup(const Scene& scene, const Selection& selection, const GroupChoice& group);

}  // namespace b2scene::edit
