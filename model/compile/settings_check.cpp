#include "model/compile/settings_check.h"

#include <algorithm>

#include "model/compile/report.h"

namespace b2scene {

void checkSettings(const Scene& scene, Problems& problems) {
    const Report report(scene, SceneRef{}, problems);
    report.checkRanges(scene.settings);
    report.checkLinks(scene.settings.properties);
    for (LayerRef ref; scene.contains(ref); ++ref.index) {
        report.on(ref).checkRanges(scene[ref]);
        if (scene[ref].name.empty()) {
            report.on(ref).add(ProblemCode::BadName, "name", "it needs a name.");
        } else if (findLayer(scene.settings, scene[ref].name) != ref) {
            report.on(ref).add(ProblemCode::RepeatedName, "name", "another has this name too. Names must be unique.");
        }
    }
    for (ImageRef ref; ref.index < scene.settings.images.size(); ++ref.index) {
        report.on(ref).checkRanges(scene[ref]);
        report.on(ref).checkLinks(scene[ref].metadata.properties);
        const auto placer = scene[ref].placedBy;
        if (!placer || (scene.contains(*placer) && scene[*placer].layer != scene[ref].layer))
            report.on(ref).checkLayer(scene[ref].layer);
    }
}

void checkInstance(const Scene& scene, InstanceId id, Problems& problems) {
    const Report report(scene, id, problems);
    report.checkLayer(scene[id].layer);
    if (!scene[id].placing) return report.add(ProblemCode::BadInstance, "scene", "its prefab has not been read.");
    for (const InstanceFault& fault : scene[id].placing->faults)
        (fault.inOverride ? report.on(OverrideRef{id, *fault.inOverride}) : report)
            .add(fault.code, fault.key, fault.message);
}

}  // namespace b2scene
