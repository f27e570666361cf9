#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

#include "model/base/problem.h"

namespace b2scene {

/// Stays inside the readers of other formats, which hand it on with its line and column.
struct SourceError : std::runtime_error {
    SourceError(ProblemCode problemCode, std::size_t byteOffset, const std::string& message)
        : std::runtime_error(message), code(problemCode), offset(byteOffset) {}

    ProblemCode code;
    std::size_t offset;  // into the text that is being read
};

}  // namespace b2scene
