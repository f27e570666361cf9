#pragma once

#include <functional>
#include <vector>

#include "model/compile/compiled_scene.h"

namespace b2scene::render {

struct BodyState {
    Pose pose;
    bool awake = true;
    std::optional<bool> enabled;  // unset, as the scene has it
};

/// What to draw: a scene as it is edited, or as it stands at a moment of a run.
struct SceneView {
    const Scene& scene;
    const CompiledScene& compiled;
    std::vector<BodyId> bodies;   // those that may be visible, in file order
    std::vector<JointId> joints;  // likewise
    std::function<BodyState(BodyId)> stateOf;

    Pose poseOf(BodyId body) const { return stateOf(body).pose; }
};

enum class Emphasis { Normal, Dimmed, Lit };

struct SceneStyle {
    bool shapes = true;
    bool joints = true;
    bool pieces = false;                           // the convex pieces of polygons
    std::function<Emphasis(FixtureRef)> emphasis;  // if empty, all are normal
};

}  // namespace b2scene::render
