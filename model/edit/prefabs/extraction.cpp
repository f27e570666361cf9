#include "model/edit/prefabs/extraction.h"

#include <filesystem>

#include "model/base/lists.h"
#include "model/base/refusal.h"
#include "model/edit/assembly_placer.h"
#include "model/edit/naming.h"
#include "model/edit/overriding.h"
#include "model/edit/transform.h"
#include "model/expand/own_groups.h"
#include "model/motion/rounding.h"

namespace b2scene::edit {
namespace {

Targets extractable(const Scene& scene, const Selection& selection) {
    Targets targets = targetsOf(scene, selection);
    for (const ItemRef& item : selection) {
        if (const auto placer = scene.placerOf(item); placer && !targets.instances.contains(*placer))
            refuseIfPlaced(scene, item, "made a prefab");
        if (const auto body = bodyOf(item); body && !scene.placerOf(item)) targets.bodies.insert(*body);
    }
    std::erase_if(targets.images, [](ImageRef ref) { return ref.body.has_value(); });
    targets.joints.clear();
    if (targets.bodies.empty() && targets.instances.empty() && targets.images.empty())
        throw Refusal("Select the bodies, instances or backdrops that the prefab is to hold.");
    return targets;
}

/// One item gives the prefab its own frame. Several stand about their middle.
SceneInstance placeOf(const Scene& scene, const PrefabCopy& copy) {
    if (copy.bodies.size() == 1 && copy.instances.empty())
        return {.position = scene[copy.bodies.front()].position, .angle = scene[copy.bodies.front()].angle};
    Selection all(copy.bodies.begin(), copy.bodies.end());
    all.insert(copy.instances.begin(), copy.instances.end());
    all.insert(copy.backdrops.begin(), copy.backdrops.end());
    const Vec2 middle = boundsOf(scene, all).center();
    constexpr double kStep = 0.25;  // m; so that what stood on the grid is placed on it
    return {.position = {snapToStep(middle.x, kStep) + 0.0, snapToStep(middle.y, kStep) + 0.0}};
}

/// Empties the links that lead out, which the instance then gives.
void cutLinks(const Scene& scene, Assembly& items) {
    const Scene alone = sceneOf(items);
    for (const SceneInstance& instance : items.instances) {
        for (const NameKind kind : {NameKind::Body, NameKind::Joint}) {
            forEachReference(instance, kind, [&](const FieldInfo& /*field*/, const std::string& name) {
                if (isOuterName(scene, kind, name) && !isOuterName(alone, kind, name))
                    throw Refusal(concat("An override of ", quote(instance.name), " names ", quote(name),
                                         ". Select that too, or revert the override."));
            });
        }
    }
    items.forEachItem([&alone](auto& item) {
        if constexpr (requires { item.metadata; }) {
            forEachLink(item.metadata.properties, [&alone](std::string& body) {
                if (!isOuterName(alone, NameKind::Body, body)) body.clear();
            });
        }
    });
}

Names findGroupLosses(const Scene& scene, const Targets& targets, const Assembly& items) {
    const std::set<int> own = groupsOf(sceneOf(items), scene.collision.groups).own;
    Names losses;
    for (const BodyId id : own.empty() ? std::span<const BodyId>() : scene.bodies().ids()) {
        const auto isInOwn = [&](const Fixture& fixture) {
            return own.contains(indexOf(fixture.group, scene.collision.groups));
        };
        if (!targets.bodies.contains(id) && std::ranges::any_of(scene[id].fixtures, isInOwn))
            losses.push_back(
                concat(describe(scene, id), " can then touch the instance, whose negative group becomes its own."));
    }
    return losses;
}

/// Takes over what the instance keeps of the items that go.
class Replacer {
public:
    Replacer(const Scene& scene, const Assembly& items) : edit_(scene), prefab_(sceneOf(items)), items_(items) {}

    Edited replace(std::span<const PrefabCopy> copies, const std::string& file) {
        const Scene& scene = edit_.original();
        std::vector<SceneInstance> instances;
        std::set<BodyId> replaced;
        for (const PrefabCopy& copy : copies) replaced.insert(copy.bodies.begin(), copy.bodies.end());
        NameSource names([&](const std::string& name) {
            const auto body = scene.bodies().find(name);
            return scene.instances().find(name) || (body && !replaced.contains(*body));
        });
        for (const PrefabCopy& copy : copies) {
            SceneInstance& instance = instances.emplace_back(copy.instance);
            const bool isOneBody = copy.bodies.size() == 1 && copy.instances.empty();
            instance.name =
                names.like(isOneBody ? scene[copy.bodies.front()].name : std::filesystem::path(file).stem().string());
            instance.scene = file;
            noteSuccessors(copy, instance.name + "/");
        }
        redirectToSuccessors(edit_, successors_);
        Selection added;
        for (std::size_t index = 0; index < copies.size(); ++index) {
            takeOver(copies[index], instances[index]);
            added.insert(edit_.add(std::move(instances[index])));
        }
        removeAll(copies);
        Change change = edit_.finish();
        change.successors = std::move(successors_);
        return {std::move(change), std::move(added)};
    }

private:
    void noteSuccessors(const PrefabCopy& copy, const std::string& start) {
        const auto note = [&](Successors::Paths& paths, const auto& ids, const auto& inPrefab) {
            for (std::size_t index = 0; index < ids.size(); ++index)
                paths[edit_.original()[ids[index]].name] = start + inPrefab[index].name;
        };
        note(successors_.bodies, copy.bodies, items_.bodies);
        note(successors_.joints, copy.joints, items_.joints);
        note(successors_.instances, copy.instances, items_.instances);
    }

    void takeOver(const PrefabCopy& copy, SceneInstance& instance) {
        const auto lead = [&instance](const auto& first) {
            instance.layer = first.layer;
            if constexpr (requires { first.hidden; })
                std::tie(instance.hidden, instance.locked) = std::tie(first.hidden, first.locked);
        };
        if (!copy.backdrops.empty()) lead(edit_[copy.backdrops.front()]);
        if (!copy.instances.empty()) lead(edit_[copy.instances.front()]);
        if (!copy.bodies.empty()) lead(edit_[copy.bodies.front()]);

        for (std::size_t index = 0; index < copy.bodies.size(); ++index) {
            const BodyId source = prefab_.bodies().ids()[index];
            const Body& body = edit_[copy.bodies[index]];
            keepDifferences(instance, source, body);
            for (FixtureRef ref{source}; prefab_.contains(ref); ++ref.index)
                keepDifferences(instance, ref, body.fixtures[ref.index]);
            for (ImageRef ref{source}; prefab_.contains(ref); ++ref.index)
                keepDifferences(instance, ref, body.images[ref.index]);
        }
        for (std::size_t index = 0; index < copy.joints.size(); ++index)
            keepDifferences(instance, prefab_.joints().ids()[index], edit_[copy.joints[index]]);
        for (ImageRef ref; ref.index < copy.backdrops.size(); ++ref.index)
            keepDifferences(instance, ref, edit_[copy.backdrops[ref.index]]);
        for (std::size_t index = 0; index < copy.instances.size(); ++index)
            keepComments(instance, items_.instances[index].comments, edit_[copy.instances[index]].comments);
        for (std::size_t index = 0; index < copy.controls.size(); ++index)
            keepComments(instance, items_.controls[index].comments, edit_[copy.controls[index]].comments);
        for (std::size_t index = 0; index < copy.rules.size(); ++index)
            keepComments(instance, items_.rules[index].comments, edit_[copy.rules[index]].comments);
    }

    template <class Ref, class Item>
    void keepDifferences(SceneInstance& instance, Ref source, const Item& found) const {
        Item placed = prefab_[source];
        forEachLink(placed.metadata.properties, [&instance](std::string& body) {
            if (!body.empty()) body = concat(instance.name, "/", body);
        });
        Item wanted = placed;
        wanted.metadata.properties = found.metadata.properties;
        if constexpr (requires { found.layer; }) {
            if (std::is_same_v<Item, Body> || !bodyOf(source)) placed.layer = instance.layer;
            wanted.layer = found.layer;
        }
        Override given{*overrideKindOf(source), overridePathOf(prefab_, source)};
        recordDifferences(given, prefab_[source], placed, wanted);
        if (!given.values.empty()) instance.overrides.push_back(std::move(given));
        keepComments(instance, prefab_[source].comments, found.comments);
    }

    static void keepComments(SceneInstance& instance, const Comments& inPrefab, const Comments& found) {
        for (const Comment& comment : found) {
            if (std::ranges::count(inPrefab, comment) == 0) instance.comments.push_back({"", comment.text});
        }
    }

    void removeAll(std::span<const PrefabCopy> copies) {
        std::set<std::size_t> backdrops;
        std::set<std::size_t> controls;
        std::set<std::size_t> rules;
        for (const PrefabCopy& copy : copies) {
            for (const BodyId id : copy.bodies) edit_.remove(id);
            for (const JointId id : copy.joints) edit_.remove(id);
            for (const InstanceId id : copy.instances) edit_.remove(id);
            for (const ImageRef ref : copy.backdrops) backdrops.insert(ref.index);
            for (const ControlRef ref : copy.controls) controls.insert(ref.index);
            for (const RuleRef ref : copy.rules) rules.insert(ref.index);
        }
        const auto eraseAll = [](auto& list, const std::set<std::size_t>& indexes) {
            for (auto at = indexes.rbegin(); at != indexes.rend(); ++at) eraseAt(list, *at);
        };
        eraseAll(edit_.settings().images, backdrops);
        eraseAll(edit_.settings().controls, controls);
        eraseAll(edit_.settings().rules, rules);
    }

    SceneEdit edit_;
    Scene prefab_;
    const Assembly& items_;
    Successors successors_;
};

}  // namespace

PrefabDraft draftPrefab(const Scene& scene, const Selection& selection) {
    const Targets targets = extractable(scene, selection);
    PrefabDraft draft{assemblyOf(scene, targets, Naming::Only),
                      {.bodies = inFileOrder(scene.bodies(), targets.bodies),
                       .joints = jointsAmong(scene, targets),
                       .instances = inFileOrder(scene.instances(), targets.instances),
                       .backdrops = {targets.images.begin(), targets.images.end()},
                       .controls = controlsOn(scene, targets),
                       .rules = rulesOn(scene, targets, Naming::Only)}};
    Assembly& items = draft.items;
    for (const JointId id : draft.original.joints) refuseIfPlaced(scene, id, "made a prefab");
    for (const ImageRef ref : draft.original.backdrops) items.backdrops.push_back(scene[ref]);
    for (const ControlRef ref : draft.original.controls) items.controls.push_back(scene[ref]);

    draft.original.instance = placeOf(scene, draft.original);
    applyMotion(items, motionOf(draft.original.instance).inverse());
    items.mapReferences(NameKind::Layer, [](const std::string& /*layer*/) { return std::string(); });
    items.forEachItem([](auto& item) {
        if constexpr (requires { item.hidden; }) item.hidden = item.locked = false;
    });
    cutLinks(scene, items);
    if (items.bodies.size() == 1 && items.instances.empty()) {
        // "coin7" stands for all coins now.
        const std::string old = items.bodies.front().name;
        const std::string stem = withoutNumber(old);
        if (!stem.empty() && !(items.isFilter && items.isFilter(stem))) items.bodies.front().name = stem;
        items.mapReferences(NameKind::Body,
                            [&](const std::string& name) { return name == old ? items.bodies.front().name : name; });
    }
    draft.losses = findGroupLosses(scene, targets, items);
    return draft;
}

Edited replaceByInstances(const Scene& scene, const Assembly& items, std::span<const PrefabCopy> copies,
                          const std::string& file) {
    return Replacer(scene, items).replace(copies, file);
}

}  // namespace b2scene::edit
