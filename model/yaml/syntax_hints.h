#pragma once

#include <optional>
#include <string_view>

#include "model/yaml/read_error.h"

namespace b2scene::yaml {

/// Offsets into the source.
struct Span {
    std::size_t start = 0;
    std::size_t end = 0;
};

/// The usual causes of a syntax error, which yaml-cpp reports only by their effects. The parser understood the text up
/// to `lastScalar`, and gave up at `failed`.
std::optional<ReadError> findLikelyCause(std::string_view source, Span lastScalar, std::size_t failed);

std::optional<ReadError> findConflictMarker(std::string_view source);

}  // namespace b2scene::yaml
