#include "model/scene/change.h"

namespace b2scene {
namespace {

template <class Value>
std::optional<Replacement<Value>> combineReplacements(const std::optional<Replacement<Value>>& first,
                                                      const std::optional<Replacement<Value>>& second) {
    if (!first || !second) return first ? first : second;
    if (first->before == second->after) return std::nullopt;
    return Replacement<Value>{first->before, second->after};
}

template <class Entry>
std::vector<Entry> combineItems(const std::vector<Entry>& first, const std::vector<Entry>& second) {
    std::vector<Entry> combined;
    auto earlier = first.begin();
    for (Entry later : second) {
        while (earlier != first.end() && earlier->id < later.id) combined.push_back(*earlier++);
        if (earlier != first.end() && earlier->id == later.id) later.before = (earlier++)->before;
        if (later.before != later.after) combined.push_back(std::move(later));
    }
    combined.insert(combined.end(), earlier, first.end());
    return combined;
}

}  // namespace

Change inverse(Change change) {
    const auto turn = [](auto& part) { std::swap(part.before, part.after); };
    if (change.settings) turn(*change.settings);
    if (change.collision) turn(*change.collision);
    std::ranges::for_each(change.bodies, turn);
    std::ranges::for_each(change.joints, turn);
    std::ranges::for_each(change.instances, turn);
    change.successors = {};
    change.inOtherScenes = {};
    return change;
}

Change combine(const Change& first, const Change& second) {
    return {combineReplacements(first.settings, second.settings),
            combineReplacements(first.collision, second.collision),
            combineItems(first.bodies, second.bodies),
            combineItems(first.joints, second.joints),
            combineItems(first.instances, second.instances),
            second.successors,
            second.inOtherScenes};
}

}  // namespace b2scene
