#include "model/physics/path_followers.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "model/base/box2d_math.h"

namespace b2scene {
namespace {

Vec2 offsetAt(const PathDefinition& path, double time) {
    const double round = path.keyframes.back().time;
    if (path.repeats && round > 0) time = std::fmod(time, round);
    const auto next = std::ranges::upper_bound(path.keyframes, time, {}, &PathDefinition::Keyframe::time);
    if (next == path.keyframes.end()) return path.keyframes.back().offset;
    const PathDefinition::Keyframe& last = *std::prev(next);
    return last.offset + (next->offset - last.offset) * ((time - last.time) / (next->time - last.time));
}

}  // namespace

void PathFollowers::start(const BuiltBody& built, const WorldPlacement& placement) {
    if (!built.definition->path) return;
    const b2Vec2 position = built.body->GetPosition();
    followers_[built.body] = {built.body, built.definition->path,
                              Pose::at(fromBox2D(position), toDegrees(placement.angle)), position};
}

bool PathFollowers::setPaused(const b2Body* body, bool paused) {
    const auto found = followers_.find(body);
    if (found == followers_.end()) return false;
    if (!std::exchange(found->second.paused, paused) && paused) found->second.body->SetLinearVelocity(b2Vec2_zero);
    return true;
}

void PathFollowers::beforeStep(float timeStep) {
    for (auto& [key, follower] : followers_) {
        b2Body& body = *follower.body;
        // A game that moves the body, or shifts the world's origin, takes the path along.
        const Vec2 position = fromBox2D(body.GetPosition());
        follower.frame.origin =
            follower.frame.origin + (position - fromBox2D(std::exchange(follower.left, body.GetPosition())));
        if (follower.paused || timeStep <= 0 || !body.IsEnabled() || body.GetType() != b2_kinematicBody) continue;

        const Vec2 before = offsetAt(*follower.path, follower.time);
        follower.time += timeStep;
        const Vec2 offset = offsetAt(*follower.path, follower.time);
        const Vec2 way = follower.frame.toWorld(offset) - position;
        // Chasing the last bit of a float would keep it and its riders awake.
        const bool rests = offset == before && length(way) < b2_linearSlop;
        body.SetLinearVelocity(rests ? b2Vec2_zero : toBox2D(way / timeStep));
    }
}

void PathFollowers::afterStep() {
    for (auto& [key, follower] : followers_) {
        const b2Body& body = *follower.body;
        // Whatever else has moved it counts as the game's doing.
        if (!follower.paused && body.GetType() == b2_kinematicBody) follower.left = body.GetPosition();
    }
}

}  // namespace b2scene
