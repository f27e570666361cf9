#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/base/text.h"

namespace b2scene {

/// The keys that a control can name, besides those that type one ASCII character.
const Names& namedKeys();

/// "left" gives "Left", and "a" gives "A". Nothing if there is no such key.
std::optional<std::string> canonicalKey(std::string_view key);

}  // namespace b2scene
