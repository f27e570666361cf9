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
    /// The control with its target's name in a scene that has the target.
    Control named(const Scene& scene) const;
    bool operator==(const Binding&) const = default;
};

using Bindings = std::vector<Binding>;

/// Leaves out the controls that have errors.
Bindings bindingsOf(const Scene& scene);

/// What the key does, such as "hero: velocity y 12 m/s". The control may be unfinished.
std::string describeEffect(const Scene& scene, const Control& control);

}  // namespace b2scene
