#include "model/exchange/tiled/body_pairing.h"

#include <unordered_map>

#include "model/exchange/tiled/three_way.h"
#include "model/scene/names.h"

namespace b2scene::tiled {
namespace {

constexpr std::string_view kGroundPrefix = "tiles:";
constexpr std::string_view kPlacePrefix = "place:";

std::string keyOfGround(const std::string& layer) {
    return concat(kGroundPrefix, textOf(digestOf(layer)));
}

bool isBodyKey(const std::string& key) {
    return key.starts_with("object:") || key.starts_with(kGroundPrefix) || key.starts_with(kPlacePrefix);
}

/// The scene's own bodies, each of which is handed out once.
class BodyFinder {
public:
    explicit BodyFinder(const Scene& scene) : scene_(scene) {
        for (const BodyId id : scene.bodies().ownIds()) {
            const std::string key = keyInProperties(scene[id]);
            key.empty() ? void(byName_.emplace(digestOf(scene[id].name), id)) : byKey_[key].push_back(id);
        }
    }

    /// A copy has the same property as its original, so the name that was given decides, and then the file's order.
    std::optional<BodyId> take(const std::string& key, std::optional<Digest> name, bool needsName) {
        if (key.starts_with(kPlacePrefix)) {
            const auto namesake = byName_.extract(name.value_or(Digest{}));
            return namesake ? std::optional(namesake.mapped()) : std::nullopt;
        }
        const auto candidates = byKey_.extract(key);
        if (!candidates) return std::nullopt;
        for (const BodyId id : candidates.mapped()) {
            if (digestOf(scene_[id].name) == name) return id;
        }
        return needsName ? std::nullopt : std::optional(candidates.mapped().front());
    }

private:
    static std::string keyInProperties(const Body& body) {
        for (const Property& property : body.metadata.properties) {
            const auto* id = property.name == kTiledIdProperty ? std::get_if<std::int64_t>(&property.value) : nullptr;
            const auto* layer =
                property.name == kTiledLayerProperty ? std::get_if<std::string>(&property.value) : nullptr;
            if (id || layer) return id ? keyOfObject(*id) : keyOfGround(*layer);
        }
        return {};
    }

    const Scene& scene_;
    std::unordered_map<std::string, std::vector<BodyId>> byKey_;
    std::unordered_map<Digest, BodyId> byName_;
};

/// Gives each of a map's bodies its key, and the key that it had at the last conversion.
class KeySource {
public:
    KeySource(const Record& record, const Map& map, const MapLayers& layers)
        : record_(record), map_(map), layers_(layers) {}

    BodyPair pairOf(MapBody& body) { return body.object ? pairOfObject(body) : pairOfGround(body); }

private:
    BodyPair pairOfGround(MapBody& body) const {
        const std::string key = keyOfGround(map_.layers[body.layer].name);
        const bool isAnothers = layers_.isNew(body.layer) && record_.contains(key);
        return {key, isAnothers ? "" : keyOfGround(layers_.formerNameOf(body.layer)), &body};
    }

    /// An object of an old map has no id, until a newer Tiled saves it.
    BodyPair pairOfObject(MapBody& body) {
        const Vec2 at = body.object->position;
        std::string place =
            concat(kPlacePrefix, textOf(digestOf(concat(layers_.formerNameOf(body.layer), "/", at.x, "/", at.y))));
        if (const int count = ++places_[place]; count > 1) place += concat(":", count);
        const bool hasOwnId = body.object->id != 0 && ids_.insert(body.object->id).second;
        if (!hasOwnId)
            std::erase_if(body.body.metadata.properties,
                          [](const Property& one) { return one.name == kTiledIdProperty; });
        const std::string key = hasOwnId ? keyOfObject(body.object->id) : place;
        return {key, record_.contains(key) || !record_.contains(place) ? key : place, &body};
    }

    const Record& record_;
    const Map& map_;
    const MapLayers& layers_;
    std::unordered_map<std::string, int> places_;  // how often each was met
    std::set<std::int64_t> ids_;
};

std::string wishedNameOf(const MapBody& body, const Map& map) {
    if (!body.body.name.empty()) return body.body.name;
    const std::string stem = plainName(body.object->type.empty() ? map.layers[body.layer].name : body.object->type);
    return body.object->id == 0 ? stem : concat(stem, "_", body.object->id);
}

/// An object that is cut and pasted in Tiled gets a new id. It is known by its name, if only one of that has gone and
/// only one has come.
void pairPastedObjects(std::vector<BodyPair>& pairs) {
    std::map<Digest, std::pair<std::vector<BodyPair*>, std::vector<BodyPair*>>> byWish;
    for (BodyPair& pair : pairs) {
        if (!pair.theirs) byWish[pair.base->own["wish"].value_or(Digest{})].first.push_back(&pair);
        if (pair.theirs && pair.theirs->object && !pair.base && !pair.mine)
            byWish[wishOf(*pair.theirs)].second.push_back(&pair);
    }
    byWish.erase(digestOf(""));
    for (const auto& [wish, sides] : byWish) {
        if (sides.first.size() != 1 || sides.second.size() != 1 || sides.first[0]->formerKey.starts_with(kGroundPrefix))
            continue;
        BodyPair& come = *sides.second[0];
        come = {come.key, sides.first[0]->formerKey, come.theirs, sides.first[0]->base,
                std::exchange(sides.first[0]->mine, std::nullopt)};
    }
}

bool followsRename(const BodyPair& pair, const std::string& name, bool reverts, exchange::Notes& conflicts) {
    if (!pair.base) return false;
    const bool mapHasChanged = pair.base->own["wish"] != wishOf(*pair.theirs);
    const bool sceneHasChanged = pair.base->own["name"] != digestOf(name);
    if (mapHasChanged && sceneHasChanged && !reverts) noteConflict(conflicts, "name", name);
    return sceneHasChanged ? reverts : mapHasChanged;
}

}  // namespace

std::vector<BodyPair> pairBodies(std::vector<MapBody>& given, const Record& record, const Scene& scene, const Map& map,
                                 const MapLayers& layers) {
    BodyFinder finder(scene);
    KeySource keys(record, map, layers);
    std::set<std::string> paired;
    std::vector<BodyPair> pairs;
    for (MapBody& body : given) {
        BodyPair& pair = pairs.emplace_back(keys.pairOf(body));
        const auto base = paired.insert(pair.formerKey).second ? record.find(pair.formerKey) : record.end();
        if (base != record.end()) pair.base = &base->second;
        // Without a record it may be a body that has stayed, or one that was pasted from another map's level.
        pair.mine = finder.take(pair.formerKey, pair.base ? pair.base->own["name"] : digestOf(wishedNameOf(body, map)),
                                !pair.base);
    }
    for (const auto& [key, base] : record) {
        if (isBodyKey(key) && !paired.contains(key))
            pairs.push_back({{}, key, nullptr, &base, finder.take(key, base.own["name"], false)});
    }
    pairPastedObjects(pairs);
    std::erase_if(pairs, [](const BodyPair& pair) { return !pair.theirs && !pair.mine; });
    return pairs;
}

Names nameBodies(std::span<const BodyPair> pairs, const Scene& scene, const Map& map, const std::set<BodyId>& reverted,
                 exchange::Notes& conflicts) {
    std::set<std::string> freed;
    for (const BodyPair& pair : pairs) {
        if (!pair.theirs || !pair.mine) continue;
        const std::string& name = scene[*pair.mine].name;
        if (name != wishedNameOf(*pair.theirs, map) &&
            followsRename(pair, name, reverted.contains(*pair.mine), conflicts))
            freed.insert(name);
    }
    std::set<std::string> given;
    const auto isTaken = [&](const std::string& name) {
        return given.contains(name) || (scene.bodies().find(name) && !freed.contains(name)) ||
               scene.instances().find(name);
    };
    const FilterTest isFilter = filtersOf(scene.collision);
    NameSource source(isTaken);
    Names names;
    for (const BodyPair& pair : pairs) {
        std::string& name = names.emplace_back(pair.theirs && pair.mine ? scene[*pair.mine].name : "");
        if (!pair.theirs || pair.isDeletedHere() || (pair.mine && !freed.contains(name))) continue;
        std::string wish = wishedNameOf(*pair.theirs, map);
        const Object* object = pair.theirs->object;
        // A rule would take a renamed body for the category of that name.
        if (isTaken(wish) || (pair.mine && isFilter(wish)))
            wish += concat("_", object && object->id != 0 ? object->id : 2);
        name = *given.insert(source.like(wish)).first;
    }
    return names;
}

}  // namespace b2scene::tiled
