#pragma once

#include <set>
#include <span>

#include "model/advice/adviser.h"

namespace b2scene {

/// The bodies that start at one place: copies that were left on top of each other, and crowds that make steps slow.
/// The first body of each bears its warning.
class Piles {
public:
    /// Either may be null. Adds the bodies whose warnings may differ now to `concerned`.
    void replace(const BodyDefinition* before, const BodyDefinition* after, std::vector<BodyId>& concerned);

    void warn(const BodyDefinition& body, Adviser& adviser) const;

    /// Whether one of those warnings covers the body.
    bool covers(const BodyDefinition& body, const Adviser& adviser) const;

private:
    struct Key {
        float x = 0;  // of the centre of mass
        float y = 0;
        bool isDynamic = false;
        std::uint32_t likeness = 0;  // equal for copies
        BodyId id{};

        auto operator<=>(const Key&) const = default;
    };

    using Place = std::set<Key>::const_iterator;

    static std::optional<Key> keyOf(const BodyDefinition* body);
    Place firstAt(Key key) const;
    Place firstLike(Key key) const;
    std::size_t crowdAt(const Key& key, std::size_t most) const;

    std::set<Key> keys_;
};

}  // namespace b2scene
