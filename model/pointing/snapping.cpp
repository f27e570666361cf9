#include "model/pointing/snapping.h"

#include "model/geometry/joint_layout.h"
#include "model/geometry/shape_geometry.h"
#include "model/motion/rounding.h"
#include "model/scene/layers.h"
#include "model/scene/shape_points.h"

namespace b2scene {
namespace {

class NearestPoint {
public:
    NearestPoint(Vec2 target, double reach) : target_(target), gap_(reach) {}

    void offer(Vec2 point) {
        if (distance(point, target_) > gap_) return;
        gap_ = distance(point, target_);
        best_ = point;
    }

    /// A shape's points are its corners, its ends, a capsule's tips and a circle's middle. Not the middle of a box:
    /// held by that, a tile would land half a cell off the grid.
    void offer(const Shape& shape, const Pose& pose) {
        for (const Vec2 point : pointsOf(shape)) offer(pose.toWorld(point));
        if (const auto* circle = std::get_if<Circle>(&shape)) offer(pose.toWorld(circle->center));
        if (const auto* capsule = std::get_if<Capsule>(&shape)) {
            const Vec2 toTip = normalized(capsule->points[1] - capsule->points[0]) * capsule->radius;
            offer(pose.toWorld(capsule->points[0] - toTip));
            offer(pose.toWorld(capsule->points[1] + toTip));
        }
        if (const auto* box = std::get_if<Box>(&shape)) {
            for (const Vec2 corner : cornersOf(*box)) offer(pose.toWorld(corner));
        }
    }

    const std::optional<Vec2>& best() const { return best_; }

private:
    Vec2 target_;
    double gap_;
    std::optional<Vec2> best_;
};

}  // namespace

Snapped snapPosition(const Scene& scene, const SpatialIndex& index, const SnapSettings& settings, Vec2 position,
                     double reach, const Selection& moving) {
    if (!settings.enabled) return {edit::roundLength(position)};
    NearestPoint nearest(position, reach);
    for (const BodyId id :
         settings.toPoints ? index.bodiesNear(scene, Bounds::around(position, reach)) : std::vector<BodyId>()) {
        const Body& body = scene[id];
        const auto placer = scene.placerOf(id);
        if (isHidden(scene, id) || moving.contains(id) || (placer && moving.contains(*placer))) continue;
        nearest.offer(body.position);
        for (FixtureRef fixture{id}; fixture.index < body.fixtures.size(); ++fixture.index) {
            const auto point = moving.lower_bound(PointRef{fixture});
            const bool pointMoves = point != moving.end() && std::holds_alternative<PointRef>(*point) &&
                                    std::get<PointRef>(*point).fixture == fixture;
            if (!pointMoves && !moving.contains(fixture)) nearest.offer(scene[fixture].shape, poseOf(body));
        }
    }
    if (nearest.best()) return {edit::roundLength(*nearest.best()), true};
    return {edit::roundLength(
        Vec2{edit::snapToStep(position.x, settings.grid), edit::snapToStep(position.y, settings.grid)})};
}

Vec2 gripOf(const Scene& scene, const SpatialIndex& index, const Selection& selection, Vec2 grabbed) {
    NearestPoint nearest(grabbed, Bounds::kInfinity);
    for (const ItemRef& item : withContents(scene, selection)) {
        const auto body = bodyOf(item);
        const Pose pose = body ? poseOf(scene[*body]) : Pose{};
        if (std::holds_alternative<BodyId>(item)) {
            if (scene[*body].fixtures.empty()) nearest.offer(pose.origin);
            for (const Fixture& fixture : scene[*body].fixtures) nearest.offer(fixture.shape, pose);
        } else if (const auto* fixture = std::get_if<FixtureRef>(&item)) {
            nearest.offer(scene[*fixture].shape, pose);
        } else if (const auto* image = std::get_if<ImageRef>(&item)) {
            nearest.offer(index.boxOf(scene[*image]), pose);
        } else if (const auto* point = std::get_if<PointRef>(&item)) {
            nearest.offer(pose.toWorld(pointsOf(scene[point->fixture].shape)[point->index]));
        } else if (const auto* instance = std::get_if<InstanceId>(&item)) {
            if (scene.isPlaceholder(*instance)) nearest.offer(scene[*instance].position);
        } else if (const auto* joint = std::get_if<JointId>(&item)) {
            if (const auto layout = layOutJoint(scene, *joint)) nearest.offer(Chain{layout->path}, {});
        }
    }
    return nearest.best().value_or(grabbed);
}

Vec2 constrainDirection(Vec2 offset, double degreesStep) {
    const Vec2 along = direction(edit::snapToStep(degreesOf(offset), degreesStep));
    return edit::roundLength(along * dot(offset, along));
}

}  // namespace b2scene
