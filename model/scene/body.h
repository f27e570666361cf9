#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/scene/fixture.h"
#include "model/scene/image.h"

namespace b2scene {

enum class BodyType { Static, Kinematic, Dynamic };

/// In the order of BodyType.
constexpr std::array<std::string_view, 3> kBodyTypeKeys{"static", "kinematic", "dynamic"};

struct MassData {
    double mass = 1;     // kg
    Vec2 center;         // m, in the body's frame
    double inertia = 0;  // kg·m², about that centre
    bool operator==(const MassData&) const = default;
};

enum class PathMode { PingPong, Loop, Once };

/// In the order of PathMode.
constexpr std::array<std::string_view, 3> kPathModeKeys{"ping_pong", "loop", "once"};

/// The way that a kinematic body goes. It starts at the body's position.
struct BodyPath {
    Points points;     // m from the start, in the scene's axes
    double speed = 1;  // m/s
    PathMode mode = PathMode::PingPong;
    double wait = 0;  // s at each point, and at the start once that is reached again

    bool operator==(const BodyPath&) const = default;
};

struct Body {
    std::string name;
    BodyType type = BodyType::Static;
    Vec2 position;     // m
    double angle = 0;  // degrees
    std::string layer;
    Vec2 linearVelocity;         // m/s, of the origin
    double angularVelocity = 0;  // degrees/s
    double linearDamping = 0;    // 1/s
    double angularDamping = 0;   // 1/s
    double gravityScale = 1;
    bool fixedRotation = false;
    bool bullet = false;
    bool allowSleep = true;
    bool awake = true;
    bool enabled = true;
    std::optional<MassData> massData;  // overrides the fixtures
    std::optional<BodyPath> path;      // in place of the velocity
    bool hidden = false;               // in the editor only
    bool locked = false;               // in the editor only
    std::vector<Fixture> fixtures;
    std::vector<Image> images;
    Metadata metadata;
    Comments comments;
    bool operator==(const Body&) const = default;
};

inline Pose poseOf(const Body& body) {
    return Pose::at(body.position, body.angle);
}

}  // namespace b2scene
