#pragma once

#include <charconv>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

// Text for files and messages. None of it depends on the locale, which a host game or Qt may have set.
namespace b2scene {

using Names = std::vector<std::string>;

/// The shortest digits that read back as the same value.
std::string formatNumber(double value);
/// std::from_chars, which libc++ 19 lacks for doubles.
std::from_chars_result readNumber(std::string_view text, double& value);

/// Upper case, padded with zeros.
std::string hexDigits(std::uint64_t value, std::size_t width);
/// 0x and four digits, or as many groups of four as the value needs.
std::string formatBits(std::uint64_t bits);

/// FNV-1a. Unlike std::hash it is the same in every program and on every machine, so files can hold it.
std::uint64_t stableHashOf(std::string_view bytes);

template <class... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    const auto append = [&text]<class Part>(const Part& part) {
        if constexpr (std::is_floating_point_v<Part>) {
            text += formatNumber(part);
        } else if constexpr (std::is_integral_v<Part>) {
            text += std::to_string(part);
        } else {
            text += part;
        }
    };
    (append(parts), ...);
    return text;
}

/// In single quotes, on one line, and cut short if it is long: for a message.
std::string quote(std::string_view text);
std::string join(std::span<const std::string> parts, std::string_view separator);
/// A path that was written on Windows, as every system takes it.
std::string withForwardSlashes(std::string path);

/// Changes ASCII letters only.
std::string lowercase(std::string_view text);
std::size_t countCharacters(std::string_view utf8);
/// Removes the first character of a text that is not empty, and returns its code point.
char32_t takeCharacter(std::string_view& utf8);
/// Whether they differ at most in the case of Latin, Greek and Cyrillic letters.
bool equalIgnoringCase(std::string_view a, std::string_view b);
/// Throws std::system_error at half a surrogate pair.
std::string fromUtf16(std::u16string_view units);

/// " Did you mean 'x'?" for the nearest candidate, or nothing if none is near.
std::string suggestion(std::string_view typed, std::span<const std::string> candidates);

}  // namespace b2scene
