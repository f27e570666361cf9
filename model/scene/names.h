#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "model/scene/scene.h"

namespace b2scene {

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

/// The subject of a message: "Body 'hero'".
std::string describe(const Scene& scene, const ItemRef& item);

}  // namespace b2scene
