#pragma once

#include "render/canvas.h"
#include "render/scene_view.h"

namespace b2scene::render {

/// The radius of a selected joint's limit arc, and the length of its axis.
constexpr double kJointHandleReach = 48;  // pixels

enum class JointDetail {
    Distant,  // only a line between its anchors
    Brief,
    Selected,  // also which bodies it joins, and its limits at the size of their handles
};

/// Each type has a symbol of its own.
void paintJoint(Canvas& canvas, const SceneView& view, JointId id, JointDetail detail);

}  // namespace b2scene::render
