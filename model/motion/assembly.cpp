#include "model/motion/assembly.h"

#include "model/motion/joint_motion.h"
#include "model/scene/names.h"

namespace b2scene::edit {

void Assembly::follow(const Successors& names) {
    mapReferences(NameKind::Body,
                  [&](const std::string& name) { return successorOf(name, names.bodies, names.instances); });
    mapReferences(NameKind::Joint,
                  [&](const std::string& name) { return successorOf(name, names.joints, names.instances); });
}

Assembly wholeOf(const Scene& scene) {
    Assembly assembly;
    for (const BodyId id : scene.bodies().ownIds()) assembly.bodies.push_back(scene[id]);
    for (const JointId id : scene.joints().ownIds()) assembly.joints.push_back(scene[id]);
    for (const InstanceId id : scene.instances().ids()) assembly.instances.emplace_back(scene[id]).placing.reset();
    const auto isOwn = [](const auto& item) { return !item.placedBy; };
    std::ranges::copy_if(scene.settings.images, std::back_inserter(assembly.backdrops), isOwn);
    std::ranges::copy_if(scene.settings.controls, std::back_inserter(assembly.controls), isOwn);
    std::ranges::copy_if(scene.settings.rules, std::back_inserter(assembly.rules), isOwn);
    assembly.isFilter = filterTestFor(scene, NameKind::Body);
    return assembly;
}

Scene sceneOf(Assembly assembly) {
    Scene scene;
    for (Body& body : assembly.bodies) scene.add(std::move(body));
    for (Joint& joint : assembly.joints) scene.add(std::move(joint));
    for (SceneInstance& instance : assembly.instances) scene.add(std::move(instance));
    scene.settings.images = std::move(assembly.backdrops);
    scene.settings.controls = std::move(assembly.controls);
    scene.settings.rules = std::move(assembly.rules);
    return scene;
}

void applyMotion(Assembly& assembly, const Motion& motion) {
    for (Body& body : assembly.bodies) applyMotion(body, motion);
    for (SceneInstance& instance : assembly.instances) applyMotion(instance, motion);
    for (Image& backdrop : assembly.backdrops) applyMap(backdrop, motion.map);

    JointFactors factors;
    NameSet reversed;
    NameSet reversedInRules;
    for (Joint& joint : assembly.joints) {
        const double factor = carry(joint, motion);
        if (factor != 1) factors[joint.name] = factor;
        if (reversesKeys(joint, factor)) reversed.insert(joint.name);
        if (reversesRules(joint, factor, motion)) reversedInRules.insert(joint.name);
    }
    for (Joint& joint : assembly.joints) {
        if (auto* gear = std::get_if<GearJoint>(&joint.kind)) adaptGear(*gear, factors);
    }
    for (Control& control : assembly.controls) {
        if (control.motorSpeed && reversed.contains(control.joint)) control.motorSpeed = 0 - *control.motorSpeed;
    }
    for (Rule& rule : assembly.rules) {
        if (rule.motorSpeed && reversedInRules.contains(rule.joint)) rule.motorSpeed = 0 - *rule.motorSpeed;
    }
}

}  // namespace b2scene::edit
