#pragma once

#include "model/edit/selection.h"
#include "model/scene/scene_edit.h"

namespace b2scene::edit {

/// Copies bodies with the joints among them, and fixtures and images within their body. A selected joint with one
/// copied body ties the copy to the same other body. A copy of a whole negative group, such as a ragdoll, gets a group
/// of its own. Selects the copies.
Edited duplicate(const Scope& scope, const Selection& selection, Vec2 offset);

/// The original counts as the first column of the first row. One row makes a line, in any direction.
struct Repetition {
    int columns = 2;
    int rows = 1;
    Vec2 columnStep{1, 0};  // m
    Vec2 rowStep{0, 1};     // m
};

constexpr std::size_t kMostCopies = 100'000;

/// Duplicates many times. Selects the originals and the copies.
Edited repeat(const Scope& scope, const Selection& selection, const Repetition& repetition);

}  // namespace b2scene::edit
