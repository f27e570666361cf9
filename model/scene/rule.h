#pragma once

#include <optional>
#include <string>

#include "model/base/handles.h"
#include "model/base/text.h"
#include "model/scene/comments.h"

namespace b2scene {

/// One effect, which follows when a touch begins. Like a control, it stands in for the game's code.
struct Rule {
    Names touch;  // two sides, each a category or preset, or else a body
    // Each names one of the sides, or any body.
    std::string remove;
    std::string respawn;
    std::string enable;
    std::string disable;
    std::string joint;
    std::optional<double> motorSpeed;  // in the joint's own unit
    Comments comments;
    std::optional<InstanceId> placedBy;  // see Scene
    /// What goes before a placed rule's names of bodies, such as "guard/". Only the matrix tells which names those are.
    std::string bodyPrefix;

    bool operator==(const Rule&) const = default;
};

}  // namespace b2scene
