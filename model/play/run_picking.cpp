#include "model/play/run_picking.h"

#include "model/geometry/joint_layout.h"
#include "model/geometry/shape_geometry.h"
#include "model/scene/layers.h"

namespace b2scene {

std::optional<BodyId> bodyAt(const Run& run, Vec2 point, double reach) {
    if (run.bomb() && distance(run.poseOf(kBomb).origin, point) <= kBombRadius + reach) return kBomb;
    const Scene& scene = run.played().scene();
    std::optional<BodyId> best;
    std::pair bestRank(true, reach);
    for (const BodyId id : scene.bodies().ids()) {
        const Body& body = scene[id];
        if (isHidden(scene, id) || isLocked(scene, id) || run.presenceOf(id) == Presence::Removed) continue;
        const Vec2 local = run.poseOf(id).toLocal(point);
        for (const Fixture& fixture : body.fixtures) {
            const std::pair rank(body.type != BodyType::Dynamic, distanceTo(fixture.shape, local));
            if (rank.second > reach || rank > bestRank) continue;
            best = id;
            bestRank = rank;
        }
    }
    return best;
}

std::optional<JointId> jointAt(const Run& run, Vec2 point, double reach) {
    const Scene& scene = run.played().scene();
    std::optional<JointId> best;
    for (const JointId id : scene.joints().ids()) {
        const auto layout = layOutJoint(scene, id, [&run](BodyId body) { return run.poseOf(body); });
        if (!layout) continue;
        const double gap = std::min(distance(layout->path.front(), point), distance(layout->path.back(), point));
        if (gap > reach) continue;
        best = id;
        reach = gap;
    }
    return best;
}

}  // namespace b2scene
