#include "model/play/path_preview.h"

#include "model/base/box2d_math.h"

namespace b2scene {

PathPreview::PathPreview(const Blueprint& blueprint, const std::set<BodyId>& bodies)
    : simulation_(std::make_unique<Simulation>(blueprint)),
      lastStep_(static_cast<int>(std::lround(kPreviewSpan.count() * blueprint.settings().world.hertz))) {
    for (const BodyId id : bodies) {
        if (simulation_->built()[id].body->GetType() != b2_staticBody) paths_.push_back({id});
    }
    extendPaths();
}

void PathPreview::advance(const Clock& clock, Seconds slice) {
    const Seconds deadline = clock() + slice;
    while (simulation_) {
        simulation_->step();
        const bool ranAway = simulation_->findRunaway().has_value();
        if (!ranAway) extendPaths();
        if (ranAway || simulation_->stepCount() >= lastStep_) simulation_.reset();
        if (clock() >= deadline) return;
    }
}

void PathPreview::extendPaths() {
    for (Path& path : paths_) {
        const b2Body& body = *simulation_->built()[path.body].body;
        path.points.push_back(fromBox2D(body.GetWorldCenter()));
        path.end = fromBox2D(body.GetTransform());
    }
}

}  // namespace b2scene
