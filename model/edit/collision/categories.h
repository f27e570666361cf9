#pragma once

#include "model/edit/collision/entries.h"
#include "model/edit/selection.h"

// A category is given by its place in the list. Each of these may throw Refusal.
namespace b2scene::edit {

constexpr std::string_view kDefaultCategory = "Default";

/// An empty scene whose bit 0, where Box2D puts a fixture without a filter, belongs to Default.
Scene newScene();

/// Of the matrix and of the fixtures, which may have bits without a name.
Bits categoryBitsInUse(const Scope& scope, const Matrix& matrix);

/// Last in the list, on the lowest bit that nothing has, and colliding with every category.
Change addCategory(const Scope& scope, const std::string& name);

/// Adds one with the same row and column, and to every mask that has the original. Fixtures can then move from one to
/// the other with no change of a verdict.
Change duplicateCategory(const Scope& scope, std::size_t category, const std::string& name);

/// With no colour, the category takes that of its bit.
Change recolorCategory(const Scene& scene, std::size_t category, std::optional<Color> color);
Change reorderCategory(const Scene& scene, std::size_t category, std::size_t place);
/// No verdict changes: the two bits swap places in all raw bits, also in the bit 0 of a fixture without a category.
Change moveCategoryToBit(const Scene& scene, std::size_t category, int bit);

/// Its fixtures and presets join the replacement; with none, they are left without a category. Masks lose it.
Change removeCategory(const Scene& scene, std::size_t category, std::optional<std::size_t> replacement);

/// Gives the selected fixtures a category or a preset, by its place in Matrix::filters(), and nothing of their own.
Change assignFilter(const Scene& scene, const Selection& selection, std::size_t filter);

/// Puts the selected fixtures into a category as well as those that they have.
Change addToCategory(const Scene& scene, const Selection& selection, std::size_t category);

}  // namespace b2scene::edit
