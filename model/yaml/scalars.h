#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// How single values are spelled. Each parser takes the whole text or nothing.
namespace b2scene::yaml {

/// true, yes, on and their opposites, in any case.
std::optional<bool> parseFlag(std::string_view text);
/// Decimal (also with leading zeros), 0x or 0b.
std::optional<std::uint64_t> parseUnsigned(std::string_view text);
std::optional<std::int64_t> parseInteger(std::string_view text);
/// Finite numbers only.
std::optional<double> parseNumber(std::string_view text);

/// Whether it is spelled as a number, even one that the parsers above refuse: 1e999, .nan, or 20 digits.
bool looksLikeNumber(std::string_view text);

enum class Context { Block, Flow };

/// Plain where every YAML reader takes that as this text, and in double quotes otherwise.
std::string formatText(std::string_view text, Context context);

/// Whether text of several lines reads back the same from a `|` block.
bool suitsLiteralBlock(std::string_view text);

}  // namespace b2scene::yaml
