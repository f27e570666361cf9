#include "model/edit/removal.h"

#include "model/base/lists.h"
#include "model/base/refusal.h"
#include "model/edit/targets.h"
#include "model/scene/layers.h"
#include "model/scene/references.h"
#include "model/scene/shape_points.h"

namespace b2scene::edit {
namespace {

/// From the back, so that the indexes of those still to go hold.
template <class Ref, class ListOf>
void eraseAll(const std::set<Ref>& refs, ListOf listOf) {
    for (auto at = refs.rbegin(); at != refs.rend(); ++at) eraseAt(listOf(*at), at->index);
}

/// Returns false if the shape cannot spare the point.
bool erasePoint(Shape& shape, std::size_t index) {
    auto* polygon = std::get_if<Polygon>(&shape);
    auto* chain = std::get_if<Chain>(&shape);
    if (!polygon && !chain) return false;
    Points& points = polygon ? polygon->points : chain->points;
    if (points.size() <= (polygon || chain->loop ? 3U : 2U)) return false;
    eraseAt(points, index);
    return true;
}

/// Of items that share a name, references mean the first.
template <class Id, class Item>
NameSet namesLostWith(const ItemList<Id, Item>& items, const Selection& doomed) {
    NameSet names;
    for (const Id id : selected<Id>(doomed)) {
        if (items.find(items[id].name) == id) names.insert(items[id].name);
    }
    return names;
}

/// Adds the items that cannot stand without the doomed ones or the named ones, and clears all other references to them.
Selection withDependents(SceneEdit& edit, Selection doomed, NameSet bodies, NameSet joints) {
    const Scene& scene = edit.original();
    const NameSet instances = namesLostWith(scene.instances(), doomed);
    bodies.merge(pathsInto(scene, NameKind::Body, instances));
    joints.merge(pathsInto(scene, NameKind::Joint, instances));
    for (Selection newest = doomed; !newest.empty() || !bodies.empty() || !joints.empty();) {
        bodies.merge(namesLostWith(scene.bodies(), newest));
        joints.merge(namesLostWith(scene.joints(), newest));
        newest.clear();
        const auto release = [&](NameKind kind, const NameSet& names) {
            forEachReferrer(scene, kind, names, [&]<class Item>(auto ref, const Item& item) {
                forEachReference(item, kind, [&](const FieldInfo& field, const std::string& name) {
                    const bool goes = field.onRemoval == Removal::RemovesItem && !std::is_same_v<Item, SceneInstance>;
                    if (goes && names.contains(name) && doomed.insert(ref).second) newest.insert(ref);
                });
            });
            redirect(edit, kind, names, "");
        };
        release(NameKind::Body, std::exchange(bodies, {}));
        release(NameKind::Joint, std::exchange(joints, {}));
    }
    return doomed;
}

/// Their items stay, on no layer.
void removeLayers(SceneEdit& edit, const std::set<LayerRef>& layers) {
    for (auto at = layers.rbegin(); at != layers.rend(); ++at) {
        const std::string& name = edit.original()[*at].name;
        if (edit.original().settings.map && !edit.original()[*at].mapLayer.empty())
            throw Refusal(concat("The layer ", quote(name), " comes from the map. Delete it in Tiled, or hide it."));
        eraseAt(edit.settings().layers, at->index);
        if (!findLayer(edit.settings(), name)) redirect(edit, NameKind::Layer, {name}, "");
    }
}

/// Returns the selection of what is left of shapes that lost points, so that work on them can go on.
Selection removeAll(SceneEdit& edit, Selection doomed, const NameSet& bodies = {}, const NameSet& joints = {}) {
    Targets targets = targetsOf(edit.original(), withDependents(edit, std::move(doomed), bodies, joints));
    removeLayers(edit, targets.layers);
    eraseAll(
        targets.controls, [&](ControlRef /*ref*/) -> auto& { return edit.settings().controls; });
    eraseAll(
        targets.rules, [&](RuleRef /*ref*/) -> auto& { return edit.settings().rules; });
    eraseAll(
        targets.keyHolds, [&](KeyHoldRef ref) -> auto& { return edit[ref.test].keys; });
    eraseAll(
        targets.expectations, [&](ExpectationRef ref) -> auto& { return edit[ref.test].expect; });
    eraseAll(
        targets.tests, [&](TestRef /*ref*/) -> auto& { return edit.settings().tests; });
    eraseAll(
        targets.images, [&](ImageRef ref) -> auto& { return edit.imagesOf(ref.body); });
    for (auto at = targets.points.rbegin(); at != targets.points.rend(); ++at) {
        if (!erasePoint(edit[at->fixture].shape, at->index)) targets.fixtures.insert(at->fixture);
    }
    removeFixtures(edit, targets.fixtures);
    for (const BodyId id : targets.bodies) edit.remove(id);
    for (const JointId id : targets.joints) edit.remove(id);
    for (const InstanceId id : targets.instances) edit.remove(id);

    Selection remaining;
    for (const PointRef point : targets.points) {
        const auto gone = targets.fixtures.lower_bound({point.fixture.body, 0});
        if (gone == targets.fixtures.end() || gone->body != point.fixture.body) remaining.insert(point.fixture);
    }
    return remaining;
}

}  // namespace

Edited remove(const Scene& scene, const Selection& selection) {
    const Selection unlocked = unlockedIn(scene, selection);
    if (unlocked.empty() && !stillIn(scene, selection).empty())
        throw Refusal("What is locked cannot be deleted. Unlock it first.");
    for (const ItemRef& item : unlocked) {
        const auto placer = scene.placerOf(item);
        if (placer && !unlocked.contains(*placer) && !std::holds_alternative<PointRef>(item))
            refuseIfPlaced(scene, item, "deleted");
    }
    SceneEdit edit(scene);
    Selection remaining = removeAll(edit, unlocked);
    return {edit.finish(), std::move(remaining)};
}

void removeJoints(SceneEdit& edit, const std::set<JointId>& joints) {
    removeAll(edit, {joints.begin(), joints.end()});
}

void letGoOf(SceneEdit& edit, const NameSet& bodies, const NameSet& joints) {
    removeAll(edit, {}, bodies, joints);
}

std::set<BodyId> removeFixtures(SceneEdit& edit, const std::set<FixtureRef>& fixtures) {
    std::set<BodyId> bare;
    for (auto at = fixtures.rbegin(); at != fixtures.rend(); ++at) {
        Body& body = edit[at->body];
        eraseAt(body.fixtures, at->index);
        if (body.fixtures.empty() && body.images.empty() && !isReferredTo(edit.original(), NameKind::Body, body.name))
            bare.insert(at->body);
    }
    for (const BodyId id : bare) edit.remove(id);
    return bare;
}

}  // namespace b2scene::edit
