#pragma once

#include <string>
#include <string_view>

#include "model/base/problem.h"

namespace b2scene::yaml {

/// The file as UTF-8 with LF, and with no byte-order mark or code fence. Throws ReadError if it is not text.
std::string decodeSource(std::string bytes);

/// Whether a glance finds the key `b2scene` with a number, in any of YAML's styles, which include JSON. A build script
/// that names the program has none, and nor has a package.json that gives its version.
bool hasFormatKey(std::string_view text);

/// How many bytes at the start are valid UTF-8.
std::size_t validUtf8Length(std::string_view text);

Position positionAfter(Position start, std::string_view text);
Position positionAt(std::string_view text, std::size_t offset);

}  // namespace b2scene::yaml
