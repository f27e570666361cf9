#include "model/exchange/import.h"

#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "app/cli/output.h"
#include "app/cli/terminal_progress.h"
#include "model/base/files.h"
#include "model/yaml/scene_writer.h"

namespace b2scene::cli {
namespace {

exchange::Imported convert(const Options& options) {
    const TerminalProgress shown("Importing");
    exchange::Imported imported = exchange::importScene(readFile(options.file), shown.progress().stage(0, 0.9));
    Scene& scene = imported.scene;
    scene.apply(rebasePaths(scene, folderOf(options.file), folderOf(options.output)));
    bringUpToDate(options, options.output, writeScene(scene), Replaces::Scenes);
    return imported;
}

void printReport(const Options& options, const exchange::Imported& imported) {
    const std::size_t bodies = imported.scene.bodies().size();
    const std::size_t joints = imported.scene.joints().size();
    if (options.json) {
        printJson({{"file", options.output},
                   {"format", imported.format == exchange::Format::Rube ? "rube" : "dump"},
                   {"bodies", bodies},
                   {"joints", joints},
                   {"notes", notesAsJson(imported.report)}});
        return;
    }
    for (const exchange::Note& note : imported.report) fmt::print("{}\n", note.message);
    fmt::print("Wrote {}, with {} {} and {} {}.\n", options.output, bodies, bodies == 1 ? "body" : "bodies", joints,
               joints == 1 ? "joint" : "joints");
}

}  // namespace

Status importFile(const Options& options) {
    if (std::error_code missing; std::filesystem::equivalent(options.file, options.output, missing))
        throw FileError(concat("Cannot write '", options.output, "': it is the file that is being imported."));
    try {
        printReport(options, convert(options));
        return Status::Success;
    } catch (const exchange::ImportError& error) {
        printProblems(Problems{error.problemIn(options.file)});
        return Status::BadInput;
    }
}

}  // namespace b2scene::cli
