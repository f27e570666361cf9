#include "model/loader/fresh_groups.h"

namespace b2scene::detail {
namespace {

constexpr std::size_t kBodiesLookedAtPerSpawn = 32;
constexpr std::size_t kBodiesOfSmallWorld = 256;  // which is looked through every time
constexpr int kFarthestGroup = std::numeric_limits<int16>::max();

std::set<int> groupsToReplace(const PrefabData& prefab, GroupIndexes groups) {
    if (groups == GroupIndexes::FreshIfJointed) return prefab.jointedGroups;
    std::set<int> all;
    for (const Filter& filter : prefab.filters) {
        if (groups == GroupIndexes::Fresh && filter.group != 0) all.insert(filter.group);
    }
    return all;
}

}  // namespace

std::map<int, int> FreshGroups::replacementsFor(const PrefabData& prefab, GroupIndexes groups, const b2World& world) {
    const std::set<int> wanted = groupsToReplace(prefab, groups);
    std::map<int, int> replacements;
    if (wanted.empty() && !credit_) return replacements;

    const auto bodies = static_cast<std::size_t>(world.GetBodyCount());
    credit_ = credit_.value_or(bodies) + kBodiesLookedAtPerSpawn + prefab.bodies.size();
    if (!wanted.empty() && bodies <= std::max(*credit_, kBodiesOfSmallWorld)) {
        lookAtAll(world, prefab, replacements);
    } else {
        lookAtNewest(world, kBodiesLookedAtPerSpawn);
        note(prefab);
    }
    for (const int group : wanted) {
        const int sign = group > 0 ? 1 : -1;
        std::optional<int> fresh = takeNext(sign);
        if (!fresh) {
            passed_[sign] = 0;
            lookAtAll(world, prefab, replacements);
            fresh = takeNext(sign);
        }
        if (!fresh) throw std::length_error("Every group index is in use.");
        replacements[group] = *fresh;
    }
    return replacements;
}

void FreshGroups::lookAtNewest(const b2World& world, std::size_t bodies) {
    for (const b2Body* body = world.GetBodyList(); body && bodies > 0; body = body->GetNext(), --bodies) {
        for (const b2Fixture* piece = body->GetFixtureList(); piece; piece = piece->GetNext())
            taken_.insert(piece->GetFilterData().groupIndex);
    }
}

void FreshGroups::lookAtAll(const b2World& world, const PrefabData& prefab, const std::map<int, int>& handedOut) {
    credit_ = 0;
    taken_.clear();
    lookAtNewest(world, static_cast<std::size_t>(world.GetBodyCount()));
    note(prefab);
    for (const auto& entry : handedOut) taken_.insert(entry.second);
}

void FreshGroups::note(const PrefabData& prefab) {
    for (const Filter& filter : prefab.filters) taken_.insert(filter.group);
}

std::optional<int> FreshGroups::takeNext(int sign) {
    for (int& passed = passed_[sign]; passed < kFarthestGroup;) {
        const int index = sign * (kFarthestGroup - passed++);
        if (taken_.insert(index).second) return index;
    }
    return std::nullopt;
}

}  // namespace b2scene::detail
