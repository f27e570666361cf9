#include "app/editor/panels/outline/outline_tree.h"

#include "model/base/overloaded.h"
#include "model/scene/layers.h"

namespace b2scene::editor {
namespace {

using Place = OutlineTree::Place;

/// Beyond this, a change is quicker to follow by listing the scene anew.
constexpr std::size_t kMostRelistedItems = 32;

Place placeAt(BodyId /*id*/, Rank rank) {
    return {1, rank};
}
Place placeAt(InstanceId /*id*/, Rank rank) {
    return {3, rank};
}
Place placeAt(JointId /*id*/, Rank rank) {
    return {4, rank};
}

OutlineTree::Entry entryOf(const Scene& scene, const ItemRef& item) {
    return {item, std::visit(Overloaded{
                                 [](LayerRef ref) {
                                     return Place{0, ref.index};
                                 },
                                 [&](BodyId id) { return placeAt(id, scene.bodies().slot(id).rank); },
                                 [](FixtureRef ref) {
                                     return Place{2, ref.index};
                                 },
                                 [&](InstanceId id) { return placeAt(id, scene.instances().slot(id).rank); },
                                 [&](JointId id) { return placeAt(id, scene.joints().slot(id).rank); },
                                 [](ImageRef ref) {
                                     return Place{5, ref.index};
                                 },
                                 [](ControlRef ref) {
                                     return Place{6, ref.index};
                                 },
                                 [](RuleRef ref) {
                                     return Place{7, ref.index};
                                 },
                                 [](const auto& /*unlisted*/) {
                                     return Place{8, 0};
                                 },
                             },
                             item)};
}

/// Nothing for a row at the top.
std::optional<ItemRef> holderOf(const Scene& scene, const ItemRef& item) {
    if (bodyOf(item) && !std::holds_alternative<BodyId>(item)) return bodyOf(item);
    if (const auto placer = scene.placerOf(item)) return placer;
    return layerOf(scene, item);
}

std::vector<ItemRef> contentsOf(const Scene& scene, const ItemRef& item) {
    std::vector<ItemRef> items;
    if (!scene.contains(item)) return items;
    if (const auto* body = std::get_if<BodyId>(&item)) {
        for (FixtureRef ref{*body}; scene.contains(ref); ++ref.index) items.emplace_back(ref);
        for (ImageRef ref{*body}; scene.contains(ref); ++ref.index) items.emplace_back(ref);
    } else if (const auto* instance = std::get_if<InstanceId>(&item)) {
        std::ranges::copy(scene.bodiesOf(*instance), std::back_inserter(items));
        std::ranges::copy(scene.jointsOf(*instance), std::back_inserter(items));
        std::ranges::copy(scene.backdropsOf(*instance), std::back_inserter(items));
        for (ControlRef ref; scene.contains(ref); ++ref.index) {
            if (scene[ref].placedBy == *instance) items.emplace_back(ref);
        }
        for (RuleRef ref; scene.contains(ref); ++ref.index) {
            if (scene[ref].placedBy == *instance) items.emplace_back(ref);
        }
    }
    return items;
}

bool altersLists(const Change& change) {
    if (!change.settings) return false;
    const auto& [before, after] = *change.settings;
    const auto holders = [](const Image& image) { return std::tie(image.layer, image.placedBy); };
    return !std::ranges::equal(before.images, after.images, {}, holders, holders) ||
           !std::ranges::equal(before.controls, after.controls, {}, &Control::placedBy, &Control::placedBy) ||
           !std::ranges::equal(before.rules, after.rules, {}, &Rule::placedBy, &Rule::placedBy) ||
           !std::ranges::equal(before.layers, after.layers, {}, &Layer::name, &Layer::name);
}

}  // namespace

void OutlineTree::rebuild(const Scene& scene, const std::function<bool(const ItemRef&)>& wanted) {
    lists_.clear();
    const auto offer = [&](const ItemRef& item) {
        if (!wanted || wanted(item)) lists_[layerOf(scene, item)].push_back(entryOf(scene, item));
    };
    std::ranges::for_each(scene.bodies().ownIds(), offer);
    std::ranges::for_each(scene.instances().ids(), offer);
    std::ranges::for_each(scene.joints().ownIds(), offer);
    for (ImageRef ref; scene.contains(ref) && !scene[ref].placedBy; ++ref.index) offer(ref);
    for (ControlRef ref; scene.contains(ref) && !scene[ref].placedBy; ++ref.index) offer(ref);
    for (RuleRef ref; scene.contains(ref) && !scene[ref].placedBy; ++ref.index) offer(ref);
    makeTopRows(scene, !wanted);
}

void OutlineTree::follow(const Scene& scene, const Change& change) {
    if (altersLists(change) ||
        change.bodies.size() + change.instances.size() + change.joints.size() > kMostRelistedItems)
        return rebuild(scene, {});
    relist(scene, change.bodies);
    relist(scene, change.instances);
    relist(scene, change.joints);
    makeTopRows(scene, true);
}

template <class Id, class Item>
void OutlineTree::relist(const Scene& scene, const std::vector<ItemChange<Id, Item>>& changes) {
    const auto locate = [&](Id id, const Slot<Item>& slot) {
        std::optional<LayerRef> layer;
        if constexpr (requires { slot.item->layer; }) layer = findLayer(scene.settings, slot.item->layer);
        Entries& list = lists_[layer];
        return std::pair(&list, std::ranges::lower_bound(list, placeAt(id, slot.rank), {}, &Entry::place));
    };
    for (const auto& change : changes) {
        if (!change.before.item || change.before.placedBy) continue;
        const auto [list, at] = locate(change.id, change.before);
        list->erase(at);
    }
    for (const auto& change : changes) {
        if (!change.after.item || change.after.placedBy) continue;
        const auto [list, at] = locate(change.id, change.after);
        list->insert(at, entryOf(scene, change.id));
    }
}

void OutlineTree::makeTopRows(const Scene& scene, bool withEmptyLayers) {
    Entries layers;
    for (LayerRef ref; scene.contains(ref); ++ref.index) {
        if (withEmptyLayers || lists_.contains(ref)) layers.push_back(entryOf(scene, ref));
    }
    rows_.assign(1, {});
    addChildren(kRoot, layers);
    addChildrenOrFolders(kRoot, lists_[std::nullopt]);
}

const OutlineTree::Row& OutlineTree::opened(const Scene& scene, Index index) {
    const Row& row = rows_[index];
    if (row.firstChild) return row;
    if (!row.folder.empty()) {
        addChildren(index, row.folder);
    } else if (const auto* layer = std::get_if<LayerRef>(&row.item)) {
        addChildrenOrFolders(index, lists_[*layer]);
    } else {
        Entries parts;
        for (const ItemRef& item : contentsOf(scene, row.item)) parts.push_back(entryOf(scene, item));
        addChildren(index, parts);
    }
    return row;
}

bool OutlineTree::hasChildren(const Scene& scene, Index index) const {
    const Row& row = rows_[index];
    if (!row.folder.empty()) return true;
    if (row.firstChild || !scene.contains(row.item)) return row.childCount > 0;
    if (const auto* layer = std::get_if<LayerRef>(&row.item))
        return lists_.contains(*layer) && !lists_.at(*layer).empty();
    if (const auto* body = std::get_if<BodyId>(&row.item))
        return !scene[*body].fixtures.empty() || !scene[*body].images.empty();
    const auto* instance = std::get_if<InstanceId>(&row.item);
    return instance && !scene.isPlaceholder(*instance);
}

std::optional<OutlineTree::Index> OutlineTree::find(const Scene& scene, const ItemRef& item) {
    if (const auto* point = std::get_if<PointRef>(&item)) return find(scene, point->fixture);
    if (!scene.contains(item)) return std::nullopt;
    const auto holder = holderOf(scene, item);
    std::optional<Index> row = holder ? find(scene, *holder) : kRoot;
    if (!row) return std::nullopt;
    const Place place = entryOf(scene, item).place;
    do {
        const Row& above = opened(scene, *row);
        const auto first = rows_.begin() + static_cast<std::ptrdiff_t>(*above.firstChild);
        const auto next = std::ranges::upper_bound(first, first + static_cast<std::ptrdiff_t>(above.childCount), place,
                                                   {}, &Row::place);
        if (next == first) return std::nullopt;
        row = static_cast<Index>(next - rows_.begin()) - 1;
    } while (!rows_[*row].folder.empty());
    return rows_[*row].item == item ? row : std::nullopt;
}

std::vector<ItemRef> OutlineTree::chosen() const {
    std::vector<ItemRef> items;
    for (const auto& [layer, list] : lists_) std::ranges::transform(list, std::back_inserter(items), &Entry::item);
    return items;
}

bool OutlineTree::isAlteredBy(const Change& change) {
    const auto moves = [](const auto& item) {
        return item.altersOrder() || item.before.item->layer != item.after.item->layer;
    };
    const auto altersBody = [&moves](const BodyChange& body) {
        return moves(body) || body.before.item->fixtures.size() != body.after.item->fixtures.size() ||
               body.before.item->images.size() != body.after.item->images.size();
    };
    return std::ranges::any_of(change.bodies, altersBody) || std::ranges::any_of(change.instances, moves) ||
           std::ranges::any_of(change.joints, &JointChange::altersOrder) || altersLists(change);
}

void OutlineTree::addChildren(Index parent, std::span<const Entry> entries) {
    if (!rows_[parent].firstChild) rows_[parent].firstChild = rows_.size();
    rows_[parent].childCount += entries.size();
    for (const Entry& entry : entries) rows_.push_back({entry, parent});
}

void OutlineTree::addChildrenOrFolders(Index parent, std::span<const Entry> entries) {
    if (entries.size() <= kItemsInAFolder) return addChildren(parent, entries);
    while (!entries.empty()) {
        addChildren(parent, entries.first(1));
        rows_.back().folder = entries.first(std::min(entries.size(), kItemsInAFolder));
        entries = entries.subspan(rows_.back().folder.size());
    }
}

}  // namespace b2scene::editor
