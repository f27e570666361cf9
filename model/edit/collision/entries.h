#pragma once

#include <functional>

#include "model/collision/matrix.h"
#include "model/scene/references.h"
#include "model/scene/scene_edit.h"

// What categories, presets, groups and materials have in common: a name, by which all levels refer to them.
namespace b2scene::edit {

/// Whether a renamed entry stays reachable under `formerly`, for levels that are out of reach, as on another branch.
enum class OldName { Forget, Keep };

/// In every scene, offers a copy of each fixture and takes those that changed. `rewrite` must own all that it uses.
void rewriteFixtures(SceneEdit& edit, std::function<void(Fixture&)> rewrite);

/// Makes all that uses the entry, in every scene and in the matrix, use `successor`, or with an empty one nothing.
void redirectEntry(SceneEdit& edit, MatrixRef entry, const std::string& successor);

/// By its name or an old one. `list` is searched together with its rival, if that is of categories or presets.
std::optional<MatrixRef> findEntry(const Collision& collision, MatrixList list, const std::string& name);

/// Categories, presets, groups and materials, in that order.
std::vector<MatrixRef> namedEntriesOf(const Collision& collision);

/// By its place in Matrix::filters().
inline MatrixRef entryOfFilter(const Matrix& matrix, std::size_t filter) {
    const std::size_t categories = matrix.categories().size();
    return filter < categories ? MatrixRef{MatrixList::Categories, filter}
                               : MatrixRef{MatrixList::Presets, filter - categories};
}

NameKind nameKindOf(MatrixList list);

/// Frees a name for a new entry of the list. Throws Refusal if it is blank, taken, or an old name that levels may use.
void claimName(SceneEdit& edit, MatrixList list, const std::string& name);

/// For an entry that has just been named. Throws Refusal if exported code could not tell it from another.
void requireOwnSpelling(const Collision& collision, MatrixRef entry);

/// No bits change. Throws Refusal.
void renameEntry(SceneEdit& edit, MatrixRef entry, const std::string& name, OldName oldName);
Change renameEntry(const Scope& scope, MatrixRef entry, const std::string& name, OldName oldName);

/// Clears its `formerly`, and gives whatever used those names its present one.
Change forgetOldNames(const Scene& scene, MatrixRef entry);

const std::string& entryName(const Collision& collision, MatrixRef entry);

/// Its name, then its old ones.
Names namesOf(const Collision& collision, MatrixRef entry);

/// Bits as a `category` or `mask` would best give them: by name, where each has one.
CategorySet asSet(const Matrix& matrix, Bits bits);

/// As sidesIn(), for all the scenes.
std::map<std::string, bool> sidesInScope(const Scope& scope);

/// For a category or preset that goes: has the rules and tests that name it name the heir. With none, they refuse.
void handOverSides(SceneEdit& edit, const Names& listed, const std::string& heir);

}  // namespace b2scene::edit
