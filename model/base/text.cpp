#include "model/base/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <filesystem>
#include <numeric>

#ifndef __cpp_lib_to_chars
#include <fast_float/fast_float.h>
#endif

namespace b2scene {
namespace {

constexpr std::size_t kLongestQuote = 80;  // bytes

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

/// std::towlower knows these only in some locales.
char32_t smallLetterOf(char32_t letter) {
    const auto within = [letter](char32_t first, char32_t last) { return letter >= first && letter <= last; };
    if (within('A', 'Z') || within(U'À', U'Þ') || within(U'Α', U'Ϋ') || within(U'А', U'Я')) return letter + 0x20;
    if (within(U'Ѐ', U'Џ')) return letter + 0x50;
    if (within(U'Ā', U'ķ') || within(U'Ŋ', U'ŷ')) return letter | 1U;
    return within(U'Ĺ', U'ň') || within(U'Ź', U'ž') ? letter + letter % 2 : letter;
}

/// Lower case, with ASCII for the full-width forms (U+FF01 to U+FF5E) that East Asian keyboards type.
std::string folded(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view three = text.substr(at, 3);
        if (three.size() == 3 && three >= "\uFF01" && three <= "\uFF5E") {
            plain += static_cast<char>(' ' + (three[1] & 1) * 64 + (three[2] & 0x3F));
            at += 2;
        } else {
            plain += text[at];
        }
    }
    return lowercase(plain);
}

}  // namespace

std::from_chars_result readNumber(std::string_view text, double& value) {
#ifdef __cpp_lib_to_chars
    using std::from_chars;
#else
    using fast_float::from_chars;
#endif
    const auto result = from_chars(text.data(), text.data() + text.size(), value);
    return {result.ptr, result.ec};
}

std::string formatNumber(double value) {
    if (value == 0) return "0";
    const bool everyday = std::abs(value) >= 1e-5 && std::abs(value) < 1e15;
    std::array<char, 48> digits{};
    const auto result = std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                      everyday ? std::chars_format::fixed : std::chars_format::scientific);
    std::string text(digits.data(), result.ptr);
    // YAML 1.1 takes 1e-07 as text.
    if (const auto exponent = text.find('e'); exponent != std::string::npos && text.find('.') == std::string::npos)
        text.insert(exponent, ".0");
    return text;
}

std::string hexDigits(std::uint64_t value, std::size_t width) {
    std::string digits;
    for (; value != 0 || digits.size() < width; value >>= 4) digits.insert(0, 1, "0123456789ABCDEF"[value & 0xFU]);
    return digits;
}

std::string formatBits(std::uint64_t bits) {
    const auto used = static_cast<std::size_t>(std::bit_width(bits | 1U));
    return "0x" + hexDigits(bits, (used + 15) / 16 * 4);
}

std::uint64_t stableHashOf(std::string_view bytes) {
    std::uint64_t sum = 0xCBF29CE484222325;
    for (const char byte : bytes) sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return sum;
}

std::string quote(std::string_view text) {
    std::size_t end = std::min(text.size(), kLongestQuote);
    while (end > 0 && end < text.size() && continuesCharacter(text[end])) --end;
    std::string shown(text.substr(0, end));
    std::ranges::replace_if(
        shown, [](unsigned char byte) { return byte < ' '; }, ' ');
    return concat("'", shown, end < text.size() ? "...'" : "'");
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data()) text += separator;
        text += part;
    }
    return text;
}

std::string withForwardSlashes(std::string path) {
    std::ranges::replace(path, '\\', '/');
    return path;
}

std::string lowercase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::size_t countCharacters(std::string_view utf8) {
    return utf8.size() - static_cast<std::size_t>(std::ranges::count_if(utf8, continuesCharacter));
}

char32_t takeCharacter(std::string_view& utf8) {
    const auto lead = static_cast<unsigned char>(utf8.front());
    char32_t letter = lead < 0xC0 ? lead : lead & (0x7FU >> std::countl_one(lead));
    for (utf8.remove_prefix(1); !utf8.empty() && continuesCharacter(utf8.front()); utf8.remove_prefix(1))
        letter = letter << 6U | (static_cast<unsigned char>(utf8.front()) & 0x3FU);
    return letter;
}

bool equalIgnoringCase(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty()) {
        if (smallLetterOf(takeCharacter(a)) != smallLetterOf(takeCharacter(b))) return false;
    }
    return a.empty() && b.empty();
}

std::string fromUtf16(std::u16string_view units) {
    const std::u8string text = std::filesystem::path(units).u8string();
    return {text.begin(), text.end()};
}

std::string suggestion(std::string_view typed, std::span<const std::string> candidates) {
    constexpr std::size_t kMostEffort = 100'000;  // pairs of letters; a large file can ask a million times
    if (typed.size() > kLongestQuote) return {};
    const std::string wanted = folded(typed);
    const std::string* nearest = nullptr;
    std::size_t fewestEdits = wanted.size() / 2 + 1;
    std::size_t effort = 0;
    for (const std::string& candidate : candidates) {
        effort += typed.size() * candidate.size();
        if (effort > kMostEffort) break;
        const std::size_t edits = editDistance(wanted, folded(candidate));
        if (edits < fewestEdits) {
            fewestEdits = edits;
            nearest = &candidate;
        }
    }
    return nearest ? concat(" Did you mean ", quote(*nearest), "?") : "";
}

}  // namespace b2scene
