#include "model/edit/targets.h"

#include "model/base/overloaded.h"

namespace b2scene::edit {

Targets targetsOf(const Scene& scene, const Selection& selection) {
    Targets targets;
    // A selection is sorted by kind, so each whole comes before its parts.
    for (const ItemRef& item : selection) {
        const auto owner = bodyOf(item);
        const bool isPart = owner && !std::holds_alternative<BodyId>(item);
        if (!scene.contains(item) || (isPart && targets.bodies.contains(*owner))) continue;
        std::visit(Overloaded{
                       [&](BodyId id) { targets.bodies.insert(targets.bodies.end(), id); },
                       [&](FixtureRef ref) { targets.fixtures.insert(ref); },
                       [&](PointRef ref) {
                           if (!targets.fixtures.contains(ref.fixture)) targets.points.insert(ref);
                       },
                       [&](JointId id) { targets.joints.insert(id); },
                       [&](ImageRef ref) { targets.images.insert(ref); },
                       [&](ControlRef ref) { targets.controls.insert(ref); },
                       [](const auto& /*notInTheWorld*/) {},
                   },
                   item);
    }
    return targets;
}

Selection stillIn(const Scene& scene, Selection selection) {
    std::erase_if(selection, [&](const ItemRef& item) { return !scene.contains(item); });
    return selection;
}

Selection unlockedIn(const Scene& scene, const Selection& selection) {
    Selection unlocked = stillIn(scene, selection);
    std::erase_if(unlocked, [&](const ItemRef& item) { return bodyOf(item) && scene[*bodyOf(item)].locked; });
    return unlocked;
}

std::set<JointId> jointsOn(const Scene& scene, const std::set<BodyId>& bodies) {
    std::set<JointId> joints;
    for (const BodyId body : bodies) {
        const std::vector<JointId> named = scene.jointsOn(scene[body].name);
        // Of bodies that share a name, joints mean the first.
        if (!named.empty() && scene.bodies().find(scene[body].name) == body) joints.insert(named.begin(), named.end());
    }
    return joints;
}

std::set<JointId> gearsOn(const Scene& scene, const std::set<JointId>& joints) {
    std::set<JointId> gears;
    for (const JointId joint : joints) {
        if (scene.joints().find(scene[joint].name) != joint) continue;
        for (const JointId gear : scene.gearsOn(scene[joint].name)) gears.insert(gear);
    }
    return gears;
}

std::optional<std::array<BodyId, 2>> endsOf(const Scene& scene, const Joint& joint) {
    const auto a = scene.bodies().find(joint.bodyA);
    const auto b = scene.bodies().find(joint.bodyB);
    if (!a || !b || typeOf(joint) == JointType::Gear) return std::nullopt;
    return std::array{*a, *b};
}

Pose frameOf(const Scene& scene, std::optional<BodyId> body) {
    return body ? poseOf(scene[*body]) : Pose{};
}

}  // namespace b2scene::edit
