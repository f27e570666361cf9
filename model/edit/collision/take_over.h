#pragma once

#include "model/collision/filter.h"
#include "model/scene/scene.h"

// Bringing in the filters of a game that was written by hand.
namespace b2scene::edit {

struct GameType {
    std::string name;
    Filter filter;
};

/// One whose mask is not known.
struct GameCategory {
    std::string name;
    int bit = 0;
};

struct GameFilters {
    std::vector<GameType> types;
    std::vector<GameCategory> categories;

    bool empty() const { return types.empty() && categories.empty(); }
};

/// Adds each type as a preset with its bits unchanged, and its group under the same name; a preset whose name exists
/// takes the new numbers. A category starts out touching everything. Throws Refusal.
Change takeOver(const Scene& scene, const GameFilters& game);

}  // namespace b2scene::edit
