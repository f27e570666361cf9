#pragma once

#include <vector>

#include "model/geometry/bounds.h"
#include "model/play/run.h"
#include "render/scene_view.h"

namespace b2scene::render {

/// Shows a run at its cursor, from the recording alone.
class RunView {
public:
    explicit RunView(const Run& run);

    SceneView within(const Bounds& visible) const;
    /// Around the body, however it is turned.
    Bounds boundsOf(BodyId body) const;

private:
    const Run& run_;
    std::vector<double> reaches_;  // m from the origin, by handle
};

}  // namespace b2scene::render
