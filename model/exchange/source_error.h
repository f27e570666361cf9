#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

#include "model/base/problem.h"

namespace b2scene::exchange {

/// Stays inside the importers, which hand it on as an ImportError.
struct SourceError : std::runtime_error {
    SourceError(ProblemCode problemCode, std::size_t byteOffset, const std::string& message)
        : std::runtime_error(message), code(problemCode), offset(byteOffset) {}

    ProblemCode code;
    std::size_t offset;  // into the text that is being read
};

}  // namespace b2scene::exchange
