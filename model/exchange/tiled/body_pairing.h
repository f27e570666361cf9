#pragma once

#include "model/exchange/tiled/conversion.h"
#include "model/exchange/tiled/map_layers.h"

namespace b2scene::tiled {

/// One body of the map: as it gives it now, as it gave it before, and as the scene has it. Any two may be missing.
struct BodyPair {
    std::string key;        // in the new record
    std::string formerKey;  // in the old one
    MapBody* theirs = nullptr;
    const ItemRecord* base = nullptr;
    std::optional<BodyId> mine;

    bool isDeletedHere() const { return base && !mine; }
};

/// First those that the map gives, in its order.
std::vector<BodyPair> pairBodies(std::vector<MapBody>& given, const Record& record, const Scene& scene, const Map& map,
                                 const MapLayers& layers);

/// Of the name that an object has in Tiled, which its body may not have got.
inline Digest wishOf(const MapBody& body) {
    return digestOf(body.body.name);
}

/// For each pair, the name of its body after the update, or nothing if there is none. A body follows a rename in the
/// map unless it was renamed in the scene too.
Names nameBodies(std::span<const BodyPair> pairs, const Scene& scene, const Map& map, const std::set<BodyId>& reverted,
                 exchange::Notes& conflicts);

}  // namespace b2scene::tiled
