#include "model/scene/scene.h"

#include "model/base/overloaded.h"
#include "model/scene/references.h"
#include "model/scene/shape_points.h"

namespace b2scene {
namespace {

std::size_t lengthOf(const Collision& collision, MatrixList list) {
    switch (list) {
        case MatrixList::Categories: return collision.categories.size();
        case MatrixList::Pairs: return collision.pairs.size();
        case MatrixList::Presets: return collision.presets.size();
        case MatrixList::Groups: return collision.groups.size();
        case MatrixList::Materials: return collision.materials.size();
        case MatrixList::Exports: return collision.exports.size();
    }
    return 0;
}

}  // namespace

template <class Id, class Item>
void Scene::index(Id id, const Item* item, Way way) {
    if (!item) return;
    const auto note = [&](auto /*ref*/, const auto& part) {
        for (const NameKind kind : {NameKind::Body, NameKind::Joint}) {
            Referrers& referrers = kind == NameKind::Body ? toBodies_ : toJoints_;
            auto& names = std::get<NameIndex<Id>&>(std::tie(referrers.bodies, referrers.joints, referrers.instances));
            forEachReference(part, kind, [&](const FieldInfo& /*field*/, const std::string& name) {
                if (way == Way::In) return names.add(name, id);
                names.remove(name, id);
            });
        }
    };
    if constexpr (std::is_same_v<Item, Body>) {
        forEachPart(id, *item, note);
    } else {
        note(id, *item);
    }
    if constexpr (std::is_same_v<Item, SceneInstance>) {
        if (way == Way::In) return byFile_.add(item->scene, id);
        byFile_.remove(item->scene, id);
    }
}

BodyId Scene::add(Body body) {
    const BodyId id = bodies_.append(std::move(body));
    index(id, &bodies_[id], Way::In);
    return id;
}

JointId Scene::add(Joint joint) {
    const JointId id = joints_.append(std::move(joint));
    index(id, &joints_[id], Way::In);
    return id;
}

InstanceId Scene::add(SceneInstance instance) {
    const InstanceId id = instances_.append(std::move(instance));
    index(id, &instances_[id], Way::In);
    return id;
}

void Scene::apply(const Change& change) {
    if (change.settings) settings = change.settings->after;
    if (change.collision) collision = change.collision->after;
    bodies_.apply(change.bodies);
    joints_.apply(change.joints);
    instances_.apply(change.instances);
    const auto reindex = [this](const auto& item) {
        index(item.id, item.before.item.get(), Way::Out);
        index(item.id, item.after.item.get(), Way::In);
    };
    std::ranges::for_each(change.bodies, reindex);
    std::ranges::for_each(change.joints, reindex);
    std::ranges::for_each(change.instances, reindex);
}

std::vector<JointId> Scene::jointsOn(const std::string& body) const {
    std::vector<JointId> joints = toBodies_.joints.all(body);
    // A property may link to it too.
    std::erase_if(joints, [&](JointId id) { return joints_[id].bodyA != body && joints_[id].bodyB != body; });
    return joints;
}

std::optional<InstanceId> Scene::placerOf(const ItemRef& item) const {
    if (const auto body = bodyOf(item)) return bodies_.slot(*body).placedBy;
    if (const auto* joint = std::get_if<JointId>(&item)) return joints_.slot(*joint).placedBy;
    if (const auto* backdrop = std::get_if<ImageRef>(&item)) return (*this)[*backdrop].placedBy;
    if (const auto* control = std::get_if<ControlRef>(&item)) return (*this)[*control].placedBy;
    if (const auto* rule = std::get_if<RuleRef>(&item)) return (*this)[*rule].placedBy;
    return std::nullopt;
}

std::vector<ImageRef> Scene::backdropsOf(InstanceId id) const {
    const Scene* prefab = instances_[id].prefab();
    if (!prefab || prefab->settings.images.empty()) return {};
    const auto rankOf = [this](const Image& image) {
        return image.placedBy ? placedRank(instances_.slot(*image.placedBy).rank, 0) : 0;
    };
    const auto first = std::ranges::lower_bound(settings.images, placedRank(instances_.slot(id).rank, 0), {}, rankOf);
    std::vector<ImageRef> backdrops;
    for (auto image = first; image != settings.images.end() && image->placedBy == id; ++image)
        backdrops.push_back({{}, static_cast<std::size_t>(image - settings.images.begin())});
    return backdrops;
}

bool Scene::isPlaceholder(InstanceId id) const {
    const Scene* prefab = instances_[id].prefab();
    return !prefab || (prefab->bodies().empty() && prefab->settings.images.empty());
}

bool Scene::contains(const ItemRef& item) const {
    if (const auto body = bodyOf(item); body && !bodies_.contains(*body)) return false;
    return std::visit(
        Overloaded{
            [this](FixtureRef ref) { return ref.index < bodies_[ref.body].fixtures.size(); },
            [this](PointRef ref) {
                return contains(ref.fixture) && ref.index < pointsOf((*this)[ref.fixture].shape).size();
            },
            [this](JointId id) { return joints_.contains(id); },
            [this](ImageRef ref) { return ref.index < imagesOf(ref.body).size(); },
            [this](ControlRef ref) { return ref.index < settings.controls.size(); },
            [this](RuleRef ref) { return ref.index < settings.rules.size(); },
            [this](TestRef ref) { return ref.index < settings.tests.size(); },
            [this](KeyHoldRef ref) { return contains(ref.test) && ref.index < (*this)[ref.test].keys.size(); },
            [this](ExpectationRef ref) { return contains(ref.test) && ref.index < (*this)[ref.test].expect.size(); },
            [this](MatrixRef ref) { return ref.index < lengthOf(collision, ref.list); },
            [this](InstanceId id) { return instances_.contains(id); },
            [this](LayerRef ref) { return ref.index < settings.layers.size(); },
            [this](OverrideRef ref) {
                return contains(ref.instance) && ref.index < instances_[ref.instance].overrides.size();
            },
            [](const auto& /*alwaysThere*/) { return true; },
        },
        item);
}

bool Scene::operator==(const Scene& other) const {
    return settings == other.settings && collision == other.collision && bodies_ == other.bodies_ &&
           joints_ == other.joints_ && instances_ == other.instances_;
}

}  // namespace b2scene
