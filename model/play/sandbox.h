#pragma once

#include <span>
#include <vector>

#include "model/physics/simulation.h"
#include "model/play/contact_watcher.h"
#include "model/play/driver.h"
#include "model/play/inputs.h"
#include "model/play/referee.h"

namespace b2scene {

struct ContactPoint {
    Vec2 position;
    Vec2 normal;                // from fixture A to fixture B
    double normalImpulse = 0;   // N·s
    double tangentImpulse = 0;  // N·s, along the normal turned clockwise
    bool isNew = false;
};

/// The one runner, for Play, previews, `simulate` and tests: a simulation that takes inputs and reports contacts. It
/// has a mouse joint, a bomb, keys and rules. With no input and no rule it moves as the bare simulation does.
class Sandbox {
public:
    explicit Sandbox(const Blueprint& blueprint, Script script = {}, const Progress& progress = {});

    void step(std::span<const TimedInput> inputs = {});

    const Simulation& simulation() const { return simulation_; }
    /// For a trial that no run replays.
    b2Body& body(BodyId id) { return *simulation_.built()[id].body; }
    /// Null before the first.
    const b2Body* bomb() const { return bomb_; }
    /// Those of the last step.
    std::span<const ContactEvent> events() const { return watcher_.events(); }
    std::span<const Verdict> verdicts() const { return referee_.verdicts(); }
    bool isRemoved(BodyId body) const { return referee_.isRemoved(body); }
    std::vector<ContactPoint> contactPoints() const;

private:
    void take(const Grab& grab);
    void take(const Drag& drag);
    void take(const LetGo& letGo);
    void take(const Bomb& bomb);
    void take(const KeyDown& down) { driver_.press(down.key); }
    void take(const KeyUp& up) { driver_.release(up.key); }
    void take(const Retune& retune);

    void setScript(Script script);
    ContactWatcher::Owner ownerOf(const b2Fixture& piece) const;

    ContactWatcher watcher_;
    Simulation simulation_;
    std::shared_ptr<const Matrix> matrix_;
    Driver driver_;
    Referee referee_;
    b2Body* hand_ = nullptr;  // the mouse joint's static body
    b2MouseJoint* mouseJoint_ = nullptr;
    b2Body* bomb_ = nullptr;
    Bomb launch_;
    Filter bombFilter_;
};

}  // namespace b2scene
