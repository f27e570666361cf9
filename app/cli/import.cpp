#include "model/exchange/import.h"

#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "app/cli/output.h"
#include "app/cli/terminal_progress.h"
#include "model/base/files.h"
#include "model/project/stored_scene.h"

namespace b2scene::cli {
namespace {

exchange::Imported convert(const Options& options, std::string bytes) {
    const TerminalProgress shown("Importing");
    exchange::Imported imported = exchange::importScene(std::move(bytes), shown.progress().stage(0, 0.9));
    Scene& scene = imported.scene;
    scene.apply(rebasePaths(scene, folderOf(options.file), folderOf(options.output)));
    bringUpToDate(options, options.output, project::textForFile(scene, options.output), Replaces::Scenes);
    return imported;
}

}  // namespace

Status importFile(const Options& options) {
    if (options.update) return updateMap(options);
    if (std::error_code missing; std::filesystem::equivalent(options.file, options.output, missing))
        throw FileError(concat("Cannot write '", options.output, "': it is the file that is being imported."));
    std::string bytes = readFile(options.file);
    const auto format = exchange::foreignFormatOf(bytes);
    if (format == exchange::Format::Tiled) return importMap(options);
    try {
        if (format && format != exchange::Format::Unsupported &&
            (options.all || !options.layers.empty() || !options.origin.empty() || options.pixelsPerMeter > 0))
            throw FileError(concat(quote(options.file),
                                   " is not a Tiled map, so it has no layers, origin or pixels per metre to choose."));
        const exchange::Imported imported = convert(options, std::move(bytes));
        reportImport(options, options.output, imported.format == exchange::Format::Rube ? "rube" : "dump",
                     imported.scene, imported.report);
        return Status::Success;
    } catch (const exchange::ImportError& error) {
        printProblems(Problems{error.problemIn(options.file)});
        return Status::BadInput;
    }
}

}  // namespace b2scene::cli
