#pragma once

#include <charconv>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "model/scene/scene.h"

namespace b2scene {

/// "crate12" gives "crate".
inline std::string withoutNumber(const std::string& name) {
    return name.substr(0, name.find_last_not_of("0123456789") + 1);
}

/// Hands out names that nothing else has. A series of them costs time by its length.
class NameSource {
public:
    explicit NameSource(std::function<bool(const std::string&)> isTaken) : isTaken_(std::move(isTaken)) {}

    /// The stem and the lowest free number from 1.
    std::string numbered(const std::string& stem) { return next(stem, 1); }
    /// The wish if it is free, or else its stem and a free number: "crate" and "crate2" lead to "crate3".
    std::string like(const std::string& wish);

private:
    std::string next(const std::string& stem, int lowest);
    bool claim(const std::string& name);

    std::function<bool(const std::string&)> isTaken_;
    std::set<std::string> given_;
    std::map<std::string, int> nextNumber_;
};

/// "hero/feet", or for a fixture without a name "hero/0".
std::string pathOf(const Scene& scene, FixtureRef fixture);

/// The other way round. The body's own name may be a path.
std::optional<FixtureRef> findFixture(const Scene& scene, const std::string& path);

/// The index of a fixture or an image, by its name or else by that index.
template <class Part>
std::optional<std::size_t> findPart(const std::vector<Part>& parts, const std::string& nameOrIndex) {
    auto index = static_cast<std::size_t>(std::ranges::find(parts, nameOrIndex, &Part::name) - parts.begin());
    if (nameOrIndex.empty()) return std::nullopt;
    if (index < parts.size()) return index;
    const char* end = nameOrIndex.data() + nameOrIndex.size();
    const bool isNumber = std::from_chars(nameOrIndex.data(), end, index).ptr == end;
    return isNumber && index < parts.size() ? std::optional(index) : std::nullopt;
}

/// The instance that a path such as "guard/torso" leads into. Nothing for a plain name.
std::optional<InstanceId> instanceOnPath(const Scene& scene, const std::string& path);
/// The rest of that path: "torso".
inline std::string pathInside(const std::string& path) {
    return path.substr(path.find('/') + 1);
}

/// A path as a name that an item of the scene's own can have: "guard_torso".
std::string plainName(std::string path);

/// What `items` makes of a path, or else `instances` of a start of it. If neither knows it, it stays. An empty
/// successor means that the item has gone.
std::string successorOf(const std::string& path, const Successors::Paths& items, const Successors::Paths& instances);

/// One without a name goes by its number.
std::string nameOf(const Scene& scene, TestRef test);

/// The subject of a message: "Body 'hero'".
std::string describe(const Scene& scene, const ItemRef& item);

}  // namespace b2scene
