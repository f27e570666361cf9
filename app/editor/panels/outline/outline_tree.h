#pragma once

#include <deque>
#include <functional>
#include <map>

#include "model/scene/scene.h"

namespace b2scene::editor {

/// The rows of the outline. Layers hold their items, an instance what it places, and a body its parts. Within each come
/// bodies, instances, joints, backdrops, controls and rules, in file order. Rows are made when they are asked for.
///
/// A view lays out all its open rows anew when one comes or goes, so a long list is cut into folders.
class OutlineTree {
public:
    using Index = std::size_t;
    static constexpr Index kRoot = 0;
    static constexpr std::size_t kItemsInAFolder = 1000;

    /// Siblings are sorted by it.
    struct Place {
        std::size_t kind = 0;
        Rank rank = 0;
        auto operator<=>(const Place&) const = default;
    };
    struct Entry {
        ItemRef item;
        Place place;
    };

    /// A folder has the entry of its first item.
    struct Row : Entry {
        Index parent = kRoot;
        std::span<const Entry> folder;    // what it holds, if it is one
        std::optional<Index> firstChild;  // the others follow it
        std::size_t childCount = 0;
    };

    /// `wanted` chooses among the scene's own items. If it is set, a layer without any is left out.
    void rebuild(const Scene& scene, const std::function<bool(const ItemRef&)>& wanted);
    /// The same for a tree of all items, in time by the size of the change that the scene has had.
    void follow(const Scene& scene, const Change& change);

    const Row& operator[](Index index) const { return rows_[index]; }
    /// With its children made.
    const Row& opened(const Scene& scene, Index index);
    bool hasChildren(const Scene& scene, Index index) const;
    std::optional<Index> find(const Scene& scene, const ItemRef& item);

    /// The items that `wanted` chose.
    std::vector<ItemRef> chosen() const;

    /// Whether a change calls for other rows.
    static bool isAlteredBy(const Change& change);

private:
    using Entries = std::vector<Entry>;

    template <class Id, class Item>
    void relist(const Scene& scene, const std::vector<ItemChange<Id, Item>>& changes);
    void makeTopRows(const Scene& scene, bool withEmptyLayers);
    void addChildren(Index parent, std::span<const Entry> entries);
    void addChildrenOrFolders(Index parent, std::span<const Entry> entries);

    std::map<std::optional<LayerRef>, Entries> lists_;  // of the scene's own items
    std::deque<Row> rows_;
};

}  // namespace b2scene::editor
