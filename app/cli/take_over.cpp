#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "app/cli/output.h"
#include "app/cli/terminal_progress.h"
#include "model/base/files.h"
#include "model/exchange/game_code/game_filters.h"
#include "model/project/library.h"
#include "model/project/stored_scene.h"

namespace b2scene::cli {
namespace {

exchange::GameReading readGame(const Options& options) {
    const TerminalProgress shown("Reading");
    const std::vector<std::filesystem::path> paths(options.files.begin(), options.files.end());
    std::vector<exchange::GameSource> sources = exchange::loadGameSources(paths, shown.progress().stage(0, 0.1));
    for (const exchange::GameSource& source : sources) {
        if (std::error_code missing; std::filesystem::equivalent(source.name, options.output, missing))
            throw FileError(concat("Cannot write '", options.output, "': it is one of the files that are being read."));
    }
    return exchange::readGameFilters(std::move(sources), shown.progress().stage(0.1, 1));
}

Json readingAsJson(const Options& options, const exchange::GameReading& reading) {
    Json result{{"file", options.output}};
    for (const char* list : {"constants", "types", "categories", "skipped"}) result[list] = Json::array();
    for (const auto& [name, value] : reading.constants)
        result["constants"].push_back(
            {{"name", name}, {"value", std::visit([](auto number) { return Json(number); }, value)}});
    for (const auto& [name, filter] : reading.filters.types) {
        result["types"].push_back(
            {{"name", name}, {"category_bits", filter.category}, {"mask_bits", filter.mask}, {"group", filter.group}});
    }
    for (const auto& [name, bit] : reading.filters.categories)
        result["categories"].push_back({{"name", name}, {"category_bits", Bits{1} << bit}});
    for (const auto& [file, line, message] : reading.skipped)
        result["skipped"].push_back({{"file", file}, {"line", line}, {"message", message}});
    return result;
}

void printReading(const Options& options, const exchange::GameReading& reading) {
    for (const auto& [file, line, message] : reading.skipped)
        fmt::print(stderr, "{}:{}:1: warning: Skipped. {}\n", file, line, message);
    std::size_t width = 0;
    for (const edit::GameType& type : reading.filters.types) width = std::max(width, countCharacters(type.name));
    for (const auto& [name, filter] : reading.filters.types) {
        fmt::print("{:{}}  category {}  mask {}{}\n", name, width, formatBits(filter.category), formatBits(filter.mask),
                   filter.group == 0 ? "" : concat("  group ", filter.group));
    }
    if (!reading.filters.categories.empty()) fmt::print("{}\n", exchange::noteOnUnknownMasks(reading.filters));
    const std::size_t types = reading.filters.types.size();
    const std::size_t skipped = reading.skipped.size();
    fmt::print("Wrote {}, with {} {}. {} {} skipped.\n", options.output, types, types == 1 ? "type" : "types", skipped,
               skipped == 1 ? "line was" : "lines were");
}

/// An earlier result may be replaced, but not a level or a matrix that levels stand on.
void refuseToReplaceWork(const std::string& path) {
    project::Library library;
    project::Document& present = library.load(path);
    if (!present.fault().empty()) return;
    library.lookAgain(present);
    if (present.scene().bodies().empty() && library.levelsOf(present).empty()) return;
    throw FileError(concat(quote(path),
                           " has bodies, or levels that share its matrix. Take the filters over in the editor to add "
                           "them, or give --force to replace it."));
}

}  // namespace

Status takeOver(const Options& options) {
    const exchange::GameReading reading = readGame(options);
    Scene scene;
    scene.apply(edit::takeOver(scene, reading.filters));
    const std::string text = project::textForFile(scene, options.output);
    if (!options.force && !fileHolds(options.output, text)) refuseToReplaceWork(options.output);
    bringUpToDate(options, options.output, text, Replaces::Scenes);
    if (options.json) {
        printJson(readingAsJson(options, reading));
    } else {
        printReading(options, reading);
    }
    return Status::Success;
}

}  // namespace b2scene::cli
