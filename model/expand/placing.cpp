#include "model/expand/placing.h"

#include "model/base/files.h"
#include "model/base/overloaded.h"
#include "model/motion/rounding.h"
#include "model/scene/names.h"
#include "model/scene/overrides.h"

namespace b2scene {
namespace {

edit::Assembly itemsUnderPaths(const PrefabScene::Expanded& prefab, InstanceId id, const SceneInstance& instance) {
    const Scene& source = *prefab.scene;
    const NameMap toPath = [start = instance.name + "/"](const std::string& name) { return start + name; };
    const auto follow = [&toPath](auto& item) {
        mapReferences(item, NameKind::Body, toPath);
        mapReferences(item, NameKind::Joint, toPath);
    };
    edit::Assembly items{.backdrops = source.settings.images, .controls = source.settings.controls};
    items.bodies.reserve(source.bodies().size());
    for (const BodyId original : source.bodies().ids()) {
        Body& body = items.bodies.emplace_back(source[original]);
        body.name = toPath(body.name);
        body.layer = instance.layer;
        body.hidden = body.hidden || instance.hidden;
        body.locked = instance.locked;
        if (prefab.hasLinks) forEachPart({}, body, [&follow](auto /*ref*/, auto& part) { follow(part); });
    }
    items.joints.reserve(source.joints().size());
    for (const JointId original : source.joints().ids()) {
        Joint& joint = items.joints.emplace_back(source[original]);
        joint.name = toPath(joint.name);
        follow(joint);
    }
    for (Image& backdrop : items.backdrops) {
        if (!backdrop.name.empty()) backdrop.name = toPath(backdrop.name);
        backdrop.layer = instance.layer;
        backdrop.placedBy = id;
        follow(backdrop);
    }
    for (Control& control : items.controls) {
        control.placedBy = id;
        follow(control);
    }
    return items;
}

std::vector<Rule> placedRules(InstanceId id, const SceneInstance& instance, const Placing& placing) {
    std::vector<Rule> rules = placing.prefab->settings.rules;
    for (Rule& rule : rules) {
        rule.placedBy = id;
        rule.bodyPrefix.insert(0, instance.name + "/");
        if (!rule.joint.empty()) rule.joint.insert(0, instance.name + "/");
        if (!placing.sharesMatrix) spellOutBodies(rule, {});
    }
    return rules;
}

std::string whyNothingIsOverridden(const Scene& scene, const SceneInstance& instance, const Scene& prefab,
                                   const Override& given) {
    constexpr std::size_t kMostComparisons = 200'000;  // many faults must not take quadratic time
    Names candidates;
    if ((prefab.bodies().size() + prefab.joints().size()) * scene.instances().size() * instance.overrides.size() <=
        kMostComparisons) {
        const auto offer = [&](auto ref, const auto& /*item*/) {
            if (overrideKindOf(ref) == given.kind) candidates.push_back(overridePathOf(prefab, ref));
        };
        for (const BodyId id : prefab.bodies().ids()) forEachPart(id, prefab[id], offer);
        for (const JointId id : prefab.joints().ids()) offer(id, prefab[id]);
    }
    return concat(quote(instance.scene), " has no ", kOverrideKeys.at(static_cast<std::size_t>(given.kind)), " named ",
                  quote(given.item), ".", suggestion(given.item, candidates));
}

std::optional<std::string> applyTo(edit::Assembly& items, const Scene& prefab, const ItemRef& item,
                                   const Override& given) {
    if (const auto* joint = std::get_if<JointId>(&item))
        return applyOverride(items.joints[prefab.joints().indexOf(*joint)], given);
    Body* body = bodyOf(item) ? &items.bodies[prefab.bodies().indexOf(*bodyOf(item))] : nullptr;
    if (const auto* fixture = std::get_if<FixtureRef>(&item))
        return applyOverride(body->fixtures[fixture->index], given);
    if (const auto* image = std::get_if<ImageRef>(&item))
        return applyOverride((body ? body->images : items.backdrops)[image->index], given);
    return applyOverride(*body, given);
}

void applyOverrides(const Scene& scene, const SceneInstance& instance, edit::Assembly& items, Placing& placing) {
    const Scene& prefab = *placing.prefab;
    for (std::size_t index = 0; index < instance.overrides.size(); ++index) {
        Override given = instance.overrides[index];
        for (const NameKind kind : {NameKind::Body, NameKind::Joint}) {
            mapReferences(given, kind, [&](const std::string& name) {
                return isOuterName(scene, kind, name) ? name : concat(instance.name, "/", name);
            });
        }
        if (const auto item = findOverridden(prefab, given.kind, given.item); !item) {
            placing.faults.push_back(
                {ProblemCode::UnknownName, whyNothingIsOverridden(scene, instance, prefab, given), "", index});
        } else if (auto fault = applyTo(items, prefab, *item, given)) {
            placing.faults.push_back({ProblemCode::ConflictingKeys, std::move(*fault), "", index});
        }
    }
}

void giveOwnGroups(edit::Assembly& items, const std::map<int, int>& own, const std::vector<Group>& named) {
    for (Body& body : items.bodies) {
        for (Fixture& fixture : body.fixtures) {
            if (const auto index = own.find(indexOf(fixture.group, named)); index != own.end())
                fixture.group = index->second;
        }
    }
}

}  // namespace

std::optional<InstanceFault> findOwnFault(const Scene& scene, InstanceId id) {
    const SceneInstance& instance = scene[id];
    if (instance.name.empty()) return {{ProblemCode::BadName, "it needs a name.", "name"}};
    if (instance.name.find('/') != std::string::npos)
        return {{ProblemCode::BadName, "a name cannot hold '/', which separates paths such as guard/torso.", "name"}};
    if (scene.instances().repeatsAName(id))
        return {{ProblemCode::RepeatedName, "another has this name too. Names must be unique.", "name"}};
    for (const Field<SceneInstance>& field : tableOf<SceneInstance>().front().fields) {
        if (const auto error = field.mayHaveRange() ? rangeError(field, field.get(instance)) : std::nullopt)
            return {{ProblemCode::OutOfRange, concat(field.key, " ", *error, "."), field.key}};
    }
    return std::nullopt;
}

edit::Assembly placeItems(const Scene& scene, InstanceId id, const Prefabs& prefabs, Placing& placing) {
    const SceneInstance& instance = scene[id];
    const PrefabScene& prefab = *prefabs.find(instance.scene);
    edit::Assembly items = itemsUnderPaths(prefab.expanded(), id, instance);
    if (prefab.expanded().hasImages) items.mapReferences(NameKind::File, pathsFrom(prefab, prefabs));
    items.rules = placedRules(id, instance, placing);
    applyOverrides(scene, instance, items, placing);
    if (!placing.ownGroups.empty()) giveOwnGroups(items, placing.ownGroups, prefab.namedGroups);
    keepImageSizes(items, imageFactorOf(scene, *placing.prefab));
    edit::applyMotion(items, edit::motionOf(instance));
    return items;
}

void spellOutBodies(Rule& rule, const FilterTest& isFilter) {
    const std::string prefix = std::exchange(rule.bodyPrefix, {});
    mapReferences(
        rule, NameKind::Body, [&prefix](const std::string& name) { return prefix + name; }, isFilter);
}

NameMap pathsFrom(const PrefabScene& prefab, const Prefabs& prefabs) {
    const std::filesystem::path& from = prefab.file->home.folder;
    return [start = from.lexically_proximate(prefabs.home.folder)](const std::string& file) {
        return genericUtf8Of((start / pathFrom(file)).lexically_normal());
    };
}

void keepImageSizes(edit::Assembly& items, double factor) {
    if (factor == 1) return;
    items.forEachItem(Overloaded{[factor](Image& image) {
                                     if (!image.size || image.repeat)
                                         edit::updateRatio(image.scale, image.scale * factor);
                                 },
                                 [](const auto& /*other*/) {}});
}

double imageFactorOf(const Scene& scene, const Scene& prefab) {
    const double factor = scene.settings.pixelsPerMeter / prefab.settings.pixelsPerMeter;
    return std::isnormal(factor) && factor > 0 ? factor : 1;
}

}  // namespace b2scene
