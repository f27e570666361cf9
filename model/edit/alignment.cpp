#include "model/edit/alignment.h"

#include "model/base/disjoint_sets.h"
#include "model/base/refusal.h"
#include "model/edit/targets.h"
#include "model/motion/rounding.h"

namespace b2scene::edit {
namespace {

struct Thing {
    Selection items;
    Bounds bounds;
};

std::vector<Thing> thingsIn(const Scene& scene, const Selection& selection, const NaturalSize& naturalSize) {
    const Targets targets = targetsOf(scene, unlockedIn(scene, selection));
    std::vector<ItemRef> items(targets.bodies.begin(), targets.bodies.end());
    items.insert(items.end(), targets.instances.begin(), targets.instances.end());
    items.insert(items.end(), targets.fixtures.begin(), targets.fixtures.end());
    items.insert(items.end(), targets.points.begin(), targets.points.end());
    items.insert(items.end(), targets.images.begin(), targets.images.end());

    std::map<BodyId, std::size_t> owners;
    for (std::size_t index = 0; index < targets.bodies.size() + targets.instances.size(); ++index) {
        for (const BodyId body : selected<BodyId>(withContents(scene, {items[index]}))) owners[body] = index;
    }
    DisjointSets linked(items.size());
    for (const auto& [body, index] : owners) {
        for (const JointId joint : scene.jointsOn(scene[body].name)) {
            const auto ends = endsOf(scene, scene[joint]);
            if (ends && owners.contains(ends->front()) && owners.contains(ends->back()))
                linked.join(owners[ends->front()], owners[ends->back()]);
        }
    }
    std::map<std::size_t, Selection> byLeader;
    for (std::size_t index = 0; index < items.size(); ++index) byLeader[linked.leaderOf(index)].insert(items[index]);
    std::vector<Thing> things;
    things.reserve(byLeader.size());
    for (const auto& entry : byLeader) things.push_back({entry.second, boundsOf(scene, entry.second, naturalSize)});
    return things;
}

double coordinateOf(Vec2 point, Along axis) {
    return axis == Along::X ? point.x : point.y;
}

double edgeOf(const Bounds& bounds, Along axis, AlignedEdge edge) {
    if (edge == AlignedEdge::Middle) return coordinateOf(bounds.center(), axis);
    return coordinateOf(edge == AlignedEdge::Lower ? bounds.lower : bounds.upper, axis);
}

void shiftAlong(SceneEdit& edit, const Thing& thing, Along axis, double offset) {
    transform(edit, thing.items, {Affine::shift(roundLength(axis == Along::X ? Vec2{offset, 0} : Vec2{0, offset}))});
}

Vec2 originOf(const Scene& scene, const Thing& thing) {
    const ItemRef& first = *thing.items.begin();
    if (thing.items.size() == 1 && std::holds_alternative<BodyId>(first))
        return scene[std::get<BodyId>(first)].position;
    if (thing.items.size() == 1 && std::holds_alternative<InstanceId>(first))
        return scene[std::get<InstanceId>(first)].position;
    return thing.bounds.center();
}

}  // namespace

Change align(const Scene& scene, const Selection& selection, Along axis, AlignedEdge edge,
             const NaturalSize& naturalSize) {
    const std::vector<Thing> things = thingsIn(scene, selection, naturalSize);
    if (things.size() < 2) throw Refusal("Select two or more things that no joint links, and that are not locked.");
    Bounds all;
    for (const Thing& thing : things) all.include(thing.bounds);
    SceneEdit edit(scene);
    for (const Thing& thing : things)
        shiftAlong(edit, thing, axis, edgeOf(all, axis, edge) - edgeOf(thing.bounds, axis, edge));
    return edit.finish();
}

Change distribute(const Scene& scene, const Selection& selection, Along axis, Spacing spacing,
                  const NaturalSize& naturalSize) {
    std::vector<Thing> things = thingsIn(scene, selection, naturalSize);
    if (things.size() < 3) throw Refusal("Select three or more things that no joint links, and that are not locked.");
    const auto middleOf = [axis](const Thing& thing) { return edgeOf(thing.bounds, axis, AlignedEdge::Middle); };
    const auto sizeOf = [=](const Thing& thing) {
        return spacing == Spacing::Gaps ? coordinateOf(thing.bounds.size(), axis) : 0;
    };
    std::ranges::stable_sort(things, {}, middleOf);

    double next = middleOf(things.front()) - sizeOf(things.front()) / 2;
    double room = middleOf(things.back()) + sizeOf(things.back()) / 2 - next;
    for (const Thing& thing : things) room -= sizeOf(thing);
    SceneEdit edit(scene);
    for (const Thing& thing : things) {
        shiftAlong(edit, thing, axis, next + sizeOf(thing) / 2 - middleOf(thing));
        next += sizeOf(thing) + room / static_cast<double>(things.size() - 1);
    }
    return edit.finish();
}

Change transformEach(const Scene& scene, const Selection& selection, double factor, double degrees,
                     const NaturalSize& naturalSize) {
    const double turn = roundAngle(degrees);
    const Affine map = Affine::stretch({factor, factor}).then(Affine::toWorld(Pose::at({}, turn)));
    SceneEdit edit(scene);
    for (const Thing& thing : thingsIn(scene, selection, naturalSize))
        transform(edit, thing.items, {map.about(originOf(scene, thing)), turn}, naturalSize);
    return edit.finish();
}

}  // namespace b2scene::edit
