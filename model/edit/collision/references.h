#pragma once

#include <functional>

#include "model/collision/matrix.h"
#include "model/scene/scene_edit.h"

// How fixtures, pairs and presets refer to the entries of a matrix: by name.
namespace b2scene::edit {

/// Whether a renamed or removed entry stays reachable under `formerly`, for levels that share the matrix.
enum class OldName { Forget, Keep };

/// Offers a copy of each fixture, and takes those that changed into the edit.
void rewriteFixtures(SceneEdit& edit, const std::function<void(Fixture&)>& rewrite);

/// Replaces, or with no replacement drops, each of these names in a `category` or `mask`.
void replaceNames(std::optional<CategorySet>& set, const Names& names, const std::optional<std::string>& replacement);

/// Makes everything that uses one of the names use the new one. `list` says what they are the names of.
void redirect(SceneEdit& edit, MatrixList list, const Names& names, const std::string& name);

/// Frees a name for a new entry of the list. Throws Refusal if it is blank, taken, or an old name that levels may use.
void claimName(SceneEdit& edit, MatrixList list, const std::string& name);

/// For an entry that has just been named. Throws Refusal if exported code could not tell it from another.
void requireOwnSpelling(const Collision& collision, MatrixRef entry);

/// Renames a category, a preset or a group. No bits change. Throws Refusal.
void renameEntry(SceneEdit& edit, MatrixRef entry, const std::string& name, OldName oldName);
Change renameEntry(const Scene& scene, MatrixRef entry, const std::string& name, OldName oldName);

/// Clears the `formerly` of a category, a preset or a group.
Change forgetOldNames(const Scene& scene, MatrixRef entry);

/// The name of a category, a preset or a group, then its old ones.
Names namesOf(const Collision& collision, MatrixRef entry);

/// Bits as a `category` or `mask` would best give them: by name, where each has one.
CategorySet asSet(const Matrix& matrix, Bits bits);

}  // namespace b2scene::edit
