#pragma once

#include <box2d/box2d.h>

#include "model/compile/definitions.h"

// The parts of a definition that compiling itself hands to Box2D, to get that engine's very bounds and masses.
namespace b2scene {

inline b2Vec2 lowered(Vec2f v) {
    return {v.x, v.y};
}
inline Vec2f lifted(const b2Vec2& v) {
    return {v.x, v.y};
}

inline b2Transform transformOf(const BodyDefinition& body) {
    return {lowered(body.position), b2Rot(body.angle)};
}

/// Box2D holds inertia about the body's origin.
inline b2MassData lowered(const MassProperties& mass) {
    const b2Vec2 center = lowered(mass.center);
    return {mass.mass, center, mass.inertia > 0 ? mass.inertia + mass.mass * b2Dot(center, center) : 0};
}

inline b2CircleShape lowered(const CirclePiece& circle) {
    b2CircleShape shape;
    shape.m_p = lowered(circle.center);
    shape.m_radius = circle.radius;
    return shape;
}

inline b2PolygonShape lowered(const PolygonPiece& polygon) {
    b2PolygonShape shape;
    for (const PolygonPiece::Corner& corner : polygon.corners) {
        shape.m_vertices[shape.m_count] = lowered(corner.point);
        shape.m_normals[shape.m_count++] = lowered(corner.normal);
    }
    shape.m_centroid = lowered(polygon.centroid);
    shape.m_radius = polygon.skin;
    return shape;
}

inline b2EdgeShape lowered(const EdgePiece& edge) {
    b2EdgeShape shape;
    shape.SetTwoSided(lowered(edge.start), lowered(edge.end));
    return shape;
}

}  // namespace b2scene
