#include "model/expand/expansion.h"

#include "model/base/refusal.h"
#include "model/expand/placing.h"

namespace b2scene {
namespace {

Excess findPlacedExcess(const Tally& own, const InstanceCounts& counts, const Prefabs& prefabs) {
    PlacedSize total{own};
    for (const auto& [file, count] : counts) {
        const PrefabScene* prefab = prefabs.find(file);
        if (Excess excess = prefab && !prefab->failure ? total.add(prefab->size, count) : std::nullopt) return excess;
    }
    return std::nullopt;
}

/// The authored slots of own items are the flat ones, unless a new item has been given a placed one's handle.
template <class Id, class Item>
std::vector<ItemChange<Id, Item>> fromPresentSlots(std::vector<ItemChange<Id, Item>> changes,
                                                   const ItemList<Id, Item>& items) {
    for (auto& change : changes) change.before = items.contains(change.id) ? items.slot(change.id) : Slot<Item>();
    return changes;
}

/// What instances place in one list, in place of what they placed before.
template <class Id, class Item>
class Shelf {
public:
    explicit Shelf(const ItemList<Id, Item>& items) : items_(items), nextNumber_(items.nextNumber()) {}

    void restock(InstanceId instance, Rank rank, std::span<const Id> former, std::vector<Item> placed) {
        std::vector<std::optional<Id>> unclaimed(former.size());
        for (std::size_t index = 0; index < former.size(); ++index) {
            if (items_.slot(former[index]).placedBy == instance) unclaimed[index] = former[index];
        }
        const std::vector<std::optional<Id>> kept = claim(unclaimed, placed);
        for (const std::optional<Id>& gone : unclaimed) {
            if (gone) changes_.push_back({*gone, items_.slot(*gone), {}});
        }
        for (std::size_t index = 0; index < placed.size(); ++index) {
            const Slot<Item> before = kept[index] ? items_.slot(*kept[index]) : Slot<Item>();
            if (before.item && before.rank == placedRank(rank, index) && *before.item == placed[index]) continue;
            changes_.push_back(
                {kept[index] ? *kept[index] : Id{nextNumber_++},
                 before,
                 {std::make_shared<const Item>(std::move(placed[index])), placedRank(rank, index), instance}});
        }
    }

    std::vector<ItemChange<Id, Item>> finish() {
        if (!std::ranges::is_sorted(changes_, {}, &ItemChange<Id, Item>::id))
            std::ranges::sort(changes_, {}, &ItemChange<Id, Item>::id);
        return std::move(changes_);
    }

private:
    /// Takes each item's old handle out of `handles`: by its name, or after a rename by its place.
    std::vector<std::optional<Id>> claim(std::vector<std::optional<Id>>& handles,
                                         const std::vector<Item>& placed) const {
        std::vector<std::optional<Id>> kept(placed.size());
        std::map<std::string_view, std::size_t> displaced;
        for (std::size_t index = 0; index < handles.size(); ++index) {
            if (!handles[index]) continue;
            const std::string& name = items_[*handles[index]].name;
            if (index < placed.size() && name == placed[index].name) {
                kept[index].swap(handles[index]);
            } else {
                displaced.emplace(name, index);
            }
        }
        for (std::size_t index = 0; index < placed.size(); ++index) {
            if (kept[index]) continue;
            if (const auto old = displaced.extract(placed[index].name)) kept[index].swap(handles[old.mapped()]);
        }
        for (std::size_t index = 0; handles.size() == placed.size() && index < placed.size(); ++index) {
            if (!kept[index]) kept[index].swap(handles[index]);
        }
        return kept;
    }

    const ItemList<Id, Item>& items_;
    std::uint32_t nextNumber_;
    std::vector<ItemChange<Id, Item>> changes_;
};

bool altersAnyName(const Change& change) {
    return std::ranges::any_of(change.bodies, &BodyChange::altersName) ||
           std::ranges::any_of(change.joints, &JointChange::altersName) ||
           std::ranges::any_of(change.instances, &InstanceChange::altersName);
}

template <class Id, class Item>
void addEvicted(const std::vector<ItemChange<Id, Item>>& changes, const ItemList<Id, Item>& items,
                std::set<InstanceId>& stale) {
    for (const auto& change : changes) {
        if (items.contains(change.id) && items.slot(change.id).placedBy) stale.insert(*items.slot(change.id).placedBy);
    }
}

}  // namespace

Expansion::Expansion(Scene authored, Prefabs prefabs, const Progress& progress)
    : scene_(std::move(authored)), prefabs_(std::move(prefabs)) {
    if (scene_.instances().empty()) return;
    openBooks();
    excess_ = findPlacedExcess(*own_, instanceCountsOf(scene_), prefabs_);
    scene_.apply(place({scene_.instances().ids().begin(), scene_.instances().ids().end()}, {}, false, progress));
}

Change Expansion::apply(const Change& change, const Prefabs* newer, const Progress& progress) {
    std::set<InstanceId> stale = concernedBy(change, newer);
    if (newer) prefabs_ = *newer;
    if (!own_ && change.instances.empty()) {
        scene_.apply(change);
        return change;
    }
    if (!own_) openBooks();

    Former former;
    for (const InstanceChange& instance : change.instances) {
        if (!instance.before.item) continue;
        const std::span<const BodyId> bodies = scene_.bodiesOf(instance.id);
        const std::span<const JointId> joints = scene_.jointsOf(instance.id);
        former[instance.id] = {{bodies.begin(), bodies.end()}, {joints.begin(), joints.end()}};
    }
    const Change own = ownPartOf(change);
    scene_.apply(own);
    own_->apply(change);
    reserveGroups(change, stale);
    const bool hadExcess =
        std::exchange(excess_, findPlacedExcess(*own_, instanceCountsOf(scene_), prefabs_)).has_value();
    if (hadExcess || excess_) stale.insert(scene_.instances().ids().begin(), scene_.instances().ids().end());

    const bool reorders = std::ranges::any_of(change.instances, [this](const InstanceChange& instance) {
        return instance.altersOrder() && extras_.contains(instance.id);
    });
    const Change placed = place(std::move(stale), former, change.settings || reorders, progress);
    scene_.apply(placed);
    return combine(own, placed);
}

std::size_t Expansion::workFor(const Change& change, const Prefabs* newer) const {
    const auto sizeOf = [&](const std::string& file) {
        const PrefabScene* prefab = (newer ? *newer : prefabs_).find(file);
        return prefab && !prefab->failure ? prefab->size.tally.itemCount() : 0;
    };
    std::size_t items = 0;
    for (const InstanceId id : concernedBy(change, newer)) {
        if (scene_.contains(id)) items += std::max(sizeOf(scene_[id].scene), scene_.bodiesOf(id).size());
    }
    for (const InstanceChange& instance : change.instances) {
        if (!instance.before.item) items += sizeOf(instance.after.item->scene);
    }
    return items;
}

Excess Expansion::excessAfter(const Change& change, const Prefabs& prefabs) const {
    if (excess_ || (!own_ && change.instances.empty())) return std::nullopt;
    Tally own = own_ ? *own_ : Tally(scene_);
    own.apply(change);
    return findPlacedExcess(own, instanceCountsOf(scene_, change), prefabs);
}

void Expansion::openBooks() {
    own_.emplace(scene_);
    for (const Group& group : scene_.collision.groups) groups_.reserve(group.index);
    for (const BodyId id : scene_.bodies().ids()) {
        for (const Fixture& fixture : scene_[id].fixtures) groups_.reserve(indexOf(fixture.group, {}));
    }
}

/// The instances that may place something else afterwards, and those that come or go.
std::set<InstanceId> Expansion::concernedBy(const Change& change, const Prefabs* newer) const {
    std::set<InstanceId> stale;
    const auto add = [&stale](const auto& ids) { stale.insert(ids.begin(), ids.end()); };
    if ((newer && newer->home != prefabs_.home) ||
        (change.settings && change.settings->before.pixelsPerMeter != change.settings->after.pixelsPerMeter))
        add(scene_.instances().ids());
    scene_.instancesByFile().forEachName([&](const std::string& file, std::size_t /*count*/) {
        if (newer && newer->find(file) != prefabs_.find(file)) add(scene_.instancesByFile().all(file));
    });
    for (const InstanceChange& instance : change.instances) {
        stale.insert(instance.id);
        for (const Slot<SceneInstance>& slot : {instance.before, instance.after}) {
            if (slot.item && instance.altersName()) add(scene_.instances().findAll(slot.item->name));
        }
    }
    if (scene_.instances().empty()) return stale;
    // See isOuterName.
    if (altersAnyName(change)) {
        for (const Scene::Referrers* index : {&scene_.referrersToBodies(), &scene_.referrersToJoints()})
            index->instances.forEach([&add](const std::string& /*name*/, const auto& ids) { add(ids); });
    }
    addEvicted(change.bodies, scene_.bodies(), stale);
    addEvicted(change.joints, scene_.joints(), stale);
    return stale;
}

void Expansion::reserveGroups(const Change& change, std::set<InstanceId>& stale) {
    const auto reserve = [&](int index) {
        if (const auto holder = groups_.reserve(index)) stale.insert(*holder);
    };
    for (const Group& group : change.collision ? change.collision->after.groups : std::vector<Group>())
        reserve(group.index);
    for (const BodyChange& body : change.bodies) {
        if (!body.after.item) continue;
        for (const Fixture& fixture : body.after.item->fixtures) reserve(indexOf(fixture.group, {}));
    }
}

void Expansion::reserveGroupsOf(InstanceId id, std::set<InstanceId>& stale) {
    const auto reserve = [&](int index) {
        if (const auto holder = groups_.reserve(index)) stale.insert(*holder);
    };
    for (const Override& given : scene_[id].overrides) {
        for (const OverriddenValue& one : given.values) {
            if (const auto* group = std::get_if<GroupChoice>(&one.value)) reserve(indexOf(*group, {}));
        }
    }
    if (const PrefabScene* prefab = prefabs_.find(scene_[id].scene); prefab && !excess_)
        std::ranges::for_each(prefab->expanded().groups.shared, reserve);
}

Change Expansion::ownPartOf(const Change& change) const {
    Change own{change.settings, change.collision, fromPresentSlots(change.bodies, scene_.bodies()),
               fromPresentSlots(change.joints, scene_.joints()),
               fromPresentSlots(change.instances, scene_.instances())};
    if (own.settings) own.settings->before = scene_.settings;
    return own;
}

Change Expansion::place(std::set<InstanceId> stale, const Former& former, bool hasNewSettings,
                        const Progress& progress) {
    for (const InstanceId id : std::vector(stale.begin(), stale.end())) {
        if (scene_.contains(id)) reserveGroupsOf(id, stale);
    }
    Shelf bodies(scene_.bodies());
    Shelf joints(scene_.joints());
    Change change;
    progress.forEach(stale, [&](InstanceId id) {
        const bool stays = scene_.contains(id);
        edit::Assembly items = stays ? placeOne(id, change) : edit::Assembly();
        if (!stays) groups_.issue(id, {});
        const Rank rank = stays ? scene_.instances().slot(id).rank : 0;
        // One that is new has a rank that nothing has been placed under.
        const auto known = former.find(id);
        const bool keptRank = known == former.end();
        bodies.restock(id, rank, keptRank ? scene_.bodiesOf(id) : known->second.first, std::move(items.bodies));
        joints.restock(id, rank, keptRank ? scene_.jointsOf(id) : known->second.second, std::move(items.joints));
        hasNewSettings =
            replaceExtras(id, {std::move(items.backdrops), std::move(items.controls), std::move(items.rules)}) ||
            hasNewSettings;
    });
    change.bodies = bodies.finish();
    change.joints = joints.finish();
    if (hasNewSettings) change.settings = {scene_.settings, settingsWithExtras()};
    return change;
}

/// Adds the instance, with its placing, to the change.
edit::Assembly Expansion::placeOne(InstanceId id, Change& change) {
    auto instance = std::make_shared<SceneInstance>(scene_[id]);
    Placing& placing = instance->placing.emplace(findPlacing(id));
    edit::Assembly items;
    try {
        if (placing.prefab) items = placeItems(scene_, id, prefabs_, placing);
    } catch (const edit::Refusal& overflow) {
        placing = {.faults = {{ProblemCode::OutOfRange, concat("its prefab cannot be placed. ", overflow.what())}}};
    }
    const Slot<SceneInstance>& before = scene_.instances().slot(id);
    change.instances.push_back({id, before, {std::move(instance), before.rank}});
    return items;
}

Placing Expansion::findPlacing(InstanceId id) {
    const std::string& file = scene_[id].scene;
    std::optional<InstanceFault> fault = findOwnFault(scene_, id);
    if (!fault) fault = prefabs_.faultOf(file);
    if (fault) return {.faults = {std::move(*fault)}};
    if (excess_) {
        if (id != scene_.instances().ids().front()) return {};
        return {.faults = {{ProblemCode::OverLimit, "together, the instances place too much. " + *excess_}}};
    }
    const PrefabScene& prefab = *prefabs_.find(file);
    if (const auto& failure = prefab.expanded().failure)
        return {.faults = {{failure->code, concat(quote(file), " cannot be placed. ", failure->cause), "scene"}}};
    auto groups = groups_.issue(id, prefab.expanded().groups.own);
    if (!groups)
        return {.faults = {{ProblemCode::OverLimit, "it needs a negative group of its own, and Box2D has none left."}}};
    return {prefab.expanded().scene, prefab.file->home.matrixFile == prefabs_.home.matrixFile, std::move(*groups)};
}

bool Expansion::replaceExtras(InstanceId id, const Extras& extras) {
    if (extras == Extras()) return extras_.erase(id) > 0;
    return std::exchange(extras_[id], extras) != extras;
}

Settings Expansion::settingsWithExtras() const {
    std::map<Rank, const Extras*> inFileOrder;
    for (const auto& [id, extras] : extras_) inFileOrder[scene_.instances().slot(id).rank] = &extras;
    Settings settings = withoutPlacedItems(scene_.settings);
    for (const auto& [rank, extras] : inFileOrder) {
        std::ranges::copy(extras->backdrops, std::back_inserter(settings.images));
        std::ranges::copy(extras->controls, std::back_inserter(settings.controls));
        std::ranges::copy(extras->rules, std::back_inserter(settings.rules));
    }
    return settings;
}

Settings withoutPlacedItems(Settings settings) {
    const auto isPlaced = [](const auto& item) { return item.placedBy.has_value(); };
    std::erase_if(settings.images, isPlaced);
    std::erase_if(settings.controls, isPlaced);
    std::erase_if(settings.rules, isPlaced);
    return settings;
}

}  // namespace b2scene
