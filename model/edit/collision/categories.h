#pragma once

#include "model/edit/collision/references.h"
#include "model/edit/selection.h"

// A category is given by its place in the list. Each of these may throw Refusal.
namespace b2scene::edit {

constexpr std::string_view kDefaultCategory = "Default";

/// An empty scene whose bit 0, where Box2D puts a fixture without a filter, belongs to Default.
Scene newScene();

/// Of the matrix and of the fixtures, which may have bits without a name.
Bits categoryBitsInUse(const Scene& scene, const Matrix& matrix);

/// Last in the list, on the lowest bit that nothing has, and colliding with every category.
Change addCategory(const Scene& scene, const std::string& name);

/// With no colour, the category takes that of its bit.
Change recolorCategory(const Scene& scene, std::size_t category, std::optional<Color> color);
Change reorderCategory(const Scene& scene, std::size_t category, std::size_t place);
/// Whatever names the category follows it. Raw bits are the game's own numbers, and stay.
Change moveCategoryToBit(const Scene& scene, std::size_t category, int bit);

/// Its fixtures and presets join the replacement; with none, they are left without a category.
Change removeCategory(const Scene& scene, std::size_t category, std::optional<std::size_t> replacement,
                      OldName oldName);

/// Gives the selected fixtures a category or a preset, by its place in Matrix::filters(), and nothing of their own.
Change assignFilter(const Scene& scene, const Selection& selection, std::size_t filter);

/// Puts the selected fixtures into a category as well as those that they have.
Change addToCategory(const Scene& scene, const Selection& selection, std::size_t category);

}  // namespace b2scene::edit
