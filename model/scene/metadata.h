#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "model/base/color.h"
#include "model/base/text.h"
#include "model/base/vec2.h"
#include "model/scene/comments.h"

namespace b2scene {

using PropertyValue = std::variant<bool, std::int64_t, double, std::string, Vec2, Color>;

/// The game's own data.
struct Property {
    std::string name;
    PropertyValue value;
    Comments comments;
    bool operator==(const Property&) const = default;
};

using Properties = std::vector<Property>;

/// What any body, fixture, joint or image can carry.
struct Metadata {
    Names tags;
    Properties properties;
    Names ignoreWarnings;
    bool operator==(const Metadata&) const = default;
};

}  // namespace b2scene
