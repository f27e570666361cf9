#include "model/expand/own_groups.h"

namespace b2scene {
namespace {

constexpr int kNegativeIndexes = 32'767;
/// Files count down from -1 and a game's stage up from the far end, so these start between the two.
constexpr int kFirstIssued = 10'000;

}  // namespace

void GroupSorter::addFixture(std::size_t body, int group) {
    if (group < 0) members_[group].insert(body);
}

PrefabGroups GroupSorter::sort() {
    PrefabGroups groups;
    for (const auto& [index, bodies] : members_) {
        const std::size_t leader = linked_.leaderOf(*bodies.begin());
        const bool areOne =
            std::ranges::all_of(bodies, [&](std::size_t body) { return linked_.leaderOf(body) == leader; });
        (bodies.size() > 1 && areOne ? groups.own : groups.shared).insert(index);
    }
    return groups;
}

int indexOf(const GroupChoice& group, const std::vector<Group>& named) {
    const auto* name = std::get_if<std::string>(&group);
    if (!name) return std::get<int>(group);
    auto found = std::ranges::find(named, *name, &Group::name);
    if (found == named.end())
        found = std::ranges::find_if(named,
                                     [name](const Group& one) { return std::ranges::count(one.formerly, *name) > 0; });
    return found == named.end() ? 0 : found->index;
}

PrefabGroups groupsOf(const Scene& prefab, const std::vector<Group>& named) {
    const Bodies& bodies = prefab.bodies();
    GroupSorter sorter(bodies.size());
    for (std::size_t place = 0; place < bodies.size(); ++place) {
        for (const Fixture& fixture : bodies[bodies.ids()[place]].fixtures)
            sorter.addFixture(place, indexOf(fixture.group, named));
    }
    for (const JointId id : prefab.joints().ids()) {
        const auto a = bodies.find(prefab[id].bodyA);
        const auto b = bodies.find(prefab[id].bodyB);
        if (a && b && typeOf(prefab[id]) != JointType::Gear) sorter.addJoint(bodies.indexOf(*a), bodies.indexOf(*b));
    }
    return sorter.sort();
}

std::optional<InstanceId> GroupIssuer::reserve(int index) {
    if (index >= 0 || index < -kNegativeIndexes) return std::nullopt;
    reserved_.insert(index);
    const auto holder = holders_.extract(index);
    if (!holder) return std::nullopt;
    std::erase_if(issued_[holder.mapped()], [index](const auto& entry) { return entry.second == index; });
    return holder.mapped();
}

std::optional<std::map<int, int>> GroupIssuer::issue(InstanceId instance, const std::set<int>& own) {
    std::map<int, int> indexes;
    if (auto earlier = issued_.extract(instance)) indexes = std::move(earlier.mapped());
    std::erase_if(indexes,
                  [&](const auto& entry) { return !own.contains(entry.first) && holders_.erase(entry.second) > 0; });
    for (const int index : own) {
        const auto free = indexes.contains(index) ? std::nullopt : findFree();
        if (free) holders_[indexes[index] = *free] = instance;
    }
    if (!indexes.empty()) issued_[instance] = indexes;
    return indexes.size() == own.size() ? std::optional(std::move(indexes)) : std::nullopt;
}

std::optional<int> GroupIssuer::findFree() {
    while (std::ssize(reserved_) + std::ssize(holders_) < kNegativeIndexes) {
        const int index = -1 - (kFirstIssued + cursor_) % kNegativeIndexes;
        cursor_ = (cursor_ + 1) % kNegativeIndexes;
        if (!reserved_.contains(index) && !holders_.contains(index)) return index;
    }
    return std::nullopt;
}

}  // namespace b2scene
