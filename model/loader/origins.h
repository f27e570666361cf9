#pragma once

#include <unordered_map>

#include "model/loader/instance_state.h"

namespace b2scene::detail {

/// Where a body, piece or joint came from.
struct Origin {
    std::shared_ptr<InstanceState> instance;
    std::size_t item = 0;     // the body's or joint's index
    std::size_t fixture = 0;  // for a piece
};

/// Leads from Box2D's objects back to their instances, and strikes them from those when they go. An instance lives as
/// long as one of its objects or a handle does.
class Origins {
public:
    Origins() = default;
    Origins(const Origins&) = delete;
    Origins& operator=(const Origins&) = delete;
    /// Nothing would hear of a destruction afterwards, so every instance is emptied.
    ~Origins();

    void add(const std::shared_ptr<InstanceState>& instance);

    /// Each is null for what the game made itself.
    const Origin* find(const b2Body* body) const;
    const Origin* find(const b2Fixture* piece) const { return findIn(pieces_, piece); }
    const Origin* find(const b2Joint* joint) const { return findIn(joints_, joint); }

    ItemInfo infoOf(const b2Body* body) const;
    ItemInfo infoOf(const b2Fixture* piece) const;
    ItemInfo infoOf(const b2Joint* joint) const;

    Pieces piecesOf(b2Fixture* piece) const;
    b2Fixture* firstPieceOf(b2Fixture* piece) const;

    /// Whether a loaded body had this address and was destroyed unheard.
    bool isLost(const b2Body* body) const;
    /// The loaded gears that a joint drives.
    std::vector<b2Joint*> gearsOf(const b2Joint* joint) const;

    void forget(const b2Body* body);
    void forget(const b2Fixture* piece);
    void forget(const b2Joint* joint);

private:
    template <class Object>
    using Map = std::unordered_map<const Object*, Origin>;

    template <class Object>
    static const Origin* findIn(const Map<Object>& origins, const Object* object) {
        const auto found = origins.find(object);
        return found == origins.end() ? nullptr : &found->second;
    }

    Map<b2Body> bodies_;
    Map<b2Fixture> pieces_;
    Map<b2Joint> joints_;
};

}  // namespace b2scene::detail
