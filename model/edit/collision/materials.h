#pragma once

#include "model/edit/collision/entries.h"
#include "model/edit/selection.h"

// A material is given by its place in the list. Each edit may throw Refusal.
namespace b2scene::edit {

/// Null if the fixture has none that the matrix knows.
const Material* materialOf(const Collision& collision, const Fixture& fixture);

/// Drops those of the fixture's own values that the material, which may be null, has too.
void yieldTo(const Material* material, Fixture& fixture);

Change addMaterial(const Scope& scope, const std::string& name);

/// A new material of the values that all selected fixtures have in common, which they then take from it. What they are
/// made of stays the same.
Change makeMaterial(const Scope& scope, const Selection& selection, const std::string& name);

Change assignMaterial(const Scene& scene, const Selection& selection, std::size_t index);

/// `key` is that of a field of Material. Unset leaves that value to the fixtures.
Change setMaterialValue(const Scene& scene, std::size_t index, std::string_view key, std::optional<double> value);

/// Its fixtures take the replacement. With none they keep its values as their own.
Change removeMaterial(const Scene& scene, std::size_t index, std::optional<std::size_t> replacement = std::nullopt);

}  // namespace b2scene::edit
