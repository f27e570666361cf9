#pragma once

#include <filesystem>

#include "model/base/problem.h"
#include "model/base/progress.h"
#include "model/expand/prefabs.h"
#include "model/project/uses.h"

namespace b2scene::project {

struct ProblemCount {
    int errors = 0;
    int warnings = 0;

    bool operator==(const ProblemCount&) const = default;
};

/// What `check` would find in a level under this matrix.
ProblemCount countProblems(Scene level, const Collision& matrix, const Prefabs& prefabs, const Progress& progress = {});

}  // namespace b2scene::project
