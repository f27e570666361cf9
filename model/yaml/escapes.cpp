#include "model/yaml/escapes.h"

#include <algorithm>
#include <system_error>

#include "model/base/text.h"
#include "model/yaml/scalars.h"

namespace b2scene::yaml {
namespace {

constexpr char kHiddenBackslash = '\xF8';  // no UTF-8 text holds it

/// Removes what follows a backslash, if it is one of those escapes, and returns its UTF-16 unit.
std::optional<char16_t> takeEscape(std::string_view& text) {
    if (text.starts_with('N') || text.starts_with('_')) {
        const char16_t unit = text.front() == 'N' ? 0x85 : 0xA0;
        text.remove_prefix(1);
        return unit;
    }
    if (!text.starts_with('u')) return std::nullopt;
    const auto unit = parseUnsigned(concat("0x", text.substr(1, 4)));
    if (!unit || *unit < 0xD800 || *unit > 0xDFFF) return std::nullopt;
    text.remove_prefix(5);
    return static_cast<char16_t>(*unit);
}

}  // namespace

std::optional<std::string> hideEscapes(std::string_view source) {
    std::optional<std::string> hidden;
    for (std::size_t at = source.find('\\'); at != std::string_view::npos; at = source.find('\\', at + 2)) {
        std::string_view rest = source.substr(at + 1);
        if (!takeEscape(rest)) continue;
        if (!hidden) hidden = source;
        (*hidden)[at] = kHiddenBackslash;
    }
    return hidden;
}

std::optional<std::string> revealEscapes(std::string_view scalar, Quoting quoting) {
    std::string text;
    if (quoting == Quoting::Other) {
        std::ranges::replace_copy(scalar, std::back_inserter(text), kHiddenBackslash, '\\');
        return text;
    }
    while (!scalar.empty()) {
        const std::string_view plain = scalar.substr(0, scalar.find(kHiddenBackslash));
        text += plain;
        scalar.remove_prefix(plain.size());
        std::u16string units;
        while (scalar.starts_with(kHiddenBackslash)) {
            scalar.remove_prefix(1);
            units += takeEscape(scalar).value();
        }
        try {
            text += fromUtf16(units);
        } catch (const std::system_error&) {
            return std::nullopt;
        }
    }
    return text;
}

}  // namespace b2scene::yaml
