#include "app/editor/panels/outline/outline_tree.h"

#include "model/base/overloaded.h"
#include "model/scene/layers.h"

namespace b2scene::editor {
namespace {

using Place = std::pair<std::size_t, Rank>;

Place placeAmongSiblings(const Scene& scene, const ItemRef& item) {
    return std::visit(Overloaded{
                          [](LayerRef ref) { return Place(0, ref.index); },
                          [&](BodyId id) { return Place(1, scene.bodies().slot(id).rank); },
                          [](FixtureRef ref) { return Place(2, ref.index); },
                          [&](InstanceId id) { return Place(3, scene.instances().slot(id).rank); },
                          [&](JointId id) { return Place(4, scene.joints().slot(id).rank); },
                          [](ImageRef ref) { return Place(5, ref.index); },
                          [](ControlRef ref) { return Place(6, ref.index); },
                          [](RuleRef ref) { return Place(7, ref.index); },
                          [](const auto& /*unlisted*/) { return Place(8, 0); },
                      },
                      item);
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

}  // namespace

void OutlineTree::rebuild(const Scene& scene, const std::function<bool(const ItemRef&)>& wanted) {
    std::map<std::optional<LayerRef>, std::vector<ItemRef>> byLayer;
    const auto offer = [&](const ItemRef& item) {
        if (!wanted || wanted(item)) byLayer[layerOf(scene, item)].push_back(item);
    };
    std::ranges::for_each(scene.bodies().ownIds(), offer);
    std::ranges::for_each(scene.instances().ids(), offer);
    std::ranges::for_each(scene.joints().ownIds(), offer);
    for (ImageRef ref; scene.contains(ref) && !scene[ref].placedBy; ++ref.index) offer(ref);
    for (ControlRef ref; scene.contains(ref) && !scene[ref].placedBy; ++ref.index) offer(ref);

    for (RuleRef ref; scene.contains(ref) && !scene[ref].placedBy; ++ref.index) offer(ref);

    std::vector<ItemRef> top;
    for (LayerRef ref; scene.contains(ref); ++ref.index) {
        if (!wanted || byLayer.contains(ref)) top.emplace_back(ref);
    }
    const std::size_t layers = top.size();
    std::ranges::copy(byLayer[std::nullopt], std::back_inserter(top));
    rows_.assign(1, {});
    addChildren(scene, kRoot, top);
    for (Index layer = 1; layer <= layers; ++layer)
        addChildren(scene, layer, byLayer[std::get<LayerRef>(rows_[layer].item)]);
    endOfChosen_ = rows_.size();
}

const OutlineTree::Row& OutlineTree::opened(const Scene& scene, Index index) {
    if (!rows_[index].firstChild) addChildren(scene, index, contentsOf(scene, rows_[index].item));
    return rows_[index];
}

bool OutlineTree::hasChildren(const Scene& scene, Index index) const {
    const Row& row = rows_[index];
    if (row.firstChild || !scene.contains(row.item)) return row.childCount > 0;
    if (const auto* body = std::get_if<BodyId>(&row.item))
        return !scene[*body].fixtures.empty() || !scene[*body].images.empty();
    const auto* instance = std::get_if<InstanceId>(&row.item);
    return instance && !scene.isPlaceholder(*instance);
}

std::optional<OutlineTree::Index> OutlineTree::find(const Scene& scene, const ItemRef& item) {
    if (const auto* point = std::get_if<PointRef>(&item)) return find(scene, point->fixture);
    if (!scene.contains(item)) return std::nullopt;
    const auto holder = holderOf(scene, item);
    const auto parent = holder ? find(scene, *holder) : kRoot;
    if (!parent) return std::nullopt;
    const Row& above = opened(scene, *parent);
    const auto first = rows_.begin() + static_cast<std::ptrdiff_t>(*above.firstChild);
    const auto end = first + static_cast<std::ptrdiff_t>(above.childCount);
    const auto found = std::ranges::lower_bound(first, end, placeAmongSiblings(scene, item), {}, &Row::place);
    return found != end && found->item == item ? std::optional(static_cast<Index>(found - rows_.begin()))
                                               : std::nullopt;
}

std::vector<ItemRef> OutlineTree::chosen() const {
    std::vector<ItemRef> items;
    for (Index index = 1; index < endOfChosen_; ++index) {
        if (!std::holds_alternative<LayerRef>(rows_[index].item)) items.push_back(rows_[index].item);
    }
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
    const auto altersLists = [](const Settings& before, const Settings& after) {
        const auto holders = [](const Image& image) { return std::tie(image.layer, image.placedBy); };
        return !std::ranges::equal(before.images, after.images, {}, holders, holders) ||
               !std::ranges::equal(before.controls, after.controls, {}, &Control::placedBy, &Control::placedBy) ||
               !std::ranges::equal(before.rules, after.rules, {}, &Rule::placedBy, &Rule::placedBy) ||
               !std::ranges::equal(before.layers, after.layers, {}, &Layer::name, &Layer::name);
    };
    return std::ranges::any_of(change.bodies, altersBody) || std::ranges::any_of(change.instances, moves) ||
           std::ranges::any_of(change.joints, &JointChange::altersOrder) ||
           (change.settings && altersLists(change.settings->before, change.settings->after));
}

void OutlineTree::addChildren(const Scene& scene, Index parent, const std::vector<ItemRef>& items) {
    rows_[parent].firstChild = rows_.size();
    rows_[parent].childCount = items.size();
    for (const ItemRef& item : items) rows_.push_back({item, placeAmongSiblings(scene, item), parent});
}

}  // namespace b2scene::editor
