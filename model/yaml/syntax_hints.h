#pragma once

#include <optional>
#include <string_view>

#include "model/yaml/read_error.h"

namespace b2scene::yaml {

/// The usual causes of a syntax error, which yaml-cpp reports only by their effects. The text up to `parsed` was
/// understood, and the parser gave up at `failed`.
std::optional<ReadError> findLikelyCause(std::string_view source, std::size_t parsed, std::size_t failed);

std::optional<ReadError> findConflictMarker(std::string_view source);

}  // namespace b2scene::yaml
