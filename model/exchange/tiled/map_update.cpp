#include "model/exchange/tiled/map_update.h"

#include <unordered_map>

#include "model/base/files.h"
#include "model/base/lists.h"
#include "model/base/refusal.h"
#include "model/exchange/tiled/body_pairing.h"
#include "model/exchange/tiled/three_way.h"
#include "model/scene/layers.h"
#include "model/scene/names.h"
#include "model/scene/tally.h"

namespace b2scene::tiled {
namespace {

NameMap rebasing(std::filesystem::path from, std::filesystem::path to) {
    using Known = std::unordered_map<std::string, std::string>;
    return [from = std::move(from), to = std::move(to), known = std::make_shared<Known>()](const std::string& file) {
        const auto [entry, isNew] = known->try_emplace(file);
        if (isNew) entry->second = relativePath((from / pathFrom(file)).lexically_normal(), to);
        return entry->second;
    };
}

NameMap lookingUpIn(const Successors::Paths& names, bool keepsUnknown) {
    return [&names, keepsUnknown](const std::string& name) {
        if (const auto found = names.find(name); found != names.end()) return found->second;
        return keepsUnknown ? name : std::string();
    };
}

std::string keyOfBackdrop(const std::string& layer) {
    return "picture:" + textOf(digestOf(layer));
}

/// Whether the map has moved or reshaped it.
bool liesElsewhere(const ItemRecord& now, const ItemRecord& before) {
    const auto shapesOf = [](const ItemRecord& record) {
        std::multiset<std::optional<Digest>> shapes;
        for (const Digests& fixture : record.fixtures) shapes.insert(fixture["shape"]);
        return shapes;
    };
    return now.own["position"] != before.own["position"] || shapesOf(now) != shapesOf(before);
}

/// Works on a copy of the scene in steps, each of which sees what the last one did.
class Updater {
public:
    Updater(const Scene& scene, const std::filesystem::path& folder, const Map& map, const MapChoices& choices)
        : original_(scene),
          folder_(folder),
          map_(map),
          choices_(choices),
          old_(scene.settings.map ? parseRecord(scene.settings.converted) : Record()) {}

    MapUpdate run(const std::set<BodyId>& reverted, const Progress& progress) {
        exchange::Notes notes;
        Conversion conversion = convert(map_, choices_, decideWholeTiles(), notes, progress.stage(0, 0.6));
        const std::vector<BodyPair> pairs = pairBodies(conversion.bodies, old_, scene_, map_, layers_);
        const Names names = nameBodies(pairs, scene_, map_, reverted, conflicts_);
        step([&](SceneEdit& edit) { rename(edit, pairs, names); });
        step([&](SceneEdit& edit) {
            for (std::size_t index = 0; index < pairs.size(); ++index) {
                const BodyPair& pair = pairs[index];
                if (pair.theirs) updateBody(edit, pair, names[index], pair.mine && reverted.contains(*pair.mine));
                if (index % 256 == 0) progress.stage(0.6, 1).report(index, pairs.size());
            }
            mergeBackdrops(edit.settings().images, conversion.backdrops);
            new_["map"].own =
                threeWay({}).merge(edit.settings(), old_["map"].own, {.properties = std::move(conversion.properties)});
        });
        step([&](SceneEdit& edit) { removeBodies(edit, pairs); });
        step([&](SceneEdit& edit) { updateLayers(edit.settings()); });

        result_.report = notes.report();
        result_.conflicts = conflicts_.report();
        result_.isStale = !result_.change.empty() || !result_.conflicts.empty();
        step([&](SceneEdit& edit) { edit.settings().converted = formatRecord(new_); });
        if (const Excess excess = findExcess(scene_)) throw edit::Refusal(*excess);
        return std::move(result_);
    }

private:
    void step(const std::function<void(SceneEdit&)>& make) {
        SceneEdit edit(scene_);
        make(edit);
        const Change change = edit.finish();
        scene_.apply(change);
        result_.change = combine(result_.change, change);
    }

    ThreeWay threeWay(std::string name, std::string category = {}, bool reverts = false) {
        return {toMap_,
                toScene_,
                folder_,
                conflicts_,
                std::move(name),
                std::move(category),
                reverts,
                hasOwnBodies_,
                original_.settings.map.value_or(choices_.link).pixelsPerMeter / choices_.link.pixelsPerMeter};
    }

    /// Once for each layer, or the first slope that is painted into a floor of plain tiles would be all that is solid.
    std::vector<std::optional<bool>> decideWholeTiles() {
        const auto keyOf = [](const std::string& layer) { return "whole:" + textOf(digestOf(layer)); };
        std::vector<std::optional<bool>> decided;
        for (std::size_t layer = 0; layer < map_.layers.size(); ++layer) {
            auto& whole =
                decided.emplace_back(countsWholeTiles(map_, map_.layers[layer], choices_.layers[layer].physics));
            if (!whole) continue;
            const auto before = layers_.isNew(layer) ? old_.end() : old_.find(keyOf(layers_.formerNameOf(layer)));
            if (before != old_.end()) whole = before->second.own["whole"].has_value();
            Digests& record = new_[keyOf(map_.layers[layer].name)].own;
            if (*whole) record.set("whole", {});
        }
        return decided;
    }

    void rename(SceneEdit& edit, std::span<const BodyPair> pairs, const Names& names) {
        Successors::Paths renamed;
        for (std::size_t index = 0; index < pairs.size(); ++index) {
            const BodyPair& pair = pairs[index];
            if (!names[index].empty()) namesByKey_[pair.key] = names[index];
            if (!pair.mine) continue;
            const std::string& name = scene_[*pair.mine].name;
            keysByName_[pair.theirs ? names[index] : name] = pair.formerKey;
            if (pair.theirs && names[index] != name) edit[*pair.mine].name = renamed[name] = names[index];
        }
        redirect(edit, NameKind::Body, renamed);
        layers_.rename(edit);
    }

    void updateBody(SceneEdit& edit, const BodyPair& pair, const std::string& name, bool reverts) {
        MapBody& theirs = *pair.theirs;
        const Digest wish = wishOf(theirs);
        const std::string& category = choices_.layers[theirs.layer].category;
        const std::size_t conflictsBefore = conflicts_.count();
        Body fresh{.name = name};
        Body& body = pair.mine ? edit[*pair.mine] : fresh;
        ItemRecord base = pair.base && pair.mine ? *pair.base : ItemRecord();
        if (!pair.base && !theirs.object) base = assumedGroundRecord(body);
        followCategory(body, base, category);

        const ThreeWay how = threeWay(name, category, reverts);
        ItemRecord& record = new_[pair.key] = theirs.object ? how.merge(body, base, std::move(theirs.body))
                                                            : how.mergeGround(body, base, std::move(theirs.body));
        record.own.set("wish", wish);
        const bool keepsOwnName =
            pair.base && (!pair.mine || original_[*pair.mine].name == name) && wish != digestOf(name);
        if (keepsOwnName) record.own.set("name", pair.base->own["name"].value_or(Digest{}));

        if (!pair.mine && !pair.base) edit.add(std::move(fresh));
        if (pair.mine && conflicts_.count() > conflictsBefore) result_.contested.insert(*pair.mine);
        if (pair.isDeletedHere() && liesElsewhere(record, *pair.base)) {
            conflicts_.add("The map has changed what was deleted here, and it stays deleted",
                           theirs.object ? describeObject(*theirs.object) : map_.layers[theirs.layer].name);
        }
    }

    /// Null if the scene no longer has it.
    const Layer* layerThatGave(const ItemRecord& base) const {
        const auto isIt = [&base](const Layer& layer) { return base.own["layer"] == digestOf(layer.mapLayer); };
        const auto found = std::ranges::find_if(scene_.settings.layers, isIt);
        return found == scene_.settings.layers.end() ? nullptr : &*found;
    }

    /// Fixtures that have the category of the layer that gave them take that of the layer that gives them now.
    void followCategory(Body& body, const ItemRecord& base, const std::string& category) const {
        const Layer* former = layerThatGave(base);
        if (!former || former->category == category || category.empty()) return;
        const auto before =
            former->category.empty() ? std::nullopt : std::optional(CategorySet(Names{former->category}));
        for (Fixture& fixture : body.fixtures) {
            if (fixture.category == before && fixture.preset.empty()) fixture.category = Names{category};
        }
    }

    /// The places of those that the map gave, by their keys.
    std::map<std::string, std::size_t> findGiven(const std::vector<Image>& backdrops) const {
        std::map<std::string, std::size_t> found;
        for (std::size_t index = 0; index < backdrops.size() && !backdrops[index].placedBy; ++index) {
            const std::string key = keyOfBackdrop(backdrops[index].mapLayer);
            const bool showsThisMap = pathFrom(backdrops[index].file).filename() == map_.files.front().filename();
            if (old_.contains(key) || (showsThisMap && !backdrops[index].mapLayer.empty()))
                found.try_emplace(key, index);
        }
        return found;
    }

    void mergeBackdrops(std::vector<Image>& backdrops, std::vector<std::optional<Image>>& given) {
        std::map<std::string, std::size_t> unclaimed = findGiven(backdrops);
        std::vector<Image> added;
        for (std::size_t layer = 0; layer < given.size(); ++layer) {
            if (!given[layer]) continue;
            const auto base = layers_.isNew(layer) ? old_.end() : old_.find(keyOfBackdrop(layers_.formerNameOf(layer)));
            const bool isAnothers = layers_.isNew(layer) && old_.contains(keyOfBackdrop(layers_.formerNameOf(layer)));
            const auto own = unclaimed.extract(isAnothers ? "" : keyOfBackdrop(layers_.formerNameOf(layer)));
            Image fresh;
            new_[keyOfBackdrop(map_.layers[layer].name)].own =
                threeWay(map_.layers[layer].name)
                    .merge(own ? backdrops[own.mapped()] : fresh,
                           own && base != old_.end() ? base->second.own : Digests(), std::move(*given[layer]));
            if (!own && base == old_.end()) added.push_back(std::move(fresh));
        }
        std::set<std::size_t, std::greater<>> gone;
        for (const auto& [key, index] : unclaimed) {
            if (old_.contains(key)) gone.insert(index);
        }
        for (const std::size_t index : gone) eraseAt(backdrops, index);
        const auto firstPlaced =
            std::ranges::find_if(backdrops, [](const Image& one) { return one.placedBy.has_value(); });
        backdrops.insert(firstPlaced, added.begin(), added.end());
    }

    void removeBodies(SceneEdit& edit, std::span<const BodyPair> pairs) {
        std::set<BodyId> ungiven;
        for (const BodyPair& pair : pairs) {
            if (!pair.theirs) ungiven.insert(*pair.mine);
        }
        NameSet gone;
        for (const BodyPair& pair : pairs) {
            if (pair.theirs) continue;
            const Body& body = scene_[*pair.mine];
            const Layer* layer = layerThatGave(*pair.base);
            const ThreeWay how = threeWay({}, layer ? layer->category : "");
            bool isNeeded = how.hasOwnParts(body, *pair.base);
            forEachReferrer(scene_, NameKind::Body, {body.name}, [&](auto ref, const auto& /*item*/) {
                const auto referrer = bodyOf(ref);
                isNeeded = isNeeded || !referrer || !ungiven.contains(*referrer);
            });
            if (isNeeded) {
                conflicts_.add(
                    "These have gone from the map, but stay because the scene adds to them or refers to them",
                    body.name);
                continue;
            }
            if (how.isChanged(body, *pair.base))
                conflicts_.add("These have gone from the map and so from the scene, although they were changed here",
                               body.name);
            gone.insert(body.name);
        }
        redirect(edit, NameKind::Body, gone, "");
        for (const BodyPair& pair : pairs) {
            if (!pair.theirs && gone.contains(scene_[*pair.mine].name)) edit.remove(*pair.mine);
        }
    }

    void updateLayers(Settings& settings) {
        NameSet inUse;
        forEachItem(scene_, [&inUse](auto /*ref*/, const auto& item) {
            if constexpr (requires { item.layer; }) inUse.insert(item.layer);
        });
        new_["layers"].own = layers_.update(settings, choices_, old_["layers"].own, inUse);
        const std::vector<bool> solid = settings.map ? whichLookSolid(map_) : std::vector<bool>();
        for (std::size_t layer = 0; layer < solid.size(); ++layer) {
            if (solid[layer] && layers_.isNew(layer) && choices_.layers[layer].physics == MapPhysics::None)
                result_.unusedLayers.push_back(map_.layers[layer].name);
        }
        settings.map = choices_.link;
    }

    const Scene& original_;
    Scene scene_ = original_;
    const std::filesystem::path& folder_;
    const Map& map_;
    const MapChoices& choices_;
    bool hasOwnBodies_ =
        std::ranges::any_of(original_.bodies().ids(), [this](BodyId id) { return !comesFromMap(original_[id]); });
    Record old_;
    Record new_;
    MapLayers layers_{map_, original_};
    Successors::Paths keysByName_;  // the former keys
    Successors::Paths namesByKey_;
    std::filesystem::path mapFolder_ = folderOf(map_.files.front());
    Terms toMap_{{NameKind::Body, lookingUpIn(keysByName_, true)},
                 {NameKind::Layer, layers_.toMap()},
                 {NameKind::File, rebasing(folder_, mapFolder_)}};
    Terms toScene_{{NameKind::Body, lookingUpIn(namesByKey_, false)},
                   {NameKind::Layer, layers_.toScene()},
                   {NameKind::File, rebasing(mapFolder_, folder_)}};
    exchange::Notes conflicts_;
    MapUpdate result_;
};

}  // namespace

MapUpdate updateFromMap(const Scene& scene, const std::filesystem::path& folder, const Map& map,
                        const MapChoices& choices, const std::set<BodyId>& reverted, const Progress& progress) {
    return Updater(scene, folder, map, choices).run(reverted, progress);
}

MapImport importMap(const Map& map, MapChoices choices, const std::filesystem::path& folder, const Progress& progress,
                    const Collision& matrix) {
    Scene scene;
    scene.collision = matrix;
    scene.settings.pixelsPerMeter = choices.link.pixelsPerMeter;
    for (LayerChoice& layer : choices.layers) {
        if (layer.category.empty()) layer.category = edit::kDefaultCategory;
    }
    scene.apply(addChosenCategories(scene, choices));
    MapUpdate update = updateFromMap(scene, folder, map, choices, {}, progress);
    scene.apply(update.change);
    update.report.insert(update.report.begin(), noteOnLayers(map, choices));
    return {std::move(scene), std::move(update.report)};
}

exchange::Note noteOnLayers(const Map& map, const MapChoices& choices) {
    exchange::Note note;
    Names quoted;
    for (std::size_t index = 0; index < map.layers.size(); ++index) {
        if (choices.layers[index].physics == MapPhysics::None || !canGiveBodies(map.layers[index])) continue;
        quoted.push_back(quote(note.items.emplace_back(map.layers[index].name)));
    }
    note.message = quoted.empty() ? "No layer is taken as solid, so the map is only a backdrop."
                                  : concat("Bodies come from these layers: ", join(quoted, ", "), ".");
    return note;
}

bool comesFromMap(const Body& body) {
    return std::ranges::any_of(body.metadata.properties, marksMapBody);
}

Change unlinkMap(const Scene& scene) {
    SceneEdit edit(scene);
    Settings& settings = edit.settings();
    settings.map.reset();
    settings.converted.clear();
    for (Layer& layer : settings.layers) layer = withoutMap(layer);
    return edit.finish();
}

}  // namespace b2scene::tiled
