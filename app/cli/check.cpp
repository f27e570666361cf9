#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "model/advice/warnings.h"
#include "model/base/files.h"

namespace b2scene::cli {
namespace {

struct CheckedFile {
    explicit CheckedFile(const std::string& path) : input(path), problems(input.errors) {
        if (!input.compiled) return;
        warnings.emplace(input.scene(), *input.compiled, folderOf(path));
        std::ranges::move(warnings->ledger().all(), std::back_inserter(problems));
        input.file.locate(problems);
    }

    Input input;
    std::optional<Warnings> warnings;
    Problems problems;
};

}  // namespace

Status check(const Options& options) {
    Problems problems;
    for (const std::string& file : options.files) {
        auto checked = std::make_unique<CheckedFile>(file);
        std::ranges::move(checked->problems, std::back_inserter(problems));
        // The last is left to the system, since taking a large scene apart would add a twentieth to the time.
        if (&file == &options.files.back()) std::ignore = checked.release();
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
