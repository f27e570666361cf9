#pragma once

#include <stdexcept>
#include <string>

#include "model/base/problem.h"

namespace b2scene::yaml {

/// Stays inside the reader, which hands it on as a Problem.
class ReadError : public std::runtime_error {
public:
    ReadError(ProblemCode code, Position position, const std::string& message)
        : std::runtime_error(message), code_(code), position_(position) {}

    Problem problem() const { return {.code = code_, .message = what(), .position = position_}; }

private:
    ProblemCode code_;
    Position position_;
};

}  // namespace b2scene::yaml
