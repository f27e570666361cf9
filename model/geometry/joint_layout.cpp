#include "model/geometry/joint_layout.h"

namespace b2scene {

std::optional<JointLayout> layOutJoint(const Scene& scene, JointId id, const std::function<Pose(BodyId)>& poseOfBody) {
    const Joint& joint = scene[id];
    if (const auto* gear = std::get_if<GearJoint>(&joint.kind)) {
        const auto side = [&](const std::string& name) {
            const auto geared = scene.joints().find(name);
            return geared && typeOf(scene[*geared]) != JointType::Gear ? layOutJoint(scene, *geared, poseOfBody)
                                                                       : std::nullopt;
        };
        const auto first = side(gear->joint1);
        const auto second = side(gear->joint2);
        if (!first || !second) return std::nullopt;
        return JointLayout{
            first->bodyB, second->bodyB, first->poseB, second->poseB, {first->path.back(), second->path.back()}};
    }

    const auto a = scene.bodies().find(joint.bodyA);
    const auto b = scene.bodies().find(joint.bodyB);
    if (!a || !b) return std::nullopt;
    JointLayout layout{*a, *b, poseOfBody(*a), poseOfBody(*b)};
    const Anchors anchors =
        anchorsOf(joint) ? *anchorsOf(joint) : Anchors{std::get<MotorJoint>(joint.kind).linearOffset, {}};
    layout.path.push_back(layout.poseA.toWorld(anchors.a));
    if (const auto* pulley = std::get_if<PulleyJoint>(&joint.kind))
        layout.path.insert(layout.path.end(), {pulley->groundAnchorA, pulley->groundAnchorB});
    layout.path.push_back(layout.poseB.toWorld(anchors.b));
    return layout;
}

std::optional<JointLayout> layOutJoint(const Scene& scene, JointId id) {
    return layOutJoint(scene, id, [&scene](BodyId body) { return poseOf(scene[body]); });
}

}  // namespace b2scene
