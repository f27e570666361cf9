#pragma once

#include <optional>
#include <string>
#include <string_view>

// yaml-cpp refuses JSON's surrogate pairs, and turns \N and \_ into bytes that are not UTF-8. These escapes are hidden
// from it, and worked out once it has said whether they stand in double quotes.
namespace b2scene::yaml {

/// The source with those escapes hidden, and every offset as it was. Nothing if it has none.
std::optional<std::string> hideEscapes(std::string_view source);

enum class Quoting { Double, Other };

/// A scalar of such a source as it was meant. Nothing if it holds half a surrogate pair.
std::optional<std::string> revealEscapes(std::string_view scalar, Quoting quoting);

}  // namespace b2scene::yaml
