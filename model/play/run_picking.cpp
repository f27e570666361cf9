#include "model/play/run_picking.h"

#include "model/geometry/shape_geometry.h"

namespace b2scene {

std::optional<BodyId> bodyAt(const Run& run, Vec2 point, double reach) {
    if (run.bomb() && distance(run.poseOf(kBomb).origin, point) <= kBombRadius + reach) return kBomb;
    const Scene& scene = run.played().scene();
    std::optional<BodyId> best;
    std::pair bestRank(true, reach);
    for (const BodyId id : scene.bodies().ids()) {
        const Body& body = scene[id];
        if (body.hidden || body.locked) continue;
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

}  // namespace b2scene
