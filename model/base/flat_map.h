#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

namespace b2scene {

/// A hash map in two arrays, for tables with an entry for each body. There std::unordered_map spends most of its time
/// waiting for memory. Adding or erasing an entry may move the others.
template <class Key, class Value, class Hash = std::hash<Key>>
class FlatMap {
public:
    using Entry = std::pair<Key, Value>;

    std::size_t size() const { return entries_.size(); }
    /// In no certain order.
    std::span<const Entry> entries() const { return entries_; }

    /// Null if there is none.
    const Value* find(const Key& key) const {
        const std::uint32_t entry = entries_.empty() ? kNone : slots_[slotFor(key, hashOf(key))].entry;
        return entry == kNone ? nullptr : &entries_[entry].second;
    }
    Value* find(const Key& key) { return const_cast<Value*>(std::as_const(*this).find(key)); }

    /// The key's value, which is `value` if the key is new.
    Value& findOrAdd(const Key& key, Value value) {
        if (entries_.size() * 3 >= slots_.size() * 2) grow();
        const std::uint32_t hash = hashOf(key);
        Slot& slot = slots_[slotFor(key, hash)];
        if (slot.entry == kNone) {
            entries_.emplace_back(key, std::move(value));
            slot = {hash, static_cast<std::uint32_t>(entries_.size() - 1)};
        }
        return entries_[slot.entry].second;
    }

    /// Whether it was there.
    bool erase(const Key& key) {
        if (entries_.empty()) return false;
        const std::size_t slot = slotFor(key, hashOf(key));
        const std::uint32_t entry = slots_[slot].entry;
        if (entry == kNone) return false;
        slots_[slotFor(entries_.back().first, hashOf(entries_.back().first))].entry = entry;
        std::swap(entries_[entry], entries_.back());
        entries_.pop_back();
        vacate(slot);
        return true;
    }

private:
    static constexpr std::uint32_t kNone = 0xFFFF'FFFF;

    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t entry = kNone;
    };

    /// Mixed, since a number may be its own hash.
    static std::uint32_t hashOf(const Key& key) {
        return static_cast<std::uint32_t>(std::uint64_t{Hash()(key)} * 0x9E37'79B9'7F4A'7C15U >> 32U);
    }

    std::size_t wrapped(std::size_t slot) const { return slot & (slots_.size() - 1); }

    /// The key's own, or the free one that it would take.
    std::size_t slotFor(const Key& key, std::uint32_t hash) const {
        std::size_t at = wrapped(hash);
        while (slots_[at].entry != kNone && (slots_[at].hash != hash || entries_[slots_[at].entry].first != key))
            at = wrapped(at + 1);
        return at;
    }

    /// Later ones move up, so that no search ends early at the gap.
    void vacate(std::size_t gap) {
        for (std::size_t at = wrapped(gap + 1); slots_[at].entry != kNone; at = wrapped(at + 1)) {
            if (wrapped(at - slots_[at].hash) >= wrapped(at - gap)) slots_[std::exchange(gap, at)] = slots_[at];
        }
        slots_[gap] = {};
    }

    void grow() {
        const std::size_t count = std::max<std::size_t>(2 * slots_.size(), 8);
        for (const Slot slot : std::exchange(slots_, std::vector<Slot>(count))) {
            if (slot.entry == kNone) continue;
            std::size_t at = wrapped(slot.hash);
            while (slots_[at].entry != kNone) at = wrapped(at + 1);
            slots_[at] = slot;
        }
    }

    std::vector<Entry> entries_;
    std::vector<Slot> slots_;  // a power of two, and at least a quarter are free
};

}  // namespace b2scene
