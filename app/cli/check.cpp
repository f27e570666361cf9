#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "model/advice/warnings.h"
#include "model/base/files.h"

namespace b2scene::cli {
namespace {

Problems problemsOf(const Input& input) {
    if (!input.compiled) return input.errors;
    Problems problems = Warnings(input.scene(), *input.compiled, folderOf(input.file.path)).ledger().all();
    problems.insert(problems.begin(), input.errors.begin(), input.errors.end());
    input.file.locate(problems);
    return problems;
}

}  // namespace

Status check(const Options& options) {
    Problems problems;
    for (const std::string& file : options.files) {
        const Problems found = problemsOf(Input(file));
        problems.insert(problems.end(), found.begin(), found.end());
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
