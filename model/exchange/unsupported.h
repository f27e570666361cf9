#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace b2scene::exchange {

/// For the text of another tool's file that cannot be imported: what it is, and what to do.
std::optional<std::string> whyUnsupported(std::string_view text);

}  // namespace b2scene::exchange
