#include "model/assets/tiled/element.h"

#include <cmath>

#include "model/assets/tiled/limits.h"
#include "model/base/text.h"
#include "model/yaml/scalars.h"
#include "model/yaml/source_text.h"

namespace b2scene::tiled {

std::size_t Element::offset() const {
    return xml() ? static_cast<std::size_t>(std::max<std::ptrdiff_t>(xml()->offset_debug(), 0)) : json()->offset();
}

std::optional<std::string> Element::text(const char* key) const {
    if (json()) {
        const JsonValue member = (*json())[key];
        if (member.isNull()) return std::nullopt;
        if (member.kind() == JsonKind::Flag) return member.flag() ? "true" : "false";
        return member.kind() == JsonKind::Number ? formatNumber(member.number()) : std::string(member.text());
    }
    const pugi::xml_attribute attribute = xml()->attribute(key);
    if (attribute.empty()) return std::nullopt;
    const std::string_view value = attribute.value();
    if (yaml::validUtf8Length(value) < value.size()) throw error(concat(quote(key), " holds what is no character."));
    return std::string(value);
}

std::optional<double> Element::number(const char* key, double least, double most) const {
    const auto written = text(key);
    if (!written) return std::nullopt;
    const auto value = yaml::parseNumber(*written);
    if (!value) throw error(concat(quote(key), " must be a number, not ", quote(*written), "."));
    if (*value < least || *value > most) {
        throw error(concat(quote(key), " must be from ", least, " to ", most, ", not ", *written, "."),
                    ProblemCode::OverLimit);
    }
    return value;
}

std::optional<std::int64_t> Element::wholeNumber(const char* key, std::int64_t least, std::int64_t most) const {
    const auto value = number(key, static_cast<double>(least), static_cast<double>(most));
    if (value && std::trunc(*value) != *value)
        throw error(concat(quote(key), " must be a whole number, not ", *value, "."));
    return value ? std::optional(static_cast<std::int64_t>(*value)) : std::nullopt;
}

int Element::integer(const char* key, int fallback, int least, int most) const {
    return static_cast<int>(wholeNumber(key, least, most).value_or(fallback));
}

std::optional<bool> Element::flag(const char* key) const {
    const auto written = text(key);
    if (!written) return std::nullopt;
    if (written == "0" || written == "1") return written == "1";
    if (const auto value = yaml::parseFlag(*written)) return value;
    throw error(concat(quote(key), " must be true or false, not ", quote(*written), "."));
}

std::optional<Color> Element::color(const char* key) const {
    const std::string written = text(key).value_or("");
    const auto value = parseTiledColor(written);
    if (!value && !written.empty()) throw error(concat(quote(key), " must be a colour, not ", quote(written), "."));
    return value;
}

std::optional<double> Element::pixels(const char* key) const {
    return number(key, -kFarthestPixel, kFarthestPixel);
}

std::optional<std::string> Element::className() const {
    for (const char* key : {"class", "type"}) {
        if (auto name = text(key); name && !name->empty()) return name;
    }
    return std::nullopt;
}

Element Element::child(const char* key) const {
    return xml() ? Element(xml()->child(key)) : Element((*json())[key]);
}

std::vector<Element> Element::children(const char* xmlTag, const char* jsonKey) const {
    std::vector<Element> found;
    if (xml()) {
        for (const pugi::xml_node node : xml()->children(xmlTag)) found.emplace_back(node);
    } else {
        for (const JsonValue value : (*json())[jsonKey].elements()) found.emplace_back(value);
    }
    return found;
}

std::optional<Color> parseTiledColor(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    return parseColor(text.size() == 8 ? concat("#", text.substr(2), text.substr(0, 2)) : concat("#", text));
}

}  // namespace b2scene::tiled
