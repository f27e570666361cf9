#include "model/play/keep_pose.h"

#include "model/base/box2d_math.h"
#include "model/motion/rounding.h"
#include "model/scene/scene_edit.h"

namespace b2scene {
namespace {

void keepRestLength(SceneEdit& edit, JointId id, const Run& run) {
    const auto* joint = std::get_if<DistanceJoint>(&edit.original()[id].kind);
    if (!joint || joint->length || !run.played().scene().contains(id)) return;
    const auto& played = run.played().compiled().joint(id);
    const auto* def = played ? std::get_if<DistanceJointDefinition>(&played->kind) : nullptr;
    if (!def) return;
    const double gap = distance(run.poseOf(played->bodyA).toWorld(joint->anchors.a),
                                run.poseOf(played->bodyB).toWorld(joint->anchors.b));
    if (std::abs(gap - def->length) > b2_linearSlop)
        std::get<DistanceJoint>(edit[id].kind).length = edit::roundLength(def->length);
}

}  // namespace

Change keepPose(const Scene& scene, const Run& run) {
    if (run.runaway()) return {};
    SceneEdit edit(scene);
    for (const BodyId id : scene.bodies().ids()) {
        const RecordedBody* state = run.recording().stateOf(id, run.cursor());
        if (!state || scene[id].path) continue;  // a path starts where its body does
        // What has not moved keeps its typed digits. The angle is not wrapped, since joint limits count turns.
        if (state->position != toBox2D(scene[id].position))
            edit[id].position = edit::roundLength(fromBox2D(state->position));
        if (state->angle != toFloatRadians(scene[id].angle)) edit[id].angle = edit::roundAngle(toDegrees(state->angle));
    }
    for (const JointId id : scene.joints().ids()) keepRestLength(edit, id, run);
    return edit.finish();
}

}  // namespace b2scene
