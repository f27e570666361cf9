#pragma once

#include <filesystem>

#include "model/exchange/notes.h"
#include "model/exchange/tiled/record.h"

namespace b2scene::tiled {

/// Brings what the map has changed into one item of the scene. Each function takes the scene's item, the record of what
/// the map gave before, and what it gives now, in its own terms; it returns the record of that.
struct ThreeWay {
    const Terms& toMap;
    const Terms& toScene;
    const std::filesystem::path& folder;  // of the scene
    exchange::Notes& conflicts;
    std::string name;           // of the item, for those
    std::string category;       // of new fixtures
    bool reverts = false;       // the map wins, also where only the scene has changed, but for filters
    bool hasOwnBodies = false;  // the scene has such as do not move with the map
    double rescale = 1;         // what a change of the map's scale does to its lengths

    /// Leaves its name alone.
    ItemRecord merge(Body& mine, const ItemRecord& base, Body theirs) const;
    Digests merge(Image& mine, const Digests& base, Image theirs) const;
    Digests merge(Settings& mine, const Digests& base, Settings theirs) const;

    /// For merged tiles, whose loops are known by where they lie. A new one takes the changes of its neighbour.
    ItemRecord mergeGround(Body& mine, const ItemRecord& base, Body theirs) const;

    /// Whether the scene has added a fixture or an image to it.
    bool hasOwnParts(const Body& mine, const ItemRecord& base) const;
    /// Whether it has changed anything of the body or its parts.
    bool isChanged(const Body& mine, const ItemRecord& base) const;
};

/// Stands in for a record that has been lost: the loops are the map's, and any of them may have been changed.
ItemRecord assumedGroundRecord(const Body& mine);

void noteConflict(exchange::Notes& conflicts, const std::string& key, const std::string& name);

}  // namespace b2scene::tiled
