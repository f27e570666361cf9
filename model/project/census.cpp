#include "model/project/census.h"

#include "model/advice/warnings.h"
#include "model/compile/compiled_scene.h"

namespace b2scene::project {

ProblemCount countProblems(Scene level, const Collision& matrix, const std::filesystem::path& folder,
                           const Progress& progress) {
    level.collision = matrix;
    const CompiledScene compiled(level, progress);
    const Warnings warnings(level, compiled, folder, progress);
    return {static_cast<int>(compiled.errors().all().size()), static_cast<int>(warnings.ledger().all().size())};
}

}  // namespace b2scene::project
