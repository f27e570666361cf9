#include "model/pointing/spatial_index.h"

#include <algorithm>

#include "model/edit/body_measures.h"
#include "model/edit/paths.h"

namespace b2scene {
namespace {

template <class Id, class Item>
std::vector<Id> queryInFileOrder(const BoundsTree& tree, const ItemList<Id, Item>& items, const Bounds& area) {
    std::vector<Id> ids;
    tree.query(area, [&ids](std::size_t key) {
        ids.push_back(static_cast<Id>(key));
        return true;
    });
    constexpr std::size_t kPassedPerSorted = 16;  // sorting one takes as long as passing over so many
    if (ids.size() * kPassedPerSorted < items.size()) {
        std::ranges::sort(ids, {}, [&items](Id id) { return items.slot(id).rank; });
        return ids;
    }
    std::vector<bool> found(items.nextNumber());
    for (const Id id : ids) found[static_cast<std::size_t>(id)] = true;
    std::ranges::copy_if(items.ids(), ids.begin(), [&found](Id id) { return found[static_cast<std::size_t>(id)]; });
    return ids;
}

}  // namespace

SpatialIndex::SpatialIndex(const Scene& scene, edit::NaturalSize sizer, const Progress& progress)
    : sizer_(std::move(sizer)) {
    progress.forEach(scene.bodies().ids(), [&](BodyId id) { place(scene, id); });
    for (const JointId id : scene.joints().ids()) place(scene, id);
    for (const InstanceId id : scene.instances().ids()) place(scene, id);
}

void SpatialIndex::update(const Scene& scene, const Change& change, const Affected& affected) {
    if (change.settings && change.settings->before.pixelsPerMeter != scene.settings.pixelsPerMeter) {
        for (const BodyId id : scene.bodies().ids()) place(scene, id);
    }
    for (const BodyChange& body : change.bodies) place(scene, body.id);
    for (const JointId id : affected.joints) place(scene, id);
    for (const InstanceId id : affected.instances) place(scene, id);
}

std::vector<BodyId> SpatialIndex::bodiesNear(const Scene& scene, const Bounds& area) const {
    return queryInFileOrder(bodies_, scene.bodies(), area);
}

std::vector<JointId> SpatialIndex::jointsNear(const Scene& scene, const Bounds& area) const {
    return queryInFileOrder(joints_, scene.joints(), area);
}

std::vector<InstanceId> SpatialIndex::placeholdersNear(const Scene& scene, const Bounds& area) const {
    return queryInFileOrder(placeholders_, scene.instances(), area);
}

Bounds SpatialIndex::boundsOf(const Scene& scene, const ItemRef& item) const {
    if (const auto* body = std::get_if<BodyId>(&item)) return boundsOfBody(scene[*body]);
    if (!std::holds_alternative<SceneRef>(item)) return edit::worldBoundsOf(scene, item, sizer_);

    Bounds bounds;
    for (const BodyId id : scene.bodies().ids()) bounds.include(boundsOf(scene, id));
    for (const JointId id : scene.joints().ids()) bounds.include(boundsOf(scene, id));
    for (const InstanceId id : scene.instances().ids()) {
        if (scene.isPlaceholder(id)) bounds.include(boundsOf(scene, id));
    }
    for (ImageRef image; image.index < scene.settings.images.size(); ++image.index)
        bounds.include(boundsOf(scene, image));
    return bounds;
}

void SpatialIndex::place(const Scene& scene, BodyId id) {
    const auto key = static_cast<std::size_t>(id);
    if (scene.contains(id)) {
        Bounds bounds = boundsOfBody(scene[id]);
        if (scene[id].path) bounds.include(Bounds::of(edit::lineOfPath(scene[id])));
        bodies_.place(key, bounds);
    } else {
        bodies_.remove(key);
    }
}

void SpatialIndex::place(const Scene& scene, JointId id) {
    const auto key = static_cast<std::size_t>(id);
    const Bounds bounds = scene.contains(id) ? boundsOf(scene, id) : Bounds();
    if (bounds.empty()) {
        joints_.remove(key);
    } else {
        joints_.place(key, bounds);
    }
}

void SpatialIndex::place(const Scene& scene, InstanceId id) {
    const auto key = static_cast<std::size_t>(id);
    if (scene.contains(id) && scene.isPlaceholder(id)) {
        placeholders_.place(key, boundsOf(scene, id));
    } else {
        placeholders_.remove(key);
    }
}

Bounds SpatialIndex::boundsOfBody(const Body& body) const {
    Bounds bounds = edit::worldBoundsOf(body, sizer_);
    // It is drawn and picked as a mark at its origin.
    if (body.fixtures.empty()) bounds.include(body.position);
    return bounds;
}

}  // namespace b2scene
