#pragma once

#include "model/edit/selection.h"

// What an edit does besides what it was asked to. This is read from its change, so no edit has to declare it.
namespace b2scene::edit {

/// One sentence for each thing that the edit would take, and none for most edits. `givenUp` is what the user asked to
/// remove; a body's joints go without saying. A body that goes unasked is compared with those that the edit selects,
/// as they are what becomes of it.
Names lossesOf(const Scene& scene, const Change& change, const Selection& selectedAfter, const Selection& givenUp = {});

/// The selection, and the gears and controls that a copy of it holds too: what a cut does not lose.
Selection withWhatACopyHolds(const Scene& scene, Selection selection);

/// The categories, presets and groups that a change adds to the matrix along with new shapes, as pasting may.
Names matrixEntriesAddedBy(const Change& change);

}  // namespace b2scene::edit
