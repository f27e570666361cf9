#include "model/motion/motion.h"

#include <algorithm>

#include "model/geometry/shape_geometry.h"
#include "model/motion/rounding.h"

namespace b2scene::edit {
namespace {

void mapPoints(std::span<Vec2> points, const Affine& map) {
    for (Vec2& point : points) updateLength(point, map(point));
}

void mapSize(Vec2& size, double angle, const Affine& map) {
    const Vec2 across = direction(angle);
    updateLength(size, {size.x * map.factorAlong(across), size.y * map.factorAlong(leftOf(across))});
}

/// Turns a rectangle so that its width runs along `across`. It looks the same after each `period` degrees.
void aimAlong(double& angle, Vec2 across, double period, const Affine& map) {
    const double unturned = map.mirrors() ? -angle : angle;
    const double turn = std::remainder(degreesOf(across) - unturned, period);
    const double turned = unturned + turn;
    updateAngle(angle, std::abs(turn) < 1e-9 ? unturned : std::remainder(turned, 360));
}

Shape mapped(Circle circle, const Affine& map) {
    updateLength(circle.center, map(circle.center));
    updateLength(circle.radius, circle.radius * std::sqrt(map.areaFactor()));
    return circle;
}

Shape mapped(Capsule capsule, const Affine& map) {
    const double along = map.factorAlong(capsule.points[1] - capsule.points[0]);
    updateLength(capsule.radius, capsule.radius * map.areaFactor() / along);
    mapPoints(capsule.points, map);
    return capsule;
}

Shape mapped(Polygon polygon, const Affine& map) {
    mapPoints(polygon.points, map);
    if (map.mirrors()) std::ranges::reverse(polygon.points);
    return polygon;
}

Shape mapped(Box box, const Affine& map) {
    const Vec2 across = map.ofVector(direction(box.angle));
    const Vec2 up = map.ofVector(leftOf(direction(box.angle)));
    if (std::abs(dot(normalized(across), normalized(up))) > 1e-6) {
        Polygon sheared;
        for (const Vec2 corner : cornersOf(box)) sheared.points.push_back(roundLength(map(corner)));
        return sheared;
    }
    updateLength(box.center, map(box.center));
    mapSize(box.size, box.angle, map);
    aimAlong(box.angle, across, map.mirrors() ? 180 : 360, map);
    return box;
}

Shape mapped(Edge edge, const Affine& map) {
    mapPoints(edge.points, map);
    return edge;
}

Shape mapped(Chain chain, const Affine& map) {
    mapPoints(chain.points, map);
    if (chain.previous) updateLength(*chain.previous, map(*chain.previous));
    if (chain.next) updateLength(*chain.next, map(*chain.next));
    if (map.mirrors()) reverseChain(chain);
    return chain;
}

}  // namespace

Affine Motion::within(const Body& body) const {
    return Affine::toWorld(Pose::at({}, body.angle))
        .then(map.linearPart())
        .then(Affine::toLocal(Pose::at({}, angleAfter(body))));
}

Motion Motion::inverse() const {
    const double determinant = cross(map.xAxis, map.yAxis);
    const Affine back{Vec2{map.yAxis.y, -map.xAxis.y} / determinant, Vec2{-map.yAxis.x, map.xAxis.x} / determinant};
    return {Affine::shift(-map.offset).then(back), map.mirrors() ? turn : -turn};
}

double Motion::extraTurnOfInstance() const {
    return dot(map.yAxis, leftOf(direction(turn))) < 0 ? 180 : 0;
}

Motion motionOf(const SceneInstance& instance) {
    return {Affine::stretch({instance.flip ? -instance.scale : instance.scale, instance.scale})
                .then(Affine::toWorld(Pose::at(instance.position, instance.angle))),
            instance.angle};
}

void applyMotion(SceneInstance& instance, const Motion& motion) {
    const bool mirrors = motion.map.mirrors();
    updateLength(instance.position, motion.map(instance.position));
    updateAngle(instance.angle,
                (mirrors ? -instance.angle : instance.angle) + motion.turn + motion.extraTurnOfInstance());
    updateRatio(instance.scale, instance.scale * motion.scale());
    instance.flip = instance.flip != mirrors;
}

void applyMotion(Body& body, const Motion& motion, const NaturalSize& naturalSize) {
    const Affine inside = motion.within(body);
    for (Fixture& fixture : body.fixtures) applyMap(fixture, inside);
    for (Image& image : body.images) applyMap(image, inside, naturalSize);
    if (body.massData) {
        updateLength(body.massData->center, inside(body.massData->center));
        updateRatio(body.massData->inertia, body.massData->inertia * inside.areaFactor());
    }
    if (body.path) mapPoints(body.path->points, motion.map.linearPart());
    updateLength(body.position, motion.map(body.position));
    updateAngle(body.angle, motion.angleAfter(body));

    const Vec2 signs{std::copysign(1, motion.map.xAxis.x), std::copysign(1, motion.map.yAxis.y)};
    const Affine heading =
        motion.turn != 0 ? motion.map.then(Affine::stretch(Vec2{1, 1} / motion.scale())) : Affine::stretch(signs);
    updateLength(body.linearVelocity, heading.ofVector(body.linearVelocity));
    if (motion.map.mirrors()) updateAngle(body.angularVelocity, -body.angularVelocity);
}

void applyMap(Fixture& fixture, const Affine& map) {
    replaceShape(fixture, std::visit([&map](auto& kind) { return mapped(std::move(kind), map); }, fixture.shape));
    if (map.mirrors()) updateLength(fixture.surfaceSpeed, -fixture.surfaceSpeed);
}

void applyMap(Image& image, const Affine& map, const NaturalSize& naturalSize) {
    updateLength(image.center, map(image.center));
    const auto before = sizeOf(image, naturalSize);
    if (before) {
        Vec2 size = *before;
        mapSize(size, image.angle, map);
        if (size != *before) image.size = size;
    }
    // A stretch shows more repetitions.
    if (!before || (image.repeat && map.keepsProportions()))
        updateRatio(image.scale, image.scale * std::sqrt(map.areaFactor()));
    const Vec2 across = map.ofVector(direction(image.angle));
    aimAlong(image.angle, map.mirrors() ? -across : across, 360, map);
    if (map.mirrors()) image.flip = !image.flip;
}

void replaceShape(Fixture& fixture, Shape shape) {
    for (Comment& comment : fixture.comments) {
        if (comment.key == kShapeKeys.at(fixture.shape.index())) comment.key = kShapeKeys.at(shape.index());
    }
    fixture.shape = std::move(shape);
}

void reverseChain(Chain& chain) {
    std::ranges::reverse(chain.points);
    std::swap(chain.previous, chain.next);
}

}  // namespace b2scene::edit
