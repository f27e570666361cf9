#include "model/play/path_preview.h"

#include <algorithm>

#include "model/base/box2d_math.h"

namespace b2scene {

PathPreview::PathPreview(const Blueprint& blueprint, Script script, const std::set<BodyId>& bodies)
    : sandbox_(std::make_unique<Sandbox>(blueprint, std::move(script))),
      lastStep_(static_cast<int>(std::lround(kPreviewSpan.count() * blueprint.settings().world.hertz))) {
    for (const BodyId id : bodies) {
        if (sandbox_->simulation().built()[id].body->GetType() != b2_staticBody) paths_.push_back({id});
    }
    extendPaths();
}

void PathPreview::advance(const Clock& clock, Seconds slice) {
    const Seconds deadline = clock() + slice;
    while (sandbox_) {
        sandbox_->step();
        const bool ranAway = sandbox_->simulation().findRunaway().has_value();
        if (!ranAway) extendPaths();
        if (ranAway || sandbox_->simulation().stepCount() >= lastStep_) sandbox_.reset();
        if (clock() >= deadline) return;
    }
}

void PathPreview::extendPaths() {
    for (Path& path : paths_) {
        const auto endsIt = [&path](const Verdict& verdict) {
            return verdict.body == path.body && (verdict.fate == Fate::Respawn || verdict.fate == Fate::Remove);
        };
        path.isCutShort = path.isCutShort || std::ranges::any_of(sandbox_->verdicts(), endsIt);
        if (path.isCutShort) continue;
        const b2Body& body = *sandbox_->simulation().built()[path.body].body;
        path.points.push_back(fromBox2D(body.GetWorldCenter()));
        path.end = fromBox2D(body.GetTransform());
    }
}

}  // namespace b2scene
