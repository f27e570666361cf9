#pragma once

#include <map>
#include <set>

#include "model/base/disjoint_sets.h"
#include "model/scene/scene.h"

namespace b2scene {

/// The negative group indexes of a prefab.
struct PrefabGroups {
    std::set<int> own;     // on two or more bodies that joints link into one, as a ragdoll's; each copy gets another
    std::set<int> shared;  // the others, such as a team's

    bool operator==(const PrefabGroups&) const = default;
};

/// Tells the two apart. Bodies are given by their places in the file.
class GroupSorter {
public:
    explicit GroupSorter(std::size_t bodyCount) : linked_(bodyCount) {}

    void addJoint(std::size_t bodyA, std::size_t bodyB) { linked_.join(bodyA, bodyB); }
    void addFixture(std::size_t body, int group);
    PrefabGroups sort();

private:
    DisjointSets linked_;
    std::map<int, std::set<std::size_t>> members_;
};

/// The index that a fixture's group comes to among the named ones, or 0.
int indexOf(const GroupChoice& group, const std::vector<Group>& named);

PrefabGroups groupsOf(const Scene& prefab, const std::vector<Group>& named);

/// Gives each instance its own indexes, of which none is otherwise in use.
class GroupIssuer {
public:
    /// Returns the instance that was issued this index, and now needs another.
    std::optional<InstanceId> reserve(int index);

    /// One for each of the prefab's. It keeps those that the instance has. Nothing if there are too few.
    std::optional<std::map<int, int>> issue(InstanceId instance, const std::set<int>& own);

private:
    std::optional<int> findFree();

    std::set<int> reserved_;
    std::map<int, InstanceId> holders_;
    std::map<InstanceId, std::map<int, int>> issued_;
    int cursor_ = 0;
};

}  // namespace b2scene
