#pragma once

#include <set>
#include <unordered_map>

#include "model/physics/world_builder.h"

namespace b2scene {

/// One-way platforms and conveyors, which Box2D leaves to the contact listener.
class Surfaces {
public:
    /// Notes a body's special fixtures, or their new values.
    void track(const BuiltBody& body);

    void beginContact(b2Contact& contact);
    void preSolve(b2Contact& contact) const;
    /// Forgets the bodies that have cleared their platform.
    void afterStep();
    /// For a body that is about to be destroyed, and has no special fixtures of its own.
    void forget(const b2Body& body);

    /// Whether the contact is that of a body on its way through a platform.
    bool isPassing(b2Contact& contact) const;

private:
    struct Surface {
        const b2Fixture* platform = nullptr;  // the first piece stands for them all
        bool oneWay = false;
        float speed = 0;  // m/s
    };

    const Surface* find(const b2Fixture* piece) const;
    bool stillTouches(b2Body& body, const b2Fixture* platform) const;

    std::unordered_map<const b2Fixture*, Surface> surfaces_;
    /// By body, not by contact: a capsule's lower end must not catch on a platform that its upper end went through.
    std::set<std::pair<b2Body*, const b2Fixture*>> passing_;
};

}  // namespace b2scene
