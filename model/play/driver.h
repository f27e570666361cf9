#pragma once

#include <map>
#include <set>
#include <string>

#include "model/physics/world_builder.h"
#include "model/play/bindings.h"

namespace b2scene {

/// Turns keys into pushes on bodies and speeds of motors.
class Driver {
public:
    /// Every target is in the world.
    void bind(Bindings bindings) { bindings_ = std::move(bindings); }

    void press(const std::string& key);
    void release(const std::string& key) { held_.erase(key); }

    /// Runs a motor as a press of a key would.
    void latch(const BuiltScene& built, JointId joint, double speed);

    /// Acts for the coming step.
    void drive(const BuiltScene& built);

private:
    /// The speed that a press left a motor at. It lasts until the next press, or until the motor is edited.
    struct Latch {
        double speed = 0;
        MotorDefinition motor;
    };

    bool isActive(const Binding& binding) const;
    void pushBodies(const BuiltScene& built);

    Bindings bindings_;
    std::set<std::string> held_;
    std::set<std::string> pressed_;  // since the last step
    std::map<JointId, Latch> latches_;
    std::set<JointId> driven_;  // in the last step
    Bindings running_;          // the held velocities that have acted, and are yet to stop with their keys
    std::set<BodyId> sliding_;  // in the last step
};

}  // namespace b2scene
