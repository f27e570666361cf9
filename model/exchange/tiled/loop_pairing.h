#pragma once

#include "model/exchange/tiled/record.h"

namespace b2scene::tiled {

/// For each of some items, the index of its counterpart among others.
using Counterparts = std::vector<std::optional<std::size_t>>;

/// Pairs those that are still without one and have the same value under the key.
void pairBy(std::string_view key, std::span<const Digests> items, std::span<const Digests> others, Counterparts& found);

/// All of it but its name and its shape.
using LoopKind = std::vector<std::pair<Digest, Digest>>;
LoopKind kindOfLoop(Digests digests);

/// The loops that a layer gave before, as the record and the scene have them.
struct OldLoops {
    std::span<const Digests> records;
    std::span<const Fixture> fixtures;
    std::span<const Digests> ofFixtures;
    const Counterparts& fixtureOfRecord;
    double rescale = 1;  // from their lengths to those of the new ones
};

struct LoopPairing {
    Counterparts same;      // the record of the loop that each new one is
    Counterparts model;     // for one that is none of those, the record of the loop whose changes it takes
    bool hasMoved = false;  // all of the ground
};

LoopPairing pairLoops(const OldLoops& old, std::span<const Fixture> loops, std::span<const Digests> ofLoops);

}  // namespace b2scene::tiled
