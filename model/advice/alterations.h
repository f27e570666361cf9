#pragma once

#include <set>
#include <vector>

#include "model/advice/solid_map.h"

namespace b2scene {

/// What an edit of a body means to the others.
struct Alteration {
    /// Outside these, the map gives the same answers about it as before, but for the indexes of fixtures.
    std::vector<Bounds> areas;
    /// The first fixture that has another index now.
    std::optional<std::size_t> firstRenumbered;
};

/// A body, and where it is in the map.
struct MappedBody {
    RankedBody body;
    Bounds reach;
};

/// Compares the solids of a body before and after an edit, piece by piece and segment by segment.
class AlterationFinder {
public:
    /// It must hear of every change of the map, in one of these two ways.
    Alteration compare(const MappedBody& before, const MappedBody& after);
    void skip(const MappedBody& before, const MappedBody& after);

private:
    void learn(const RankedBody& body);
    void forget(const RankedBody& body);

    std::multiset<double> loopAreas_;  // m²
};

}  // namespace b2scene
