#include "model/edit/transform.h"

#include "model/base/refusal.h"
#include "model/edit/body_measures.h"
#include "model/edit/targets.h"
#include "model/motion/joint_motion.h"
#include "model/motion/rounding.h"
#include "model/scene/scene_edit.h"
#include "model/scene/shape_points.h"

namespace b2scene::edit {
namespace {

/// By a joint's name, the factor by which its angle or translation now counts.
using JointFactors = std::map<std::string, double>;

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

void adaptGears(SceneEdit& edit, const std::set<JointId>& joints, const JointFactors& factors) {
    const auto factorOf = [&](const std::string& name) { return factors.contains(name) ? factors.at(name) : 1; };
    for (const JointId id : gearsOn(edit.original(), joints)) {
        auto& gear = std::get<GearJoint>(edit[id].kind);
        updateRatio(gear.ratio, gear.ratio * factorOf(gear.joint1) / factorOf(gear.joint2));
    }
}

void adaptControls(SceneEdit& edit, const JointFactors& factors) {
    const Scene& scene = edit.original();
    for (std::size_t index = 0; index < scene.settings.controls.size(); ++index) {
        const Control& control = scene.settings.controls[index];
        const auto factor = factors.find(control.joint);
        if (!control.motorSpeed || factor == factors.end() || factor->second > 0) continue;
        const auto* hinge = std::get_if<RevoluteJoint>(&scene[*scene.joints().find(control.joint)].kind);
        if (hinge && hinge->limit.enabled) edit[ControlRef{index}].motorSpeed = 0 - *control.motorSpeed;
    }
}

void moveJoints(SceneEdit& edit, const Targets& targets, const Motion& motion) {
    const Scene& scene = edit.original();
    const auto movedEnd = [&](BodyId id) {
        const bool moves = targets.bodies.contains(id);
        return MovedEnd{scene[id], moves ? edit[id] : scene[id], moves};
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
    adaptGears(edit, joints, factors);
    adaptControls(edit, factors);
}

Change transformed(const Scene& scene, const Selection& selection, const Motion& motion,
                   const NaturalSize& naturalSize = {}) {
    const Affine& map = motion.map;
    if (map.areaFactor() < 1e-12) throw Refusal("Scaling by zero would leave nothing.");

    const Targets targets = targetsOf(scene, unlockedIn(scene, selection));
    SceneEdit edit(scene);
    for (const BodyId id : targets.bodies) applyMotion(edit[id], motion, naturalSize);
    for (const FixtureRef ref : targets.fixtures) applyMap(edit[ref], map.seenFrom(frameOf(scene, ref.body)));
    for (const ImageRef ref : targets.images) applyMap(edit[ref], map.seenFrom(frameOf(scene, ref.body)), naturalSize);
    movePoints(edit, targets.points, map);
    moveJoints(edit, targets, motion);
    for (const BodyId id : targets.bodies) {
        // A joint counts whole turns, so only a free body can drop them.
        if (motion.turn != 0 && std::abs(edit[id].angle) > 180 && scene.jointsOn(scene[id].name).empty())
            edit[id].angle = roundAngle(std::remainder(edit[id].angle, 360));
    }
    return edit.finish();
}

}  // namespace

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
