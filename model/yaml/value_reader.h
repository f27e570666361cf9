#pragma once

#include "model/scene/field.h"
#include "model/yaml/node.h"
#include "model/yaml/read_error.h"

// Each throws ReadError if the node is not what it should be.
namespace b2scene::yaml {

Value readValue(const FieldInfo& field, const Entry& entry);

std::string readText(std::string_view key, const Node& node);

/// "'key' must be `expected`, not ...", with the likely cause.
ReadError wrongType(std::string_view key, std::string_view expected, const Node& node);

/// With the nearest known key or another likely cause, or with a hint of the caller's.
ReadError unknownKey(const Node& key, std::string_view place, const Names& known);
ReadError unknownKey(const Node& key, std::string_view place, std::string_view hint);

}  // namespace b2scene::yaml
