#include "model/edit/mass.h"

#include <algorithm>

#include "model/edit/body_measures.h"
#include "model/motion/rounding.h"
#include "model/scene/scene_edit.h"

namespace b2scene::edit {
namespace {

std::vector<BodyId> selectedDynamicBodies(const Scene& scene, const Selection& selection) {
    std::vector<BodyId> bodies = selected<BodyId>(selection);
    std::erase_if(bodies, [&scene](BodyId id) { return scene[id].type != BodyType::Dynamic; });
    return bodies;
}

}  // namespace

std::optional<MassSummary> summarizeMass(const Scene& scene, const CompiledScene& compiled,
                                         const Selection& selection) {
    const std::vector<BodyId> bodies = selectedDynamicBodies(scene, selection);
    if (bodies.empty()) return std::nullopt;
    MassData total{.mass = 0};
    for (const BodyId id : bodies) {
        MassData part = massOf(*compiled.body(id));
        if (bodies.size() > 1) part.center = poseOf(scene[id]).toWorld(part.center);
        total = combineMasses(total, part);
    }
    total.center = roundLength(total.center);
    return MassSummary{total,
                       std::ranges::all_of(bodies, [&scene](BodyId id) { return scene[id].massData.has_value(); })};
}

Change overrideMass(const Scene& scene, const CompiledScene& compiled, const Selection& selection) {
    constexpr int kDigits = 5;
    SceneEdit edit(scene);
    for (const BodyId id : selectedDynamicBodies(scene, selection)) {
        if (scene[id].massData) continue;
        const MassData given = massOf(*compiled.body(id));
        edit[id].massData = given.mass > 0 ? MassData{roundToDigits(given.mass, kDigits), roundLength(given.center),
                                                      roundToDigits(given.inertia, kDigits)}
                                           : MassData();
    }
    return edit.finish();
}

Change clearMassOverride(const Scene& scene, const Selection& selection) {
    SceneEdit edit(scene);
    for (const BodyId id : selectedDynamicBodies(scene, selection)) edit[id].massData.reset();
    return edit.finish();
}

}  // namespace b2scene::edit
