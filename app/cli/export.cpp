#include "model/codegen/export.h"

#include <algorithm>

#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "app/cli/open_project.h"
#include "app/cli/output.h"
#include "app/cli/terminal_progress.h"
#include "model/base/files.h"
#include "model/exchange/rube/rube_export.h"
#include "model/project/baked_leftovers.h"

namespace b2scene::cli {
namespace {

constexpr std::string_view kWhyStale = "The file does not match the matrix. Run export without --check.";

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

Status exportOne(const Options& options, const Input& input) {
    const auto target = choiceOf<ExportTarget>(kExportTargetKeys, options.target);
    const std::string code = codegen::generate(input.compiled->matrix(), {target, options.output, options.nameSpace});
    return handOver(options, code, kWhyStale, {{"matrix_file", input.matrixFile().string()}});
}

Status exportScene(const Options& options, const Input& input) {
    const exchange::ExportFolders folders{folderOf(options.file),
                                          folderOf(options.output.empty() ? options.file : options.output)};
    const exchange::RubeExport exported =
        exchange::exportRube(input.scene(), *input.compiled, folders, TerminalProgress("Exporting").progress());
    const Status status =
        handOver(options, exported.text, "The file does not match the scene. Run export without --check.",
                 {{"matrix_file", input.matrixFile().string()}, {"notes", notesAsJson(exported.report)}});
    if (!options.json) {
        for (const exchange::Note& note : exported.report)
            fmt::print(stderr, "{}:1:1: warning: {}\n", options.file, note.message);
    }
    return status;
}

/// Returns the files that it has removed.
Names bakeProject(const Options& options, Deliveries& deliveries) {
    const project::BakePlan plan = OpenProject(options).planBaking();
    for (const auto& job : plan.jobs) {
        const auto make = [&] {
            std::string text = project::bake(*job, TerminalProgress("Baking").progress());
            if (!options.check) std::filesystem::create_directories(job->file.parent_path());
            return text;
        };
        deliveries.add(job->file.string(), make, shownPathOf(job->source));
    }
    Names removed;
    if (options.check) {
        for (const std::filesystem::path& file : project::leftoversOf(plan))
            deliveries.add(file.string(), []() -> std::string {
                throw FileError("No scene is baked to this file any more. Run export without --check.");
            });
        return removed;
    }
    for (const std::filesystem::path& file : project::removeLeftovers(plan)) {
        removed.push_back(file.string());
        if (!options.json) fmt::print("Removed {}, which no scene is baked to any more.\n", removed.back());
    }
    return removed;
}

Status exportRemembered(const Options& options, const Input& input) {
    const Collision& collision = input.scene().collision;
    if (collision.exports.empty() && collision.baked.empty())
        throw codegen::ExportError(
            "The matrix remembers no exports. List them under 'exports', or name a folder under 'baked'.");

    const auto folder = folderOf(input.matrixFile());
    Deliveries deliveries(options, Replaces::Exports, "The file is stale. Run export without --check.");
    for (const Export& request : collision.exports) {
        const std::string file = (folder / request.file).lexically_normal().string();
        if (const auto meant = otherTargetFor(file); meant && request.target == Export().target) {
            fmt::print(stderr, "{}:1:1: warning: Its export is a C++ header. Is 'target: {}' missing?\n", file,
                       keyOf(*meant));
        }
        deliveries.add(file, [&] { return codegen::generate(input.compiled->matrix(), request); });
    }
    if (collision.baked.empty()) return deliveries.finish("exports");
    return deliveries.finish("exports", {{"removed", bakeProject(options, deliveries)}});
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
