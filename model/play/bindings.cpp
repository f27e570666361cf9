#include "model/play/bindings.h"

#include <algorithm>

#include "model/compile/settings_check.h"
#include "model/scene/keys.h"

namespace b2scene {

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

}  // namespace b2scene
