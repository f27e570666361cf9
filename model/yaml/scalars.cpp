#include "model/yaml/scalars.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

#include "model/base/text.h"

namespace b2scene::yaml {
namespace {

template <class Number, class... Options>
std::optional<Number> parseWhole(std::string_view text, Options... options) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, options...);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::string_view withoutPlus(std::string_view text) {
    return text.starts_with('+') && !text.starts_with("+-") ? text.substr(1) : text;
}

/// Whether YAML 1.1 refuses the character, or takes it for the end of a line or a byte-order mark.
bool needsEscape(char32_t letter) {
    return letter < ' ' || (letter >= 0x7F && letter <= 0x9F) || letter == 0x2028 || letter == 0x2029 ||
           letter == 0xFEFF || letter == 0xFFFE || letter == 0xFFFF;
}

bool holdsEscapes(std::string_view text, std::optional<char32_t> except = std::nullopt) {
    while (!text.empty()) {
        if (const char32_t letter = takeCharacter(text); needsEscape(letter) && letter != except) return true;
    }
    return false;
}

bool startsLikeAWord(std::string_view text) {
    const auto first = static_cast<unsigned char>(text.front());
    const bool letter = (first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z') || first >= 0xC3;
    return letter || first == '_' || first == '/' || text.starts_with("../") || text.starts_with("./");
}

bool canBePlain(std::string_view text, Context context) {
    if (text.empty() || !startsLikeAWord(text) || text.back() == ' ' || holdsEscapes(text)) return false;
    if (text.find_first_of(context == Context::Flow ? ":#,[]{}?" : ":#") != std::string_view::npos) return false;
    constexpr std::array<std::string_view, 10> kKeywords{"true", "false", "yes", "no",   "on",
                                                         "off",  "y",     "n",   "null", "all"};
    return text.size() > 5 || std::ranges::find(kKeywords, lowercase(text)) == kKeywords.end();
}

}  // namespace

std::optional<bool> parseFlag(std::string_view text) {
    const std::string word = lowercase(text);
    if (word == "true" || word == "yes" || word == "on") return true;
    if (word == "false" || word == "no" || word == "off") return false;
    return std::nullopt;
}

std::optional<std::uint64_t> parseUnsigned(std::string_view text) {
    text = withoutPlus(text);
    if (text.starts_with("0x") || text.starts_with("0X")) return parseWhole<std::uint64_t>(text.substr(2), 16);
    if (text.starts_with("0b") || text.starts_with("0B")) return parseWhole<std::uint64_t>(text.substr(2), 2);
    return parseWhole<std::uint64_t>(text);
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    if (text.starts_with('-')) return parseWhole<std::int64_t>(text);
    const auto number = parseUnsigned(text);
    if (!number || *number > std::numeric_limits<std::int64_t>::max()) return std::nullopt;
    return static_cast<std::int64_t>(*number);
}

std::optional<double> parseNumber(std::string_view text) {
    double number = 0;
    const auto [end, error] = readNumber(withoutPlus(text), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number)) return std::nullopt;
    return number + 0.0;  // -0 becomes 0, as it does on writing
}

bool looksLikeNumber(std::string_view text) {
    const std::string word = lowercase(text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0));
    if (word == ".inf" || word == ".nan") return true;
    if (word.starts_with("0x"))
        return word.size() > 2 && word.find_first_not_of("0123456789abcdef", 2) == std::string::npos;
    double ignored = 0;
    const char* end = word.data() + word.size();
    return word.find_first_of(".0123456789") == 0 && readNumber(word, ignored).ptr == end;
}

std::string formatText(std::string_view text, Context context) {
    if (canBePlain(text, context)) return std::string(text);
    std::string quoted = "\"";
    while (!text.empty()) {
        const char* const start = text.data();
        const char32_t letter = takeCharacter(text);
        if (letter == '\n') {
            quoted += "\\n";
        } else if (needsEscape(letter)) {
            quoted += letter <= 0xFF ? "\\x" + hexDigits(letter, 2) : "\\u" + hexDigits(letter, 4);
        } else {
            if (letter == '"' || letter == '\\') quoted += '\\';
            quoted.append(start, text.data());
        }
    }
    return quoted + '"';
}

bool suitsLiteralBlock(std::string_view text) {
    const auto has = [text](std::string_view part) { return text.find(part) != std::string_view::npos; };
    return has("\n") && !has(" \n") && !text.starts_with(' ') && !text.starts_with('\n') && !text.ends_with(' ') &&
           !text.ends_with("\n\n") && !holdsEscapes(text, '\n');
}

}  // namespace b2scene::yaml
