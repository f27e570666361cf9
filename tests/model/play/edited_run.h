#pragma once

#include <functional>

#include <gmock/gmock.h>

#include "model/play/run.h"
#include "model/scene/scene_edit.h"
#include "tests/support/scenes.h"

namespace b2scene::test {

/// A ground, a gate, a hero who rests on it, a villain who falls through it, a stack of crates and a driven wheel.
inline const std::string kYard = R"(
collision:
  categories: [{name: Ground}, {name: Gate}, {name: Hero}, {name: Villain}]
  pairs: [[Ground, Hero], [Ground, Villain], [Gate, Hero], [Villain, Villain]]
bodies:
  - {name: ground, position: [0, -0.5], fixtures: [{box: {size: [200, 1]}, category: Ground}]}
  - {name: gate, position: [0, 2], fixtures: [{box: {size: [6, 0.2]}, category: Gate}]}
  - {name: hero, type: dynamic, position: [-1, 3], fixtures: [{box: {size: [1, 1]}, category: Hero}]}
  - {name: villain, type: dynamic, position: [1, 3], fixtures: [{circle: {radius: 0.5}, category: Villain}]}
  - {name: crate1, type: dynamic, position: [6, 0.6], fixtures: [{box: {size: [1, 1]}, category: Villain}]}
  - {name: crate2, type: dynamic, position: [6.2, 1.8], fixtures: [{box: {size: [1, 1]}, category: Villain}]}
  - {name: wheel, type: dynamic, position: [-10, 5], fixtures: [{circle: {radius: 1}, category: Hero}]}
joints:
  - {name: axle, type: revolute, body_a: ground, body_b: wheel, local_anchor_a: [-10, 5.5], max_motor_torque: 1000}
controls:
  - {key: Right, joint: axle, motor_speed: -90}
  - {key: Space, when: pressed, body: hero, velocity_y: 5}
)";

/// A scene that is edited while it runs, as in the editor.
class EditedRun {
public:
    explicit EditedRun(Scene start, std::size_t cap = kRecordingCap)
        : scene(std::move(start)), run(scene, CompiledScene(scene), cap) {}
    explicit EditedRun(const std::string& yaml, std::size_t cap = kRecordingCap) : EditedRun(sceneFrom(yaml), cap) {}

    void steps(int count) {
        for (int i = 0; i < count; ++i) run.step();
    }

    void apply(const Change& change) {
        scene.apply(change);
        run.follow(scene, change);
    }

    Change edit(const std::function<void(SceneEdit&)>& how) {
        SceneEdit draft(scene);
        how(draft);
        Change change = draft.finish();
        apply(change);
        return change;
    }

    Change untick(const std::string& first, const std::string& second) {
        return edit([&](SceneEdit& draft) {
            std::erase_if(draft.collision().pairs,
                          [&](const Pair& pair) { return pair.first == first && pair.second == second; });
        });
    }

    BodyId id(const std::string& name) const { return bodyNamed(run.played().scene(), name); }
    JointId jointId(const std::string& name) const { return jointNamed(run.played().scene(), name); }
    const RecordedBody& state(const std::string& name) const {
        return *run.recording().stateOf(id(name), run.cursor());
    }
    const b2Body& body(const std::string& name) const { return *run.sandbox()->simulation().built()[id(name)].body; }

    template <class Kind>
    const Kind& joint(const std::string& name) const {
        return static_cast<const Kind&>(*run.sandbox()->simulation().built()[jointId(name)].joint);
    }

    Scene scene;
    Run run;
};

/// Read from the world itself, not from a recording of it.
inline std::vector<float> motionOf(const b2World& world) {
    std::vector<float> numbers;
    for (const b2Body* body = world.GetBodyList(); body; body = body->GetNext()) {
        if (body->GetType() == b2_staticBody) continue;
        numbers.insert(numbers.end(),
                       {body->GetPosition().x, body->GetPosition().y, body->GetAngle(), body->GetLinearVelocity().x,
                        body->GetLinearVelocity().y, body->GetAngularVelocity()});
    }
    return numbers;
}

inline std::vector<float> motionOf(const Run& run) {
    return motionOf(run.sandbox()->simulation().world());
}

}  // namespace b2scene::test
