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
            auto& names = std::get<NameIndex<Id>&>(std::tie(referrers.bodies, referrers.joints));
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

void Scene::apply(const Change& change) {
    if (change.settings) settings = change.settings->after;
    if (change.collision) collision = change.collision->after;
    bodies_.apply(change.bodies);
    joints_.apply(change.joints);
    const auto reindex = [this](const auto& item) {
        index(item.id, item.before.item.get(), Way::Out);
        index(item.id, item.after.item.get(), Way::In);
    };
    std::ranges::for_each(change.bodies, reindex);
    std::ranges::for_each(change.joints, reindex);
}

bool Scene::contains(const ItemRef& item) const {
    if (const auto body = bodyOf(item); body && !bodies_.contains(*body)) return false;
    return std::visit(Overloaded{
                          [this](FixtureRef ref) { return ref.index < bodies_[ref.body].fixtures.size(); },
                          [this](PointRef ref) {
                              return contains(ref.fixture) && ref.index < pointsOf((*this)[ref.fixture].shape).size();
                          },
                          [this](JointId id) { return joints_.contains(id); },
                          [this](ImageRef ref) { return ref.index < imagesOf(ref.body).size(); },
                          [this](ControlRef ref) { return ref.index < settings.controls.size(); },
                          [this](MatrixRef ref) { return ref.index < lengthOf(collision, ref.list); },
                          [](const auto& /*alwaysThere*/) { return true; },
                      },
                      item);
}

bool Scene::operator==(const Scene& other) const {
    return settings == other.settings && collision == other.collision && bodies_ == other.bodies_ &&
           joints_ == other.joints_;
}

}  // namespace b2scene
