#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/json.h"

namespace b2scene::cli {

Status check(const Options& options) {
    Problems problems;
    for (const std::string& file : options.files) {
        const Input input(file);
        problems.insert(problems.end(), input.errors.begin(), input.errors.end());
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
