#pragma once

#include <variant>

#include <pugixml.hpp>

#include "model/assets/json_document.h"
#include "model/base/color.h"

namespace b2scene::tiled {

/// An XML element or a JSON object, whose attributes and members Tiled names alike. Each function throws SourceError
/// for a value of the wrong kind or out of range.
class Element {
public:
    explicit Element(pugi::xml_node xml) : held_(xml) {}
    explicit Element(JsonValue json) : held_(json) {}

    /// False for a child that is not there, which has no attributes and no children.
    explicit operator bool() const { return xml() ? !xml()->empty() : !json()->isNull(); }
    const pugi::xml_node* xml() const { return std::get_if<pugi::xml_node>(&held_); }
    const JsonValue* json() const { return std::get_if<JsonValue>(&held_); }
    std::size_t offset() const;

    std::optional<std::string> text(const char* key) const;
    std::optional<double> number(const char* key, double least, double most) const;
    std::optional<std::int64_t> wholeNumber(const char* key, std::int64_t least, std::int64_t most) const;
    int integer(const char* key, int fallback, int least, int most) const;
    std::optional<bool> flag(const char* key) const;
    std::optional<Color> color(const char* key) const;
    /// A coordinate or a length.
    std::optional<double> pixels(const char* key) const;
    /// The key was `type`, but `class` in Tiled 1.9.
    std::optional<std::string> className() const;

    Element child(const char* key) const;
    std::vector<Element> children(const char* xmlTag, const char* jsonKey) const;

    SourceError error(const std::string& message, ProblemCode code = ProblemCode::WrongType) const {
        return {code, offset(), message};
    }

private:
    std::variant<pugi::xml_node, JsonValue> held_;
};

/// #AARRGGBB or #RRGGBB, also without the #.
std::optional<Color> parseTiledColor(std::string_view text);

}  // namespace b2scene::tiled
