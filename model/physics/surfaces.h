#pragma once

#include <memory>
#include <set>
#include <span>
#include <unordered_map>
#include <unordered_set>

#include "model/physics/world_builder.h"

namespace b2scene {

/// One-way platforms and conveyors, which Box2D leaves to the contact listener.
class Surfaces : public b2ContactListener {
public:
    /// Hears of every contact, after the surfaces have had their say. May be null.
    void setObserver(b2ContactListener* observer) { observer_ = observer; }

    /// Notes a body's special fixtures, or their new values.
    void track(const BuiltBody& body);
    struct Traits {
        bool oneWay = false;
        float speed = 0;  // m/s
    };

    Traits traitsOf(const b2Fixture* piece) const;
    /// For all the pieces of one fixture.
    void setTraits(std::span<b2Fixture* const> pieces, const Traits& traits);

    /// Lets a body through the one-way platforms that it touches, and says whether there are any.
    bool dropThrough(b2Body& body);
    /// Whether the contact is of a body on its way through a one-way platform.
    bool isPassage(b2Contact& contact) const;

    /// Each is for something that is destroyed, since the next object reuses its address.
    void forget(const b2Body* body);
    void forget(const b2Fixture* piece);

    /// Steps a world whose contact listener this is.
    void step(b2World& world, float timeStep, int velocityIterations, int positionIterations);

    void BeginContact(b2Contact* contact) override;
    void EndContact(b2Contact* contact) override;
    void PreSolve(b2Contact* contact, const b2Manifold* oldManifold) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;

private:
    struct Surface {
        std::unordered_set<const b2Fixture*> pieces;
        bool oneWay = false;
        std::optional<float> speed;  // m/s; unset if it has never been a conveyor
    };

    /// By body, not by contact: a capsule's lower end must not catch on a platform that its upper end went through.
    using Passage = std::pair<const b2Body*, const Surface*>;

    const Surface* find(const b2Fixture* piece) const;

    /// Disables a contact with a one-way platform unless it is a landing.
    void screen(b2Contact& contact);
    static bool touches(b2Body& body, const Surface& platform);
    static bool straddles(b2Body& body, const Surface& platform);
    void forgetFinishedPassages(b2World& world);

    b2ContactListener* observer_ = nullptr;
    std::unordered_map<const b2Fixture*, std::shared_ptr<Surface>> surfaces_;
    std::set<Passage> passages_;
};

}  // namespace b2scene
