#pragma once

#include <span>
#include <vector>

#include "model/physics/simulation.h"
#include "model/play/contact_watcher.h"
#include "model/play/driver.h"
#include "model/play/inputs.h"

namespace b2scene {

struct ContactPoint {
    Vec2 position;
    Vec2 normal;                // from fixture A to fixture B
    double normalImpulse = 0;   // N·s
    double tangentImpulse = 0;  // N·s, along the normal turned clockwise
    bool isNew = false;
};

/// The one runner, for Play and the command line: a simulation that takes inputs and reports contacts. It has a mouse
/// joint, a bomb and keys. With no input it moves as the bare simulation does.
class Sandbox {
public:
    explicit Sandbox(const Blueprint& blueprint, Bindings bindings = {}, const Progress& progress = {});

    void step(std::span<const TimedInput> inputs = {});

    const Simulation& simulation() const { return simulation_; }
    /// Null before the first.
    const b2Body* bomb() const { return bomb_; }
    /// Those of the last step.
    std::span<const ContactEvent> events() const { return watcher_.events(); }
    std::vector<ContactPoint> contactPoints() const;

private:
    void take(const Grab& grab);
    void take(const Drag& drag);
    void take(const LetGo& letGo);
    void take(const Bomb& bomb);
    void take(const KeyDown& down) { driver_.press(down.key); }
    void take(const KeyUp& up) { driver_.release(up.key); }
    void take(const Retune& retune);

    ContactWatcher::Owner ownerOf(const b2Fixture& piece) const;

    ContactWatcher watcher_;
    Simulation simulation_;
    std::shared_ptr<const Matrix> matrix_;
    Driver driver_;
    b2Body* hand_ = nullptr;  // the mouse joint's static body
    b2MouseJoint* mouseJoint_ = nullptr;
    b2Body* bomb_ = nullptr;
    Bomb launch_;
    Filter bombFilter_;
};

}  // namespace b2scene
