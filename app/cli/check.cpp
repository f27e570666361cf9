#include <set>

#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "model/advice/warnings.h"
#include "model/base/files.h"
#include "model/project/survey.h"

namespace b2scene::cli {
namespace {

struct CheckedFile {
    explicit CheckedFile(const std::string& path) : input(path), problems(input.errors) {
        if (!input.compiled) return;
        warnings.emplace(input.scene(), *input.compiled, folderOf(path));
        std::ranges::move(warnings->ledger().all(), std::back_inserter(problems));
        const Collision& matrix = input.scene().collision;
        if (const auto remedy = matrix.link && !isMatrixMissing(matrix) ? howToJoinProject(path) : std::nullopt) {
            problems.push_back({ProblemCode::OutsideProject,
                                concat("Edits of ", quote(matrix.link->file), " will not find this scene. ", *remedy),
                                SceneRef{}, "collision"});
        }
        if (auto stale = findStaleMap(path, input)) problems.push_back(std::move(*stale));
        input.file->locate(problems);
    }

    /// Nothing if its project finds it.
    std::optional<std::string> howToJoinProject(const std::string& path) const {
        const std::filesystem::path home = folderOf(input.file->matrixPath());
        if (!project::hasSceneExtension(path)) return "End its name in .yaml.";
        if (project::Territory(home, input.scene().collision.folders).covers(path)) return std::nullopt;
        return concat("Add ", quote(relativePath(folderOf(path), home)), " to its 'folders'.");
    }

    Input input;
    std::optional<Warnings> warnings;
    Problems problems;
};

}  // namespace

Status check(const Options& options) {
    Problems problems;
    std::set<std::tuple<std::filesystem::path, Position, std::string>> ofMatrices;
    const Names files = scenesAmong(options.files);
    for (const std::string& file : files) {
        auto checked = std::make_unique<CheckedFile>(file);
        for (Problem& problem : checked->problems) {
            // Every level meets those of its shared matrix.
            if (!std::holds_alternative<MatrixRef>(problem.item) ||
                ofMatrices.emplace(realPath(problem.file), problem.position, problem.message).second)
                problems.push_back(std::move(problem));
        }
        // The last is left to the system, since taking a large scene apart would add a twentieth to the time.
        if (&file == &files.back()) std::ignore = checked.release();
    }
    if (options.json) {
        Json list = Json::array();
        for (const Problem& problem : problems) {
            list.push_back({{"severity", nameOf(problem.severity())},
                            {"code", nameOf(problem.code)},
                            {"message", problem.message},
                            {"file", problem.file},
                            {"line", problem.position.line},
                            {"column", problem.position.column}});
        }
        printJson({{"problems", list}});
    } else if (problems.empty()) {
        fmt::print("No problems.\n");
    } else {
        printProblems(problems);
    }
    return hasErrors(problems) ? Status::BadInput : Status::Success;
}

}  // namespace b2scene::cli
