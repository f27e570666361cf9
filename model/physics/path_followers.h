#pragma once

#include <unordered_map>

#include "model/physics/world_builder.h"

namespace b2scene {

/// Leads kinematic bodies along their paths. They move by velocity, so that they carry riders, and each step aims at
/// where the path is by then, so that rounding does not add up.
class PathFollowers {
public:
    /// Has the body begin its path where it is. One without a path is passed over.
    void start(const BuiltBody& built, const WorldPlacement& placement = {});
    void forget(const b2Body* body) { followers_.erase(body); }

    template <class Predicate>
    void forgetWhere(Predicate isGone) {
        std::erase_if(followers_, [&isGone](const auto& entry) { return isGone(entry.first); });
    }

    /// False for a body that is on no path. A paused one stands still.
    bool setPaused(const b2Body* body, bool paused);

    /// These two go around each step of the world.
    void beforeStep(float timeStep);
    void afterStep();

private:
    struct Follower {
        b2Body* body = nullptr;
        std::shared_ptr<const PathDefinition> path;
        Pose frame;         // of the offsets, in the world
        b2Vec2 left{0, 0};  // where the last step left the body
        double time = 0;    // s along the path
        bool paused = false;
    };

    std::unordered_map<const b2Body*, Follower> followers_;
};

}  // namespace b2scene
