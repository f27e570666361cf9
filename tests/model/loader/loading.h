#pragma once

#include <b2scene/level.h>

namespace b2scene::test {

/// From YAML that follows the line `b2scene: 1`.
inline Prefab prefabFrom(const std::string& yaml) {
    return Prefab::loadFromMemory("b2scene: 1\n" + yaml);
}

inline void stepFor(Level& level, int steps) {
    for (int step = 0; step < steps; ++step) level.step();
}

/// A ball of the game's own.
inline b2Body* addOwnBall(b2World& world, b2Vec2 position, b2Vec2 velocity = {0, 0}) {
    b2BodyDef def;
    def.type = b2_dynamicBody;
    def.position = position;
    def.linearVelocity = velocity;
    b2CircleShape circle;
    circle.m_radius = 0.5F;
    b2Body* body = world.CreateBody(&def);
    body->CreateFixture(&circle, 1);
    return body;
}

}  // namespace b2scene::test
