#pragma once

#include <stdexcept>

#include "model/base/problem.h"

namespace b2scene::tiled {

/// The problem names the file at fault, which may be a tileset or a template.
class MapError : public std::runtime_error {
public:
    explicit MapError(Problem problem) : std::runtime_error(formatProblem(problem)), problem_(std::move(problem)) {}

    const Problem& problem() const { return problem_; }

private:
    Problem problem_;
};

}  // namespace b2scene::tiled
