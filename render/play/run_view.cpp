#include "render/play/run_view.h"

#include "model/base/box2d_math.h"
#include "model/geometry/shape_geometry.h"

namespace b2scene::render {

RunView::RunView(const Run& run) : run_(run) {
    const Bodies& bodies = run.played().scene().bodies();
    reaches_.resize(bodies.nextNumber());
    for (const BodyId id : bodies.ids()) {
        Bounds local = Bounds::around({});
        for (const Fixture& fixture : bodies[id].fixtures) local.include(b2scene::boundsOf(fixture.shape, {}));
        double& reach = reaches_[static_cast<std::size_t>(id)];
        for (const Vec2 corner : local.corners()) reach = std::max(reach, length(corner));
    }
}

SceneView RunView::within(const Bounds& visible) const {
    const Scene& scene = run_.played().scene();
    const auto stateOf = [&run = run_](BodyId id) {
        const RecordedBody* recorded = run.recording().stateOf(id, run.cursor());
        const bool enabled = run.presenceOf(id) == Presence::Enabled;
        return recorded ? BodyState{recorded->pose(), recorded->awake, enabled}
                        : BodyState{run.poseOf(id), true, enabled};
    };
    SceneView view{scene, run_.played().compiled(), {}, {}, stateOf};
    const auto isRemoved = [this](BodyId id) { return run_.presenceOf(id) == Presence::Removed; };
    // A body at NaN overlaps nothing, so it is never drawn.
    for (const BodyId id : scene.bodies().ids()) {
        if ((visible.overlaps(boundsOf(id)) || !scene[id].images.empty()) && !isRemoved(id)) view.bodies.push_back(id);
    }
    if (run_.runaway()) return view;
    std::ranges::copy_if(scene.joints().ids(), std::back_inserter(view.joints), [&](JointId id) {
        const auto& joint = view.compiled.joint(id);
        return !joint || (!isRemoved(joint->bodyA) && !isRemoved(joint->bodyB));
    });
    return view;
}

Bounds RunView::boundsOf(BodyId body) const {
    const RecordedBody* recorded = run_.recording().stateOf(body, run_.cursor());
    const Vec2 origin = recorded ? fromBox2D(recorded->position) : run_.played().scene()[body].position;
    return Bounds::around(origin, reaches_[static_cast<std::size_t>(body)]);
}

}  // namespace b2scene::render
