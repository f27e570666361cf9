#pragma once

#include "model/motion/motion.h"
#include "model/scene/references.h"

namespace b2scene::edit {

/// Items outside any scene, on their way to being copies, a prefab, or what an instance places.
struct Assembly {
    std::vector<Body> bodies;
    std::vector<Joint> joints;
    std::vector<SceneInstance> instances;
    std::vector<Image> backdrops;
    std::vector<Control> controls;
    std::vector<Rule> rules;
    FilterTest isFilter;  // for the sides of those

    /// Calls `visit(item)` for each, and for the bodies' parts.
    template <class Visit>
    void forEachItem(Visit visit) {
        for (Body& body : bodies) forEachPart({}, body, [&visit](auto /*ref*/, auto& part) { visit(part); });
        std::ranges::for_each(joints, visit);
        std::ranges::for_each(instances, visit);
        std::ranges::for_each(backdrops, visit);
        std::ranges::for_each(controls, visit);
        std::ranges::for_each(rules, visit);
    }

    void mapReferences(NameKind kind, const NameMap& map) {
        forEachItem([&](auto& item) { b2scene::mapReferences(item, kind, map, isFilter); });
    }

    /// Has all references to bodies and joints use their new paths.
    void follow(const Successors& names);
};

/// All that is authored in a scene.
Assembly wholeOf(const Scene& scene);
/// The other way round.
Scene sceneOf(Assembly assembly);

/// Moves it as one, as the editor would. The motion keeps proportions.
void applyMotion(Assembly& assembly, const Motion& motion);

}  // namespace b2scene::edit
