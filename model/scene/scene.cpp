#include "model/scene/scene.h"

#include "model/base/overloaded.h"
#include "model/scene/shape_points.h"

namespace b2scene {
namespace {

std::size_t lengthOf(const Collision& collision, MatrixList list) {
    switch (list) {
        case MatrixList::Categories: return collision.categories.size();
        case MatrixList::Pairs: return collision.pairs.size();
        case MatrixList::Presets: return collision.presets.size();
        case MatrixList::Groups: return collision.groups.size();
        case MatrixList::Exports: return collision.exports.size();
    }
    return 0;
}

}  // namespace

JointId Scene::add(Joint joint) {
    const JointId id = joints_.append(std::move(joint));
    link(id, joints_[id]);
    return id;
}

void Scene::apply(const Change& change) {
    if (change.settings) settings = change.settings->after;
    if (change.collision) collision = change.collision->after;
    bodies_.apply(change.bodies);
    joints_.apply(change.joints);
    for (const JointChange& joint : change.joints) {
        if (joint.before.item) unlink(joint.id, *joint.before.item);
        if (joint.after.item) link(joint.id, *joint.after.item);
    }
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

void Scene::link(JointId id, const Joint& joint) {
    if (const auto* gear = std::get_if<GearJoint>(&joint.kind)) {
        for (const std::string& name : {gear->joint1, gear->joint2}) gearsByJoint_.add(name, id);
    } else {
        for (const std::string& name : {joint.bodyA, joint.bodyB}) jointsByBody_.add(name, id);
    }
}

void Scene::unlink(JointId id, const Joint& joint) {
    if (const auto* gear = std::get_if<GearJoint>(&joint.kind)) {
        for (const std::string& name : {gear->joint1, gear->joint2}) gearsByJoint_.remove(name, id);
    } else {
        for (const std::string& name : {joint.bodyA, joint.bodyB}) jointsByBody_.remove(name, id);
    }
}

}  // namespace b2scene
