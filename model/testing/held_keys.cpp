#include "model/testing/held_keys.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "model/scene/keys.h"

namespace b2scene {

InputLog inputsOf(const LevelTest& test) {
    std::vector<std::tuple<int, int, std::string>> turns;  // the step, then -1 for up or 1 for down
    for (const KeyHold& hold : test.keys) {
        if (hold.from >= test.steps) continue;
        turns.emplace_back(hold.from, 1, canonicalKey(hold.key).value());
        turns.emplace_back(std::min(hold.to.value_or(test.steps), test.steps), -1, canonicalKey(hold.key).value());
    }
    std::ranges::sort(turns);
    InputLog inputs;
    std::map<std::string, int> depths;
    for (const auto& [step, way, key] : turns) {
        const int depth = depths[key] += way;
        if (depth == 0) inputs.append(step, KeyUp{key});
        if (depth == 1 && way > 0) inputs.append(step, KeyDown{key});
    }
    return inputs;
}

std::vector<KeyHold> keyHoldsOf(const InputLog& inputs, int steps) {
    std::vector<KeyHold> holds;
    std::map<std::string, std::size_t> open;
    for (const TimedInput& timed : inputs.all()) {
        if (timed.step >= steps) break;
        const auto* down = std::get_if<KeyDown>(&timed.input);
        if (down && open.emplace(down->key, holds.size()).second) holds.push_back({down->key, timed.step, steps});
        const auto* up = std::get_if<KeyUp>(&timed.input);
        if (!up || !open.contains(up->key)) continue;
        // A tap that falls between two steps counts for one.
        KeyHold& hold = holds[open.extract(up->key).mapped()];
        hold.to = std::max(timed.step, hold.from + 1);
    }
    return holds;
}

}  // namespace b2scene
