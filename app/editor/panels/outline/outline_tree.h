#pragma once

#include <deque>
#include <functional>

#include "model/scene/scene.h"

namespace b2scene::editor {

/// The rows of the outline. Layers hold their items, an instance what it places, and a body its parts. Within each come
/// bodies, instances, joints, backdrops, controls and rules, in file order. Rows below the layers are made when they
/// are asked for.
class OutlineTree {
public:
    using Index = std::size_t;
    static constexpr Index kRoot = 0;

    struct Row {
        ItemRef item;
        std::pair<std::size_t, Rank> place;  // siblings are sorted by it
        Index parent = kRoot;
        std::optional<Index> firstChild;  // the others follow it
        std::size_t childCount = 0;
    };

    /// `wanted` chooses among the scene's own items. If it is set, a layer without any is left out.
    void rebuild(const Scene& scene, const std::function<bool(const ItemRef&)>& wanted);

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
    void addChildren(const Scene& scene, Index parent, const std::vector<ItemRef>& items);

    std::deque<Row> rows_;
    Index endOfChosen_ = 0;
};

}  // namespace b2scene::editor
