#include "model/exchange/rube/rube_values.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <utility>

#include "model/base/box2d_math.h"
#include "model/exchange/exact_numbers.h"

namespace b2scene::exchange::rube {
namespace {

std::optional<float> parseHexFloat(std::string_view digits) {
    std::uint32_t bits = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 8 || std::from_chars(digits.data(), end, bits, 16).ptr != end) return std::nullopt;
    return std::bit_cast<float>(bits);
}

/// The key gives the type, whatever the value looks like.
std::optional<PropertyValue> propertyValueOf(const JsonValue& entry) {
    if (!entry["int"].isNull()) return entry["int"].integer();
    if (!entry["float"].isNull()) return numberOf(entry["float"]);
    if (!entry["string"].isNull()) return std::string(entry["string"].text());
    if (!entry["bool"].isNull()) return entry["bool"].flag();
    if (!entry["vec2"].isNull()) return vectorOf(entry["vec2"]);
    if (!entry["color"].isNull()) return colorOf(entry["color"]);
    return std::nullopt;
}

}  // namespace

float floatOf(const JsonValue& value, float fallback) {
    if (value.isNull()) return fallback;
    const std::optional<float> number =
        value.kind() == JsonKind::Text ? parseHexFloat(value.text()) : toFloat(value.number());
    if (!number) throw value.mustBe("a number, or a float as 8 hex digits");
    if (!std::isfinite(*number)) throw value.mustBe("a finite float", ProblemCode::OutOfRange);
    return *number;
}

double numberOf(const JsonValue& value, float fallback) {
    return shortest(floatOf(value, fallback));
}

double degreesOf(const JsonValue& radians) {
    return shortestDegrees(floatOf(radians));
}

Vec2 vectorOf(const JsonValue& value) {
    if (value.isNull() || (value.kind() == JsonKind::Number && value.number() == 0)) return {};
    if (value.kind() != JsonKind::Object) throw value.mustBe("an object with x and y, or 0");
    return {numberOf(value["x"]), numberOf(value["y"])};
}

Points pointsOf(const JsonValue& value) {
    const std::vector<JsonValue> xs = value["x"].elements();
    const std::vector<JsonValue> ys = value["y"].elements();
    if (xs.size() != ys.size()) throw value["y"].mustBe(concat("an array of ", xs.size(), ", as x is"));
    Points points;
    points.reserve(xs.size());
    for (std::size_t i = 0; i < xs.size(); ++i) points.push_back({numberOf(xs[i]), numberOf(ys[i])});
    return points;
}

Color colorOf(const JsonValue& value) {
    if (value.isNull()) return {};
    const std::vector<JsonValue> channels = value.elements();
    if (channels.size() != 4) throw value.mustBe("an array of red, green, blue and alpha");
    const auto channel = [&channels](std::size_t index) {
        return static_cast<std::uint8_t>(std::clamp<std::int64_t>(channels[index].integer(), 0, 255));
    };
    return {channel(0), channel(1), channel(2), channel(3)};
}

std::size_t indexOf(const JsonValue& value, std::size_t count, std::string_view items) {
    const std::int64_t index = value.integer();
    if (index < 0 || std::cmp_greater_equal(index, count))
        throw value.mustBe(concat("the index of one of the ", count, " ", items), ProblemCode::OutOfRange);
    return static_cast<std::size_t>(index);
}

Properties propertiesOf(const JsonValue& item, Notes& notes) {
    Properties properties;
    for (const JsonValue& entry : item["customProperties"].elements()) {
        const std::string_view name = entry["name"].text();
        if (std::optional<PropertyValue> value = propertyValueOf(entry)) {
            properties.push_back({std::string(name), std::move(*value)});
        } else {
            notes.add("Custom properties without a value of a known type are left out", name);
        }
    }
    return properties;
}

Metadata metadataOf(const JsonValue& item, Notes& notes) {
    Metadata metadata{.properties = propertiesOf(item, notes)};
    if (const std::string_view path = item["path"].text(); !path.empty()) metadata.tags.emplace_back(path);
    return metadata;
}

}  // namespace b2scene::exchange::rube
