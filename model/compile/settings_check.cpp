#include "model/compile/settings_check.h"

#include <algorithm>

#include "model/compile/report.h"
#include "model/scene/keys.h"

namespace b2scene {
namespace {

void checkControl(const Scene& scene, const Control& control, const Report& report) {
    report.checkRanges(control);
    if (!canonicalKey(control.key)) {
        report.add(ProblemCode::UnknownName, "key",
                   concat("there is no such key. Use a letter, a digit, or one of ", join(namedKeys(), ", "), "."));
    }
    const auto effects = std::ranges::count(
        std::array{control.force.has_value(), control.impulse.has_value(), control.torque.has_value(),
                   control.velocityX.has_value(), control.velocityY.has_value()},
        true);
    const bool drivesJoint = !control.joint.empty() && control.motorSpeed && control.body.empty() && effects == 0;
    const bool drivesBody = !control.body.empty() && effects == 1 && control.joint.empty() && !control.motorSpeed;
    if (drivesBody) {
        report.resolve(scene.bodies(), "body", control.body);
    } else if (!drivesJoint) {
        report.add(ProblemCode::ConflictingKeys, "",
                   "it needs a joint with motor_speed, or a body with one of force, impulse, torque, velocity_x and "
                   "velocity_y.");
    } else if (const auto joint = report.resolve(scene.joints(), "joint", control.joint);
               joint && !motorOf(scene[*joint])) {
        report.add(ProblemCode::BadJoint, "joint",
                   concat(quote(control.joint), " has no motor; revolute, prismatic and wheel joints do."));
    }
}

}  // namespace

void checkSettings(const Scene& scene, Problems& problems) {
    const Report report(scene, SceneRef{}, problems);
    report.checkRanges(scene.settings);
    report.checkLinks(scene.settings.properties);
    for (LayerRef ref; scene.contains(ref); ++ref.index) {
        report.on(ref).checkRanges(scene[ref]);
        if (scene[ref].name.empty()) {
            report.on(ref).add(ProblemCode::BadName, "name", "it needs a name.");
        } else if (findLayer(scene.settings, scene[ref].name) != ref) {
            report.on(ref).add(ProblemCode::RepeatedName, "name", "another has this name too. Names must be unique.");
        }
    }
    for (ImageRef ref; ref.index < scene.settings.images.size(); ++ref.index) {
        report.on(ref).checkRanges(scene[ref]);
        report.on(ref).checkLinks(scene[ref].metadata.properties);
        const auto placer = scene[ref].placedBy;
        if (!placer || (scene.contains(*placer) && scene[*placer].layer != scene[ref].layer))
            report.on(ref).checkLayer(scene[ref].layer);
    }
}

void checkInstance(const Scene& scene, InstanceId id, Problems& problems) {
    const Report report(scene, id, problems);
    report.checkLayer(scene[id].layer);
    if (!scene[id].placing) return report.add(ProblemCode::BadInstance, "scene", "its prefab has not been read.");
    for (const InstanceFault& fault : scene[id].placing->faults)
        (fault.inOverride ? report.on(OverrideRef{id, *fault.inOverride}) : report)
            .add(fault.code, fault.key, fault.message);
}

void checkControls(const Scene& scene, Problems& problems) {
    const Report report(scene, SceneRef{}, problems);
    if (!scene.settings.follow.empty()) report.resolve(scene.bodies(), "follow", scene.settings.follow);
    for (std::size_t index = 0; index < scene.settings.controls.size(); ++index) {
        checkControl(scene, scene.settings.controls[index], report.on(ControlRef{index}));
    }
}

}  // namespace b2scene
