#pragma once

#include <deque>
#include <variant>

#include "model/loader/death_watch.h"
#include "model/loader/fresh_groups.h"
#include "model/loader/touch_tracker.h"
#include "model/physics/path_followers.h"
#include "model/physics/surfaces.h"

namespace b2scene::detail {

/// Stands between a world and the game's listeners, and keeps the stage's records true while things are destroyed.
class StageState final : private b2ContactListener, private b2DestructionListener, private DeathWatch {
public:
    using Doomed = std::variant<b2Body*, b2Fixture*, b2Joint*>;

    explicit StageState(b2World& world);
    StageState(const StageState&) = delete;
    StageState& operator=(const StageState&) = delete;
    ~StageState() override;

    b2World& world() const { return world_; }
    const Origins& origins() const { return origins_; }
    FreshGroups& freshGroups() { return freshGroups_; }
    /// Whether Box2D is calling back, and so must not be changed.
    bool isBusy() const { return world_.IsLocked() || destroying_; }

    void add(const std::shared_ptr<InstanceState>& instance);
    void step(float timeStep, int velocityIterations, int positionIterations);
    /// At once, or as soon as Box2D is no longer busy.
    void destroy(const std::vector<Doomed>& things);

    Surfaces& surfaces() { return surfaces_; }
    /// For all the pieces of its fixture, which may be the game's own.
    void setTraits(b2Fixture& piece, const Surfaces::Traits& traits);
    PathFollowers& paths() { return paths_; }

    void setDestructionListener(b2DestructionListener* listener) { gameDestructionListener_ = listener; }
    void setTouchEventsEnabled(bool enabled) { wantsTouches_ = enabled; }
    const std::vector<TouchEvent>& touchEvents() const;

private:
    void BeginContact(b2Contact* contact) override;
    void EndContact(b2Contact* contact) override;
    void PreSolve(b2Contact* contact, const b2Manifold* oldManifold) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;
    void SayGoodbye(b2Joint* joint) override;
    void SayGoodbye(b2Fixture* piece) override;
    void noteDeath(b2Fixture* piece) override;
    void noteDeath(b2Joint* joint) override;

    void doom(const Doomed& thing);
    void spareLostBodies();
    void destroyDoomed();
    void destroyNow(b2Body* body);
    void destroyNow(b2Fixture* piece);
    void destroyNow(b2Joint* joint);
    void destroyGearsOf(b2Joint& joint);
    void forget(b2Body* body);
    void forget(b2Fixture* piece);
    void forget(b2Joint* joint);

    b2World& world_;
    Origins origins_;
    FreshGroups freshGroups_;
    Surfaces surfaces_;
    PathFollowers paths_;
    std::uint64_t lastTouchId_ = 0;
    std::optional<TouchTracker> touches_;
    bool wantsTouches_ = false;  // from the next step on, since a game may be going through the events
    b2ContactListener* gameContactListener_ = nullptr;  // during a step
    b2DestructionListener* gameDestructionListener_ = nullptr;
    std::deque<Doomed> queue_;
    std::unordered_set<Doomed> doomed_;  // those of the queue that have not gone meanwhile
    bool destroying_ = false;
};

}  // namespace b2scene::detail
