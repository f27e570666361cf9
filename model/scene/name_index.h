#pragma once

#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

namespace b2scene {

/// From a name to the items that have it, or that refer to it.
template <class Id>
class NameIndex {
public:
    void add(const std::string& name, Id id) { entries_[name].insert(id); }

    void remove(const std::string& name, Id id) {
        const auto found = entries_.find(name);
        if (found == entries_.end()) return;
        found->second.erase(id);
        if (found->second.empty()) entries_.erase(found);
    }

    std::size_t nameCount() const { return entries_.size(); }

    /// Calls `visit(name, ids)`, in no certain order.
    template <class Visit>
    void forEach(Visit visit) const {
        for (const auto& [name, ids] : entries_) visit(name, ids);
    }

    std::optional<Id> first(const std::string& name) const {
        const auto found = entries_.find(name);
        return found == entries_.end() ? std::nullopt : std::optional(*found->second.begin());
    }

    std::vector<Id> all(const std::string& name) const {
        const auto found = entries_.find(name);
        return found == entries_.end() ? std::vector<Id>() : std::vector(found->second.begin(), found->second.end());
    }

private:
    std::unordered_map<std::string, std::set<Id>> entries_;  // no set is empty
};

}  // namespace b2scene
