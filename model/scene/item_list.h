#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "model/base/handles.h"
#include "model/scene/name_index.h"

namespace b2scene {

/// File order is the order of ranks, which may have gaps.
using Rank = std::uint64_t;

/// What an instance places comes after the scene's own items, and after what earlier instances place.
constexpr Rank placedRank(Rank instance, std::size_t index) {
    return (instance + 1) << 32U | index;
}
constexpr std::size_t indexInPrefab(Rank placed) {
    return placed & 0xFFFF'FFFFU;
}

/// An item with its place in the file. Values are immutable, so a scene, its undo history and a run share them.
template <class Item>
struct Slot {
    std::shared_ptr<const Item> item;  // null where there is none
    Rank rank = 0;
    std::optional<InstanceId> placedBy;

    bool operator==(const Slot& other) const {
        if (!item || !other.item) return item == other.item;
        return rank == other.rank && placedBy == other.placedBy && (item == other.item || *item == *other.item);
    }
};

template <class Id, class Item>
struct ItemChange {
    Id id{};
    Slot<Item> before;
    Slot<Item> after;

    bool altersOrder() const { return !before.item || !after.item || before.rank != after.rank; }
    bool altersName() const { return !before.item || !after.item || before.item->name != after.item->name; }
};

/// Named items in file order, reached by handle in constant time.
template <class Id, class Item>
class ItemList {
public:
    std::span<const Id> ids() const { return order_; }
    std::size_t size() const { return order_.size(); }
    bool empty() const { return order_.empty(); }

    bool contains(Id id) const { return number(id) < slots_.size() && slot(id).item; }
    const Item& operator[](Id id) const { return *slot(id).item; }
    const Slot<Item>& slot(Id id) const { return slots_[number(id)]; }

    std::optional<Id> find(const std::string& name) const { return names_.first(name); }
    std::vector<Id> findAll(const std::string& name) const { return names_.all(name); }
    /// Whether an item with a lower handle has its name.
    bool repeatsAName(Id id) const { return names_.nameCount() < size() && find((*this)[id].name) != id; }

    /// The item's place in ids().
    std::size_t indexOf(Id id) const { return countBelow(slot(id).rank); }

    /// Those that no instance has placed.
    std::span<const Id> ownIds() const { return ids().first(countBelow(placedRank(0, 0))); }
    std::span<const Id> placedIds(Rank instance) const {
        return ids().first(countBelow(placedRank(instance + 1, 0))).subspan(countBelow(placedRank(instance, 0)));
    }

    /// Above every handle and every rank so far. A new item takes it as both.
    std::uint32_t nextNumber() const { return static_cast<std::uint32_t>(slots_.size()); }

    Id append(Item item) {
        const Id id{nextNumber()};
        names_.add(item.name, id);
        slots_.push_back({std::make_shared<const Item>(std::move(item)), nextNumber()});
        order_.push_back(id);
        return id;
    }

    /// Takes time by the size of the change, and a move of the later handles if items come, go or move.
    void apply(std::span<const ItemChange<Id, Item>> changes) {
        std::vector<std::size_t> vacated;
        for (const auto& change : changes) {
            if (change.altersOrder() && contains(change.id)) vacated.push_back(indexOf(change.id));
        }
        std::vector<Id> placed;
        for (const auto& change : changes) {
            if (number(change.id) >= slots_.size()) slots_.resize(number(change.id) + 1);
            slots_[number(change.id)] = change.after;
            if (change.altersName()) {
                if (change.before.item) names_.remove(change.before.item->name, change.id);
                if (change.after.item) names_.add(change.after.item->name, change.id);
            }
            if (change.altersOrder() && change.after.item) placed.push_back(change.id);
        }
        takeFromOrder(std::move(vacated));
        putInOrder(std::move(placed));
    }

    /// The same items in the same order, whatever their handles.
    bool operator==(const ItemList& other) const {
        return std::ranges::equal(order_, other.order_,
                                  [&](Id mine, Id theirs) { return (*this)[mine] == other[theirs]; });
    }

private:
    static std::size_t number(Id id) { return static_cast<std::size_t>(id); }

    std::size_t countBelow(Rank rank) const {
        const auto found = std::ranges::lower_bound(order_, rank, {}, [this](Id other) { return slot(other).rank; });
        return static_cast<std::size_t>(found - order_.begin());
    }

    auto at(std::size_t index) { return order_.begin() + static_cast<std::ptrdiff_t>(index); }

    void takeFromOrder(std::vector<std::size_t> indexes) {
        std::ranges::sort(indexes);
        indexes.push_back(order_.size());
        auto end = at(indexes.front());
        for (std::size_t gap = 1; gap < indexes.size(); ++gap)
            end = std::move(at(indexes[gap - 1] + 1), at(indexes[gap]), end);
        order_.erase(end, order_.end());
    }

    void putInOrder(std::vector<Id> ids) {
        const auto rankOf = [this](Id id) { return slot(id).rank; };
        std::ranges::sort(ids, std::greater(), rankOf);
        order_.resize(order_.size() + ids.size());
        auto unmoved = at(order_.size() - ids.size());
        auto filled = order_.end();
        for (const Id id : ids) {
            const auto later = std::ranges::upper_bound(order_.begin(), unmoved, rankOf(id), {}, rankOf);
            filled = std::move_backward(later, unmoved, filled);
            *--filled = id;
            unmoved = later;
        }
    }

    std::vector<Slot<Item>> slots_;
    std::vector<Id> order_;
    NameIndex<Id> names_;
};

}  // namespace b2scene
