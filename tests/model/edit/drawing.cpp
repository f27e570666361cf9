#include "tests/model/edit/drawing.h"

#include "model/base/box2d_math.h"
#include "model/edit/naming.h"

namespace b2scene::test {

Selection commit(Scene& scene, const Edited& edited) {
    scene.apply(edited.change);
    return edited.selection;
}

BodyId draw(Scene& scene, const std::string& name, const Shape& shape, BodyType type) {
    const BodyId id = selected<BodyId>(commit(scene, edit::addShape(scene, shape, {type}))).at(0);
    scene.apply(edit::rename(scene, id, name));
    return id;
}

JointId drawJoint(Scene& scene, edit::NewJoint joint) {
    return selected<JointId>(commit(scene, edit::addJoint(scene, joint))).at(0);
}

Selection bodiesNamed(const Scene& scene, const Names& names) {
    Selection selection;
    for (const std::string& name : names) selection.insert(bodyNamed(scene, name));
    return selection;
}

Selection allBodies(const Scene& scene) {
    return {scene.bodies().ids().begin(), scene.bodies().ids().end()};
}

Names bodyNames(const Scene& scene) {
    Names names;
    for (const BodyId id : scene.bodies().ids()) names.push_back(scene[id].name);
    return names;
}

Names jointNames(const Scene& scene) {
    Names names;
    for (const JointId id : scene.joints().ids()) names.push_back(scene[id].name);
    return names;
}

Scene drawnCar() {
    Scene scene;
    draw(scene, "ground", Box{{200, 1}, {0, -0.5}}, BodyType::Static);
    const BodyId chassis = draw(scene, "chassis", Polygon{{{-1.5, 0.7}, {1.5, 0.7}, {1.5, 1.1}, {-1.5, 1.7}}});
    for (const auto& [name, hub] : {std::pair("rear", Vec2{-1, 0.4}), std::pair("front", Vec2{1, 0.4})})
        drawJoint(scene, {JointType::Wheel, chassis, draw(scene, name, Circle{0.4, hub}), hub, hub});
    SceneEdit edit(scene);
    Motor& motor = std::get<WheelJoint>(edit[jointNamed(scene, "wheel1")].kind).motor;
    motor.enabled = true;
    motor.speed = -360;
    edit.settings().controls.push_back({.key = "Right", .joint = "wheel1", .motorSpeed = -720});
    edit.settings().follow = "chassis";
    return applied(scene, edit.finish());
}

Scene drawnRagdoll() {
    Scene scene = sceneFrom("collision: {groups: [{name: Ragdoll, index: -1}]}");
    const BodyId torso = draw(scene, "torso", Box{{0.4, 0.9}, {0.31, 2}, 12.5});
    const BodyId arm = draw(scene, "arm", Capsule{0.07, {{{0.4, 2.3}, {1.013, 2.1}}}});
    const BodyId leg = draw(scene, "leg", Polygon{{{0.3, 1.6}, {0.3, 0.8}, {0.7, 0.8}, {0.5, 1.6}}});
    const JointId shoulder = drawJoint(scene, {JointType::Revolute, torso, arm, {}, {0.4, 2.3}});
    drawJoint(scene, {JointType::Revolute, torso, leg, {}, {0.4, 1.6}});
    SceneEdit edit(scene);
    auto& hinge = std::get<RevoluteJoint>(edit[shoulder].kind);
    hinge.limit = {true, -10, 60};
    hinge.motor = {true, 30, 5};
    for (const BodyId id : {torso, arm, leg}) edit[id].fixtures[0].group = "Ragdoll";
    edit[arm].comments = {{"", " the strong one"}};
    return applied(scene, edit.finish());
}

double driftOf(Scene scene) {
    scene.settings.world.gravity = {};
    const Played played(scene, 60);
    double drift = 0;
    for (const BodyId id : scene.bodies().ids()) {
        const b2Body& body = played.body(scene[id].name);
        drift = std::max({drift, distance(fromBox2D(body.GetPosition()), scene[id].position),
                          std::abs(body.GetAngle() - toRadians(scene[id].angle))});
    }
    return drift;
}

}  // namespace b2scene::test
