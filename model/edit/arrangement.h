#pragma once

#include "model/edit/selection.h"

// What the outline does. Order is the order of creation, which changes a simulation; hiding and locking never do.
namespace b2scene::edit {

/// Moves the selected items of the same kind as `before` in front of it; fixtures and images only within their list.
/// Without `before`, the selected items go to the end of their lists. Selects them at their new places.
Edited reorder(const Scene& scene, const Selection& selection, const std::optional<ItemRef>& before);

enum class Flag { Hidden, Locked };

/// Of the selected instances and layers, and of the bodies that are selected or have a selected part.
Change setFlag(const Scene& scene, const Selection& selection, Flag flag, bool on);
Change clearFlagEverywhere(const Scene& scene, Flag flag);

}  // namespace b2scene::edit
