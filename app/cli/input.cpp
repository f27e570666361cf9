#include "app/cli/input.h"

#include <fmt/format.h>

#include "app/cli/terminal_progress.h"
#include "model/base/files.h"
#include "model/compile/crowding.h"
#include "model/exchange/import.h"

namespace b2scene::cli {

Input::Input(const std::string& path) {
    const TerminalProgress shown("Reading");
    file = openSceneFile(path, shown.progress().stage(0, 0.8));
    errors = file.content.errors;
    if (!file.content.scene) {
        if (errors.front().code != ProblemCode::UnreadableFile && exchange::foreignFormatOf(readFile(path)))
            errors.front().message += " It looks like R.U.B.E.'s or Box2D's, which 'b2scene-cli import' converts.";
        return;
    }
    errors = compiled.emplace(scene()).errors().all();
    if (errors.empty()) {
        std::vector<std::shared_ptr<const BodyDefinition>> bodies;
        for (const BodyId id : scene().bodies().ids()) bodies.push_back(compiled->body(id));
        if (const auto crowding = findCrowding(bodies)) errors.push_back(*crowding);
    }
    file.locate(errors);
}

void printProblems(std::span<const Problem> problems) {
    for (const Problem& problem : problems) fmt::print(stderr, "{}\n", formatProblem(problem));
}

bool requireSound(const Input& input) {
    printProblems(input.errors);
    return input.errors.empty();
}

bool requireSoundMatrix(const Input& input) {
    return (input.compiled && input.compiled->errors().of(MatrixRef{}).empty()) || requireSound(input);
}

}  // namespace b2scene::cli
