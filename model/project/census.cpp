#include "model/project/census.h"

#include "model/advice/warnings.h"
#include "model/compile/compiled_scene.h"
#include "model/expand/expansion.h"

namespace b2scene::project {

ProblemCount countProblems(Scene level, const Collision& matrix, const Prefabs& prefabs, const Progress& progress) {
    level.collision = matrix;
    const Expansion expansion(std::move(level), prefabs, progress);
    const CompiledScene compiled(expansion.scene(), progress);
    const Warnings warnings(expansion.scene(), compiled, prefabs.home.folder, progress);
    return {static_cast<int>(compiled.errors().size()), static_cast<int>(warnings.ledger().size())};
}

}  // namespace b2scene::project
