#pragma once

#include <set>
#include <span>
#include <vector>

#include "model/play/inputs.h"

namespace b2scene {

/// The inputs of a run, in the order in which they act.
class InputLog {
public:
    std::span<const TimedInput> all() const { return inputs_; }
    std::span<const TimedInput> at(int step) const;

    /// The step is no earlier than the last input's.
    void append(int step, Input input);

    /// Forgets what was done from a step on, and lets go of what was held then. Live edits are part of the scene by
    /// now, so they move to that step instead.
    void cut(int step);

    /// Lets go of what is held at a step, which is no earlier than the last input's.
    void release(int step);

    /// The last input of one of these kinds up to a step, or null.
    template <class... Kinds>
    const TimedInput* latest(int step) const {
        for (auto timed = std::make_reverse_iterator(firstFrom(step + 1)); timed != inputs_.rend(); ++timed) {
            if ((std::holds_alternative<Kinds>(timed->input) || ...)) return &*timed;
        }
        return nullptr;
    }

    std::set<std::string> keysHeld(int step) const;

private:
    std::vector<TimedInput>::const_iterator firstFrom(int step) const;

    std::vector<TimedInput> inputs_;
};

}  // namespace b2scene
