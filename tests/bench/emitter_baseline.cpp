#include "tests/bench/emitter_baseline.h"

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/stlemitter.h>

namespace b2scene::bench {
namespace {

using YAML::BeginMap, YAML::BeginSeq, YAML::Emitter, YAML::EndMap, YAML::EndSeq, YAML::Flow;

Emitter& operator<<(Emitter& out, Vec2 point) {
    return out << Flow << BeginSeq << point.x << point.y << EndSeq;
}

void emitPoints(Emitter& out, std::span<const Vec2> points) {
    out << "points" << BeginSeq;
    for (const Vec2 point : points) out << point;
    out << EndSeq;
}

void emitShape(Emitter& out, const Shape& shape) {
    out << kShapeKeys.at(shape.index()).data() << Flow << BeginMap;
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        out << "radius" << circle->radius;
    } else if (const auto* box = std::get_if<Box>(&shape)) {
        out << "size" << box->size;
        if (box->center != Vec2{}) out << "center" << box->center;
    } else if (const auto* capsule = std::get_if<Capsule>(&shape)) {
        emitPoints(out << "radius" << capsule->radius, capsule->points);
    } else if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        emitPoints(out, polygon->points);
    } else {
        emitPoints(out, std::get<Chain>(shape).points);
    }
    out << EndMap;
}

void emitBody(Emitter& out, const Body& body) {
    out << BeginMap << "name" << body.name;
    if (body.type == BodyType::Dynamic) out << "type" << kBodyTypeKeys.back().data();
    out << "position" << body.position;
    if (body.angle != 0) out << "angle" << body.angle;
    if (body.fixedRotation) out << "fixed_rotation" << true;
    if (!body.metadata.tags.empty()) out << "tags" << Flow << body.metadata.tags;
    out << "fixtures" << BeginSeq;
    for (const Fixture& fixture : body.fixtures) {
        emitShape(out << BeginMap, fixture.shape);
        if (fixture.friction) out << "friction" << *fixture.friction;
        if (fixture.sensor) out << "sensor" << true;
        out << "category" << std::get<Names>(fixture.category.value()).front() << EndMap;
    }
    out << EndSeq << EndMap;
}

void emitHinge(Emitter& out, const Joint& joint) {
    const auto& hinge = std::get<RevoluteJoint>(joint.kind);
    out << BeginMap << "name" << joint.name << "type" << kJointTypeKeys.front().data();
    out << "body_a" << joint.bodyA << "body_b" << joint.bodyB;
    out << "local_anchor_a" << hinge.anchors.a << "local_anchor_b" << hinge.anchors.b;
    out << "enable_limit" << hinge.limit.enabled;
    out << "lower_angle" << hinge.limit.lower << "upper_angle" << hinge.limit.upper << EndMap;
}

void emitMatrix(Emitter& out, const Collision& collision) {
    out << BeginMap << "categories" << BeginSeq;
    for (const Category& category : collision.categories)
        out << Flow << BeginMap << "name" << category.name << "bit" << category.bit << EndMap;
    out << EndSeq << "pairs" << BeginSeq;
    for (const Pair& pair : collision.pairs) out << Flow << BeginSeq << pair.first << pair.second << EndSeq;
    out << EndSeq << EndMap;
}

}  // namespace

std::string emitLevel(const Scene& level) {
    Emitter out;
    out.SetDoublePrecision(9);  // or 0.1 would take 17 digits
    emitMatrix(out << BeginMap << "b2scene" << 1 << "collision", level.collision);
    out << "bodies" << BeginSeq;
    for (const BodyId id : level.bodies().ids()) emitBody(out, level[id]);
    out << EndSeq << "joints" << BeginSeq;
    for (const JointId id : level.joints().ids()) emitHinge(out, level[id]);
    out << EndSeq << EndMap;
    return {out.c_str(), out.size()};
}

}  // namespace b2scene::bench
