#include "model/loader/instance_state.h"

#include <algorithm>

#include "model/loader/death_watch.h"

namespace b2scene::detail {
namespace {

/// The stage hears of the end of a body that has a loaded fixture.
bool mayBeLost(const BuiltBody& built) {
    return built.body && std::ranges::all_of(built.fixtures, &Pieces::empty);
}

}  // namespace

b2Body* InstanceState::bodyAt(std::size_t index) {
    BuiltBody& built = bodies[index];
    if (!mayBeLost(built)) return built.body;
    const b2Body* listed = world->GetBodyList();
    while (listed && listed != built.body) listed = listed->GetNext();
    if (!listed || !isMarkedAsLoaded(*listed)) built.body = nullptr;
    return built.body;
}

bool InstanceState::isRemoved(std::size_t part) const {
    return removedParts.contains(part) || (part != 0 && isRemoved(prefab->parts[part].parent));
}

void InstanceState::strikeLostBodies(IndexRange among) {
    std::unordered_map<const b2Body*, BuiltBody*> unseen;
    for (BuiltBody& built : std::span(bodies).first(among.end).subspan(among.first)) {
        if (mayBeLost(built)) unseen[built.body] = &built;
    }
    if (unseen.empty()) return;  // also once the stage, and so perhaps the world, has gone
    for (const b2Body* listed = world->GetBodyList(); listed && !unseen.empty(); listed = listed->GetNext()) {
        if (isMarkedAsLoaded(*listed)) unseen.erase(listed);
    }
    for (const auto& entry : unseen) entry.second->body = nullptr;
}

}  // namespace b2scene::detail
