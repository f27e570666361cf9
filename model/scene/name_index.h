#pragma once

#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "model/base/flat_map.h"

namespace b2scene {

/// From a name to the items that have it, or that refer to it.
template <class Id>
class NameIndex {
public:
    void add(const std::string& name, Id id) {
        Id& first = firsts_.findOrAdd(name, id);
        if (first != id) others_[name].insert(id < first ? std::exchange(first, id) : id);
    }

    void remove(const std::string& name, Id id) {
        Id* first = firsts_.find(name);
        if (!first) return;
        const auto others = others_.find(name);
        if (others == others_.end()) {
            if (*first == id) firsts_.erase(name);
            return;
        }
        if (*first == id) *first = id = *others->second.begin();
        others->second.erase(id);
        if (others->second.empty()) others_.erase(others);
    }

    std::size_t nameCount() const { return firsts_.size(); }

    /// Calls `visit(name, ids)`, in no certain order.
    template <class Visit>
    void forEach(Visit visit) const {
        for (const auto& [name, first] : firsts_.entries()) visit(name, withOthers(name, first));
    }

    /// Calls `visit(name, count)`, in time by the names and not by the items.
    template <class Visit>
    void forEachName(Visit visit) const {
        for (const auto& entry : firsts_.entries()) {
            const auto others = others_.find(entry.first);
            visit(entry.first, others == others_.end() ? std::size_t{1} : others->second.size() + 1);
        }
    }

    std::optional<Id> first(const std::string& name) const {
        const Id* found = firsts_.find(name);
        return found ? std::optional(*found) : std::nullopt;
    }

    /// By handle.
    std::vector<Id> all(const std::string& name) const {
        const auto found = first(name);
        return found ? withOthers(name, *found) : std::vector<Id>();
    }

private:
    std::vector<Id> withOthers(const std::string& name, Id first) const {
        std::vector<Id> ids{first};
        if (const auto others = others_.find(name); others != others_.end())
            ids.insert(ids.end(), others->second.begin(), others->second.end());
        return ids;
    }

    // Nearly every name has one item, for which a set would more than double the memory.
    FlatMap<std::string, Id> firsts_;                       // the lowest handle
    std::unordered_map<std::string, std::set<Id>> others_;  // no set is empty
};

}  // namespace b2scene
