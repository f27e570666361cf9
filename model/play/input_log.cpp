#include "model/play/input_log.h"

#include <algorithm>

namespace b2scene {

std::span<const TimedInput> InputLog::at(int step) const {
    return {firstFrom(step), firstFrom(step + 1)};
}

void InputLog::append(int step, Input input) {
    const bool overtakesDrag =
        std::holds_alternative<Drag>(input) && !at(step).empty() && std::holds_alternative<Drag>(inputs_.back().input);
    if (overtakesDrag) inputs_.pop_back();
    inputs_.push_back({step, std::move(input)});
}

void InputLog::cut(int step) {
    std::erase_if(inputs_, [step](const TimedInput& timed) {
        return timed.step >= step && !std::holds_alternative<Retune>(timed.input);
    });
    for (TimedInput& timed : inputs_) timed.step = std::min(timed.step, step);
    release(step);
}

void InputLog::release(int step) {
    for (const std::string& key : keysHeld(step)) append(step, KeyUp{key});
    const TimedInput* mouse = latest<Grab, LetGo>(step);
    if (mouse && std::holds_alternative<Grab>(mouse->input)) append(step, LetGo{});
}

std::set<std::string> InputLog::keysHeld(int step) const {
    std::set<std::string> held;
    for (const TimedInput& timed : std::span(inputs_.begin(), firstFrom(step + 1))) {
        if (const auto* down = std::get_if<KeyDown>(&timed.input)) held.insert(down->key);
        if (const auto* up = std::get_if<KeyUp>(&timed.input)) held.erase(up->key);
    }
    return held;
}

std::vector<TimedInput>::const_iterator InputLog::firstFrom(int step) const {
    return std::ranges::lower_bound(inputs_, step, {}, &TimedInput::step);
}

}  // namespace b2scene
