#pragma once

#include "model/assets/json_document.h"
#include "model/exchange/notes.h"
#include "model/scene/metadata.h"

// The kinds of value in R.U.B.E.'s export. Each reader throws SourceError.
namespace b2scene::exchange::rube {

/// A number, or the eight hex digits of its bits.
float floatOf(const JsonValue& value, float fallback = 0);
double numberOf(const JsonValue& value, float fallback = 0);
double degreesOf(const JsonValue& radians);

/// An object with x and y, or a bare 0.
Vec2 vectorOf(const JsonValue& value);
/// Two arrays, x and y.
Points pointsOf(const JsonValue& value);
Color colorOf(const JsonValue& value);

/// A place in a list of `count` items.
std::size_t indexOf(const JsonValue& value, std::size_t count, std::string_view items);

Properties propertiesOf(const JsonValue& item, Notes& notes);
/// The custom properties, and as a tag the path of the object that the item came from.
Metadata metadataOf(const JsonValue& item, Notes& notes);

}  // namespace b2scene::exchange::rube
