#include "model/edit/transform.h"

#include "model/base/refusal.h"
#include "model/edit/body_measures.h"
#include "model/edit/targets.h"
#include "model/motion/joint_motion.h"
#include "model/motion/rounding.h"
#include "model/scene/shape_points.h"

namespace b2scene::edit {
namespace {

void movePoints(SceneEdit& edit, const std::set<PointRef>& points, const Affine& map) {
    std::map<FixtureRef, std::size_t> counts;
    for (const PointRef point : points) {
        Shape& shape = edit[point.fixture].shape;
        Vec2& place = pointsOf(shape)[point.index];
        updateLength(place, map.seenFrom(frameOf(edit.original(), point.fixture.body))(place));
        auto* chain = std::get_if<Chain>(&shape);
        if (chain && map.mirrors() && ++counts[point.fixture] == chain->points.size()) reverseChain(*chain);
    }
}

/// For controls or for rules. `reverses` is given the joint and its factor.
template <class Ref, class Reverses>
void adaptMotorSpeeds(SceneEdit& edit, const JointFactors& factors, Reverses reverses) {
    const Scene& scene = edit.original();
    for (Ref ref; !factors.empty() && scene.contains(ref); ++ref.index) {
        const auto factor = factors.find(scene[ref].joint);
        if (!scene[ref].motorSpeed || factor == factors.end()) continue;
        if (reverses(scene[*scene.joints().find(factor->first)], factor->second))
            edit[ref].motorSpeed = 0 - *scene[ref].motorSpeed;
    }
}

/// A body that goes along with its instance turns as that does.
double extraTurnOf(const Scene& scene, BodyId body, const Targets& targets, const Motion& motion) {
    const auto placer = scene.placerOf(body);
    return placer && targets.instances.contains(*placer) ? motion.extraTurnOfInstance() : 0;
}

void moveJoints(SceneEdit& edit, const Targets& targets, const Motion& motion) {
    const Scene& scene = edit.original();
    const auto movedEnd = [&](BodyId id) {
        const bool moves = targets.bodies.contains(id);
        return MovedEnd{scene[id], moves ? edit[id] : scene[id], moves, extraTurnOf(scene, id, targets, motion)};
    };
    std::set<JointId> joints = jointsOn(scene, targets.bodies);
    joints.insert(targets.joints.begin(), targets.joints.end());
    JointFactors factors;
    for (const JointId id : joints) {
        const auto ends = endsOf(scene, scene[id]);
        if (!ends) continue;
        factors[scene[id].name] = applyMotion(
            edit[id], {motion, movedEnd(ends->front()), movedEnd(ends->back()), targets.joints.contains(id)});
    }
    for (const JointId id : gearsOn(scene, joints)) adaptGear(std::get<GearJoint>(edit[id].kind), factors);
    adaptMotorSpeeds<ControlRef>(edit, factors, reversesKeys);
    adaptMotorSpeeds<RuleRef>(
        edit, factors, [&motion](const Joint& joint, double factor) { return reversesRules(joint, factor, motion); });
}

/// A joint counts whole turns, so only what is free can drop them.
void dropWholeTurns(SceneEdit& edit, const Targets& targets) {
    const Scene& scene = edit.original();
    const auto drop = [](double& angle) { angle = roundAngle(std::remainder(angle, 360)); };
    for (const BodyId id : targets.bodies) {
        if (std::abs(edit[id].angle) > 180 && scene.jointsOn(scene[id].name).empty()) drop(edit[id].angle);
    }
    for (const InstanceId id : targets.instances) {
        if (std::abs(edit[id].angle) <= 180) continue;
        const std::set<JointId> joints = jointsOn(scene, {scene.bodiesOf(id).begin(), scene.bodiesOf(id).end()});
        if (std::ranges::all_of(joints, [&](JointId joint) { return scene.placerOf(joint) == id; }))
            drop(edit[id].angle);
    }
}

Change transformed(const Scene& scene, const Selection& selection, const Motion& motion,
                   const NaturalSize& naturalSize = {}) {
    SceneEdit edit(scene);
    transform(edit, selection, motion, naturalSize);
    return edit.finish();
}

}  // namespace

void transform(SceneEdit& edit, const Selection& selection, const Motion& motion, const NaturalSize& naturalSize) {
    const Scene& scene = edit.original();
    const Affine& map = motion.map;
    if (map.areaFactor() < 1e-12) throw Refusal("Scaling by zero would leave nothing.");

    Targets targets = targetsOf(scene, unlockedIn(scene, selection));
    if (!targets.instances.empty() && !map.keepsProportions()) throw Refusal("An instance keeps its proportions.");
    for (const InstanceId id : targets.instances) {
        applyMotion(edit[id], motion);
        // For the joints, gears and keys that hold on to it from outside.
        targets.bodies.insert(scene.bodiesOf(id).begin(), scene.bodiesOf(id).end());
    }
    for (const BodyId id : targets.bodies)
        applyMotion(edit[id], {map, motion.turn + extraTurnOf(scene, id, targets, motion)}, naturalSize);
    for (const FixtureRef ref : targets.fixtures) applyMap(edit[ref], map.seenFrom(frameOf(scene, ref.body)));
    for (const ImageRef ref : targets.images) applyMap(edit[ref], map.seenFrom(frameOf(scene, ref.body)), naturalSize);
    movePoints(edit, targets.points, map);
    moveJoints(edit, targets, motion);
    if (motion.turn != 0) dropWholeTurns(edit, targets);
}

Change move(const Scene& scene, const Selection& selection, Vec2 offset) {
    // Rounded first, so that bodies which move together keep their distance.
    return transformed(scene, selection, {Affine::shift(roundLength(offset))});
}

Change rotate(const Scene& scene, const Selection& selection, Vec2 pivot, double degrees) {
    const double turn = roundAngle(degrees);
    return transformed(scene, selection, {Affine::toWorld(Pose::at({}, turn)).about(pivot), turn});
}

Change scale(const Scene& scene, const Selection& selection, Vec2 pivot, Vec2 factors, const NaturalSize& naturalSize) {
    return transformed(scene, selection, {Affine::stretch(factors).about(pivot)}, naturalSize);
}

Change mirror(const Scene& scene, const Selection& selection, Axis axis, Vec2 pivot) {
    const Vec2 factors = axis == Axis::Vertical ? Vec2{-1, 1} : Vec2{1, -1};
    // About such a pivot, rounded values map to rounded values, so mirroring again restores them.
    return scale(scene, selection, roundLength(pivot * 2) / 2, factors);
}

Bounds boundsOf(const Scene& scene, const Selection& selection, const NaturalSize& naturalSize) {
    Bounds bounds;
    for (const ItemRef& item : selection) {
        if (!scene.contains(item)) continue;
        // A gear is drawn between its joints, but has no place of its own to move.
        const auto* joint = std::get_if<JointId>(&item);
        if (!joint || typeOf(scene[*joint]) != JointType::Gear) bounds.include(worldBoundsOf(scene, item, naturalSize));
    }
    return bounds;
}

}  // namespace b2scene::edit
