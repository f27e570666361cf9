#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "model/base/handles.h"
#include "model/scene/body.h"
#include "model/scene/collision.h"
#include "model/scene/instance.h"
#include "model/scene/item_list.h"
#include "model/scene/joint.h"
#include "model/scene/settings.h"

namespace b2scene {

using BodyChange = ItemChange<BodyId, Body>;
using JointChange = ItemChange<JointId, Joint>;
using InstanceChange = ItemChange<InstanceId, SceneInstance>;

template <class Value>
struct Replacement {
    Value before;
    Value after;
};

class SceneEdit;

/// A part of an edit that is made in each scene alike. It may throw if it does not suit one.
using Rewrite = std::function<void(SceneEdit&)>;

/// The new paths of items that an edit has taken into an instance or out of one, by their old paths.
struct Successors {
    using Paths = std::map<std::string, std::string, std::less<>>;

    Paths bodies;
    Paths joints;
    Paths instances;
};

/// What an edit does: the before and after of all that it touches, and of nothing else.
struct Change {
    std::optional<Replacement<Settings>> settings;
    std::optional<Replacement<Collision>> collision;
    std::vector<BodyChange> bodies;         // sorted by handle
    std::vector<JointChange> joints;        // sorted by handle
    std::vector<InstanceChange> instances;  // sorted by handle
    Successors successors;                  // for the scenes that place this one
    Rewrite inOtherScenes;  // that share the matrix, so that they go on meaning the same; empty for most

    /// In this scene.
    bool empty() const { return !settings && !collision && bodies.empty() && joints.empty() && instances.empty(); }
};

/// An instance that comes or goes does too.
inline bool altersOverrides(const InstanceChange& instance) {
    return !instance.before.item || !instance.after.item ||
           instance.before.item->overrides != instance.after.item->overrides;
}

Change inverse(Change change);

/// One change with the effect of both. What the second puts back is left out.
Change combine(const Change& first, const Change& second);

}  // namespace b2scene
