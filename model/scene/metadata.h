#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "model/base/color.h"
#include "model/base/text.h"
#include "model/base/vec2.h"
#include "model/scene/comments.h"

namespace b2scene {

/// Names a body, and follows it through renames and copies. An empty one names none.
struct BodyLink {
    std::string body;
    bool operator==(const BodyLink&) const = default;
};

using ListedValue = std::variant<bool, std::int64_t, double, std::string, Vec2, Color, BodyLink>;
using PropertyList = std::vector<ListedValue>;
using PropertyValue = std::variant<bool, std::int64_t, double, std::string, Vec2, Color, BodyLink, PropertyList>;

inline PropertyValue asProperty(const ListedValue& value) {
    return std::visit([](const auto& held) { return PropertyValue(held); }, value);
}

/// The game's own data.
struct Property {
    std::string name;
    PropertyValue value;
    Comments comments;
    bool operator==(const Property&) const = default;
};

using Properties = std::vector<Property>;

/// Calls `visit(name)` for each body that properties, const or not, link to.
template <class SomeProperties, class Visit>
void forEachLink(SomeProperties& properties, Visit visit) {
    const auto offer = [&visit](auto& value) {
        if (auto* link = std::get_if<BodyLink>(&value)) visit(link->body);
    };
    for (auto& property : properties) {
        offer(property.value);
        if (auto* list = std::get_if<PropertyList>(&property.value)) std::ranges::for_each(*list, offer);
    }
}

/// What any body, fixture, joint or image can carry.
struct Metadata {
    Names tags;
    Properties properties;
    Names ignoreWarnings;
    bool operator==(const Metadata&) const = default;
};

}  // namespace b2scene
