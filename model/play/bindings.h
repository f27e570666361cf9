#pragma once

#include <string>
#include <variant>
#include <vector>

#include "model/scene/scene.h"

namespace b2scene {

/// A sound control, with its names resolved, so that renaming a body does not disturb a run.
struct Binding {
    std::string key;  // canonical
    std::variant<BodyId, JointId> target;
    Control control;  // without its names and comments
    bool operator==(const Binding&) const = default;
};

using Bindings = std::vector<Binding>;

/// Leaves out the controls that have errors.
Bindings bindingsOf(const Scene& scene);

}  // namespace b2scene
