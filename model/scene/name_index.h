#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace b2scene {

/// From a name to the items that have it, or that refer to it.
template <class Id>
class NameIndex {
public:
    void add(const std::string& name, Id id) { entries_.emplace(name, id); }
    void remove(const std::string& name, Id id) { entries_.erase({name, id}); }

    std::optional<Id> first(const std::string& name) const {
        const auto found = entries_.lower_bound({name, Id{}});
        return found != entries_.end() && found->first == name ? std::optional(found->second) : std::nullopt;
    }

    std::vector<Id> all(const std::string& name) const {
        std::vector<Id> ids;
        for (auto at = entries_.lower_bound({name, Id{}}); at != entries_.end() && at->first == name; ++at) {
            ids.push_back(at->second);
        }
        return ids;
    }

private:
    std::set<std::pair<std::string, Id>> entries_;
};

}  // namespace b2scene
