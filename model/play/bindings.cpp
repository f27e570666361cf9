#include "model/play/bindings.h"

#include <algorithm>

#include "model/compile/play_check.h"
#include "model/scene/keys.h"

namespace b2scene {

Control Binding::named(const Scene& scene) const {
    Control whole = control;
    (control.motorSpeed ? whole.joint : whole.body) = std::visit([&scene](auto id) { return scene[id].name; }, target);
    return whole;
}

Bindings bindingsOf(const Scene& scene) {
    Problems problems;
    checkControls(scene, problems);
    Bindings bindings;
    for (std::size_t index = 0; index < scene.settings.controls.size(); ++index) {
        if (std::ranges::count(problems, ItemRef{ControlRef{index}}, &Problem::item) > 0) continue;
        const Control& control = scene.settings.controls[index];
        Binding& binding = bindings.emplace_back(Binding{*canonicalKey(control.key), {}, control});
        if (control.motorSpeed) {
            binding.target = *scene.joints().find(control.joint);
        } else {
            binding.target = *scene.bodies().find(control.body);
        }
        binding.control.joint.clear();
        binding.control.body.clear();
        binding.control.comments = {};
    }
    return bindings;
}

std::string describeEffect(const Scene& scene, const Control& control) {
    const auto pair = [](Vec2 v) { return concat("(", v.x, ", ", v.y, ")"); };
    Names effects;
    if (control.motorSpeed) {
        const auto joint = scene.joints().find(control.joint);
        const bool slides = joint && typeOf(scene[*joint]) == JointType::Prismatic;
        effects.push_back(concat("motor ", *control.motorSpeed, slides ? " m/s" : "°/s"));
    }
    if (control.force) effects.push_back(concat("force ", pair(*control.force), " N"));
    if (control.impulse) effects.push_back(concat("impulse ", pair(*control.impulse), " N·s"));
    if (control.torque) effects.push_back(concat("torque ", *control.torque, " N·m"));
    if (control.velocityX) effects.push_back(concat("velocity x ", *control.velocityX, " m/s"));
    if (control.velocityY) effects.push_back(concat("velocity y ", *control.velocityY, " m/s"));
    return concat(control.joint.empty() ? control.body : control.joint, ": ", join(effects, ", "),
                  control.grounded ? ", from the ground" : "");
}

}  // namespace b2scene
