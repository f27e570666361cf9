#include "model/codegen/export.h"

#include <algorithm>

#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "app/cli/output.h"
#include "model/base/files.h"

namespace b2scene::cli {
namespace {

constexpr std::string_view kWhyStale = "The file does not match the matrix. Run export without --check.";

Status exportOne(const Options& options, const Matrix& matrix) {
    const auto target = std::ranges::find(kExportTargetKeys, options.target) - kExportTargetKeys.begin();
    const std::string code =
        codegen::generate(matrix, {static_cast<ExportTarget>(target), options.output, options.nameSpace});
    if (!options.output.empty()) {
        codegen::refuseToReplaceScene(options.output);
        return deliver(options, options.output, code, kWhyStale);
    }
    if (options.json) {
        printJson({{"target", options.target}, {"code", code}});
    } else {
        fmt::print("{}", code);
    }
    return Status::Success;
}

Status exportRemembered(const Options& options, const Input& input) {
    const std::vector<Export>& exports = input.scene().collision.exports;
    if (exports.empty()) throw codegen::ExportError("The matrix remembers no exports. List them under 'exports'.");
    const auto folder = folderOf(input.file.matrixPath.empty() ? input.file.path : input.file.matrixPath);
    Status status = Status::Success;
    Json results = Json::array();
    for (const Export& request : exports) {
        const std::string file = (folder / request.file).lexically_normal().string();
        bool current = false;
        bool written = false;
        try {
            current = fileHolds(file, codegen::generate(input.compiled->matrix(), request));
            if (!current && options.check) throw codegen::ExportError(std::string(kWhyStale));
            codegen::writeExport(input.compiled->matrix(), request, folder);
            written = !current;
        } catch (const std::runtime_error& error) {
            fmt::print(stderr, "{}:1:1: error: {}\n", file, error.what());
            status = Status::BadInput;
        }
        results.push_back({{"file", file}, {"was_current", current}, {"written", written}});
    }
    if (options.json) printJson({{"exports", results}});
    return status;
}

}  // namespace

Status exportFilters(const Options& options) {
    if (options.check && options.output.empty() && !options.all) {
        fmt::print(stderr, "--check needs -o or --all\nRun with --help for more information.\n");
        return Status::BadUsage;
    }
    const Input input(options.file);
    if (!requireSoundMatrix(input)) return Status::BadInput;
    return options.all ? exportRemembered(options, input) : exportOne(options, input.compiled->matrix());
}

}  // namespace b2scene::cli
