#include "model/yaml/source_text.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <locale>
#include <system_error>
#include <utility>

#include "model/base/text.h"
#include "model/yaml/read_error.h"
#include "model/yaml/scalars.h"

namespace b2scene::yaml {
namespace {

/// YAML allows UTF-16. yaml-cpp decodes it but keeps the text to itself, and the comments are in that text.
std::string decodeUtf16(std::string_view bytes) {
    std::u16string units(bytes.size() / 2, u'\0');
    std::memcpy(units.data(), bytes.data(), 2 * units.size());
    if (units.front() != u'\uFEFF') {
        for (char16_t& unit : units) unit = std::rotl<std::uint16_t>(unit, 8);
    }
    try {
        return fromUtf16(units);
    } catch (const std::system_error&) {
        throw ReadError(ProblemCode::UnreadableFile, {}, "The file's UTF-16 is damaged.");
    }
}

void unifyLineEnds(std::string& text) {
    if (text.find('\r') == std::string::npos) return;
    char previous = '\0';
    std::erase_if(text, [&previous](char letter) { return std::exchange(previous, letter) == '\r' && letter == '\n'; });
    std::ranges::replace(text, '\r', '\n');
}

/// A scene that was copied from a Markdown page often has the fences of its code block. Their lines stay, empty.
void removeCodeFences(std::string& text) {
    constexpr std::string_view kClosing = "\n```";
    const std::size_t start = text.find_first_not_of('\n');
    const std::string_view block = std::string_view(text).substr(0, text.find_last_not_of(" \n") + 1);
    if (!block.ends_with(kClosing) || !block.substr(start).starts_with("```") || start + 3 == block.size()) return;
    text.resize(block.size() - kClosing.size() + 1);
    text.erase(start, text.find('\n', start) - start);
}

/// Whether it ends with a line's start, a bracket, a comma, a question mark, a tag or an anchor.
bool mayPrecedeKey(std::string_view text) {
    constexpr std::size_t kLongestTag = 64;
    text = text.substr(0, text.find_last_not_of(" \t\"'") + 1);
    text = text.substr(text.size() - std::min(text.size(), kLongestTag));
    const std::string_view word =
        text.substr(text.find_last_of(" \t\r\n{,\xBF") + 1);  // the last ends a byte-order mark
    const bool isFullTag = word.ends_with('>') && text.find("!<") != std::string_view::npos;  // it may hold commas
    return word.empty() || word == "?" || word.front() == '!' || word.front() == '&' || isFullTag;
}

/// Past the blanks, comments, tags, anchors and the quote that may come before a value.
std::string_view fromValue(std::string_view text) {
    constexpr std::size_t kFarthestValue = 4096;
    text = text.substr(0, kFarthestValue);
    const auto dropUpTo = [&text](std::size_t end) { text.remove_prefix(std::min(end, text.size())); };
    while (true) {
        dropUpTo(text.find_first_not_of(" \t\r\n\"'"));
        if (text.substr(0, 1).find_first_of("#!&") != 0) return text;
        dropUpTo(text.find_first_of(text.front() == '#' ? "\r\n" : " \t\r\n"));
    }
}

}  // namespace

std::string decodeSource(std::string bytes) {
    std::string text =
        bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ? decodeUtf16(bytes) : std::move(bytes);
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    unifyLineEnds(text);

    const auto control =
        std::ranges::find_if(text, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; });
    if (control != text.end()) {
        throw ReadError(ProblemCode::UnreadableFile, positionAt(text, static_cast<std::size_t>(control - text.begin())),
                        concat("This is a binary file, not UTF-8 text: it holds the control character 0x",
                               hexDigits(static_cast<unsigned char>(*control), 2), "."));
    }
    if (const std::size_t valid = validUtf8Length(text); valid < text.size()) {
        throw ReadError(ProblemCode::UnreadableFile, positionAt(text, valid),
                        "This is not UTF-8. Save the file with the encoding UTF-8.");
    }
    removeCodeFences(text);
    return text;
}

std::size_t validUtf8Length(std::string_view text) {
    const auto* start = reinterpret_cast<const char8_t*>(text.data());
    const auto* end = start + text.size();
    // The codec is slow, and most scenes are all ASCII.
    const auto* rest = std::find_if(start, end, [](char8_t byte) { return byte > 0x7F; });
    const auto& codec = std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
    std::mbstate_t state{};
    return static_cast<std::size_t>(rest - start + codec.length(state, rest, end, text.size()));
}

Position positionAfter(Position start, std::string_view text) {
    for (const char byte : text) {
        const bool continuesCharacter = (byte & 0xC0) == 0x80;
        start = byte == '\n' ? Position{start.line + 1, 1}
                             : Position{start.line, start.column + (continuesCharacter ? 0 : 1)};
    }
    return start;
}

Position positionAt(std::string_view text, std::size_t offset) {
    return positionAfter({}, text.substr(0, offset));
}

bool hasFormatKey(std::string_view text) {
    constexpr std::string_view kKey = "b2scene";
    constexpr std::size_t kLongestNumber = 32;
    for (std::size_t at = text.find(kKey); at != std::string_view::npos; at = text.find(kKey, at + 1)) {
        const std::size_t colon = text.find_first_not_of(" \t\r\n\"'", at + kKey.size());
        if (colon == std::string_view::npos || text[colon] != ':' || !mayPrecedeKey(text.substr(0, at))) continue;
        const std::string_view value = fromValue(text.substr(colon + 1)).substr(0, kLongestNumber);
        if (parseNumber(value.substr(0, value.find_first_of(" \t\r\n\"',}#")))) return true;
    }
    return false;
}

}  // namespace b2scene::yaml
