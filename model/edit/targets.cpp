#include "model/edit/targets.h"

#include "model/base/overloaded.h"
#include "model/base/refusal.h"
#include "model/scene/layers.h"
#include "model/scene/names.h"

namespace b2scene::edit {

Targets targetsOf(const Scene& scene, const Selection& selection) {
    Targets targets;
    // A selection is sorted by kind, so each whole comes before its parts.
    for (const ItemRef& item : selection) {
        const auto owner = bodyOf(item);
        const bool isPart = owner && !std::holds_alternative<BodyId>(item);
        if (!scene.contains(item) || (isPart && targets.bodies.contains(*owner))) continue;
        if (const auto placer = scene.placerOf(item); placer && selection.contains(*placer)) continue;
        std::visit(Overloaded{
                       [&](BodyId id) { targets.bodies.insert(targets.bodies.end(), id); },
                       [&](FixtureRef ref) { targets.fixtures.insert(ref); },
                       [&](PointRef ref) {
                           if (!targets.fixtures.contains(ref.fixture)) targets.points.insert(ref);
                       },
                       [&](JointId id) { targets.joints.insert(id); },
                       [&](ImageRef ref) { targets.images.insert(ref); },
                       [&](ControlRef ref) { targets.controls.insert(ref); },
                       [&](RuleRef ref) { targets.rules.insert(ref); },
                       [&](TestRef ref) { targets.tests.insert(ref); },
                       [&](KeyHoldRef ref) { targets.keyHolds.insert(ref); },
                       [&](ExpectationRef ref) { targets.expectations.insert(ref); },
                       [&](InstanceId id) { targets.instances.insert(targets.instances.end(), id); },
                       [&](LayerRef ref) { targets.layers.insert(ref); },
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
    std::erase_if(unlocked, [&](const ItemRef& item) { return isLocked(scene, item); });
    return unlocked;
}

void refuseIfPlaced(const Scene& scene, const ItemRef& item, std::string_view verb) {
    const auto placer = scene.placerOf(item);
    if (!placer) return;
    throw Refusal(concat(describe(scene, item), " comes from ", quote(scene[*placer].scene), ", so it cannot be ", verb,
                         " here. Open the prefab, or unpack the instance."));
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
