#include "model/codegen/export.h"

#include <algorithm>

#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "app/cli/output.h"
#include "app/cli/terminal_progress.h"
#include "model/base/files.h"
#include "model/exchange/rube/rube_export.h"

namespace b2scene::cli {
namespace {

constexpr std::string_view kWhyStale = "The file does not match the matrix. Run export without --check.";

std::filesystem::path matrixFileOf(const Input& input) {
    return input.file->matrixPath().empty() ? input.file->path() : input.file->matrixPath();
}

std::string_view keyOf(ExportTarget target) {
    return kExportTargetKeys.at(static_cast<std::size_t>(target));
}

/// The target that a file's name suggests, if that is not the default.
std::optional<ExportTarget> otherTargetFor(const std::filesystem::path& file) {
    for (std::size_t index = 0; index < kExportTargetKeys.size(); ++index) {
        const auto target = static_cast<ExportTarget>(index);
        const std::filesystem::path usual = codegen::targetOf(target).usualFile;
        if (usual.extension() != ".h" && usual.extension() == lowercase(file.extension().string())) return target;
    }
    return std::nullopt;
}

/// What is wrong with the flags that the parser cannot see.
std::optional<std::string> usageError(const Options& options) {
    if (options.check && options.output.empty() && !options.all) return "--check needs -o or --all";
    const auto meant = otherTargetFor(options.output);
    if (!meant || options.isTargetGiven) return std::nullopt;
    return concat("Without --target the export is a C++ header, which ", quote(options.output),
                  " does not look like. Give --target ", keyOf(*meant),
                  meant == ExportTarget::Json ? " for the filters or --target rube for the scene" : "", ".");
}

/// To the output file, or else to standard output.
Status handOver(const Options& options, const std::string& code, std::string_view whyStale, const Json& details) {
    if (!options.output.empty()) return deliver(options, options.output, code, Replaces::Exports, whyStale, details);
    if (options.json) {
        Json result{{"target", options.target}, {"code", code}};
        result.update(details);
        printJson(result);
    } else {
        fmt::print("{}", code);
    }
    return Status::Success;
}

Status exportOne(const Options& options, const Input& input) {
    const auto target = std::ranges::find(kExportTargetKeys, options.target) - kExportTargetKeys.begin();
    const std::string code = codegen::generate(input.compiled->matrix(),
                                               {static_cast<ExportTarget>(target), options.output, options.nameSpace});
    return handOver(options, code, kWhyStale, {{"matrix_file", matrixFileOf(input).string()}});
}

Status exportScene(const Options& options, const Input& input) {
    const exchange::ExportFolders folders{folderOf(options.file),
                                          folderOf(options.output.empty() ? options.file : options.output)};
    const exchange::RubeExport exported =
        exchange::exportRube(input.scene(), *input.compiled, folders, TerminalProgress("Exporting").progress());
    const Status status =
        handOver(options, exported.text, "The file does not match the scene. Run export without --check.",
                 {{"matrix_file", matrixFileOf(input).string()}, {"notes", notesAsJson(exported.report)}});
    if (!options.json) {
        for (const exchange::Note& note : exported.report)
            fmt::print(stderr, "{}:1:1: warning: {}\n", options.file, note.message);
    }
    return status;
}

Status exportRemembered(const Options& options, const Input& input) {
    const std::vector<Export>& exports = input.scene().collision.exports;
    if (exports.empty()) throw codegen::ExportError("The matrix remembers no exports. List them under 'exports'.");
    const auto folder = folderOf(matrixFileOf(input));
    Status status = Status::Success;
    Json results = Json::array();
    for (const Export& request : exports) {
        const std::string file = (folder / request.file).lexically_normal().string();
        if (const auto meant = otherTargetFor(file); meant && request.target == Export().target) {
            fmt::print(stderr, "{}:1:1: warning: Its export is a C++ header. Is 'target: {}' missing?\n", file,
                       keyOf(*meant));
        }
        bool current = false;
        bool written = false;
        try {
            current =
                bringUpToDate(options, file, codegen::generate(input.compiled->matrix(), request), Replaces::Exports);
            if (!current && options.check) throw codegen::ExportError(std::string(kWhyStale));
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

Status exportFile(const Options& options) {
    if (const auto error = usageError(options)) {
        fmt::print(stderr, "{}\nRun with --help for more information.\n", *error);
        return Status::BadUsage;
    }
    const Input input(options.file);
    if (options.target == kRubeTarget) return requireSound(input) ? exportScene(options, input) : Status::BadInput;
    if (!requireSoundMatrix(input)) return Status::BadInput;
    return options.all ? exportRemembered(options, input) : exportOne(options, input);
}

}  // namespace b2scene::cli
