#pragma once

#include <optional>

#include <box2d/box2d.h>

namespace b2scene {

/// What a body stands on.
struct Footing {
    const b2Body* ground = nullptr;
    b2Vec2 point{0, 0};   // m
    b2Vec2 normal{0, 0};  // away from the ground
};

/// Against the gravity that the body feels, of unit length. Nothing if it feels none.
std::optional<b2Vec2> upFor(const b2Body& body);

/// One of the body's contacts, if it is solid and within 60° of straight up.
std::optional<Footing> footingAt(const b2Body& body, const b2ContactEdge& edge);

/// The first such.
std::optional<Footing> footingOf(const b2Body& body);

}  // namespace b2scene
