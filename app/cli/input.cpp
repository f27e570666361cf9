#include "app/cli/input.h"

#include <fmt/format.h>

#include "app/cli/terminal_progress.h"
#include "model/assets/tiled/map_reader.h"
#include "model/base/files.h"
#include "model/compile/crowding.h"
#include "model/exchange/import.h"
#include "model/exchange/tiled/map_update.h"
#include "model/exchange/unsupported.h"
#include "model/project/survey.h"

namespace b2scene::cli {
namespace {

Problems locatedErrorsOf(const ExpandedFile& file, const CompiledScene& compiled) {
    Problems errors = compiled.errors().all();
    if (errors.empty()) {
        if (const auto crowding = findCrowding(file.scene(), compiled)) errors.push_back(*crowding);
    }
    file.locate(errors);
    return errors;
}

/// A further sentence for a file of another program.
std::string hintAtFormat(const std::string& bytes) {
    const auto format = exchange::foreignFormatOf(bytes);
    if (!format) return {};
    const auto convertible = [](std::string_view what) {
        return concat(" It looks like ", what, ", which 'b2scene-cli import' converts.");
    };
    switch (*format) {
        case exchange::Format::Rube: return convertible("R.U.B.E.'s JSON export");
        case exchange::Format::Dump: return convertible("what b2World::Dump() writes");
        case exchange::Format::Tiled: return convertible("a Tiled map");
        case exchange::Format::Unsupported: break;
    }
    const auto why = exchange::whyUnsupported(bytes);
    return why ? " " + *why : "";
}

}  // namespace

Input::Input(const std::string& path) {
    const TerminalProgress shown("Reading");
    SceneFile opened = openSceneFile(path, shown.progress().stage(0, 0.8));
    errors = opened.content.errors;
    if (!opened.content.scene) {
        if (errors.front().code != ProblemCode::UnreadableFile) errors.front().message += hintAtFormat(readFile(path));
        return;
    }
    usesAnchors = opened.content.usesAnchors;
    file.emplace(std::move(opened));
    errors = locatedErrorsOf(*file, compiled.emplace(scene()));
}

void printProblems(std::span<const Problem> problems) {
    for (const Problem& problem : problems) fmt::print(stderr, "{}\n", formatProblem(problem));
}

bool requireSound(const Input& input) {
    printProblems(input.errors);
    return input.errors.empty();
}

bool requireSound(const Input& input, const CompiledScene& forEngine) {
    if (&forEngine == &*input.compiled) return requireSound(input);
    const Problems errors = locatedErrorsOf(*input.file, forEngine);
    printProblems(errors);
    return errors.empty();
}

bool requireOpen(const Input& input) {
    return input.file || requireSound(input);
}

bool requireSoundMatrix(const Input& input) {
    return (input.compiled && input.compiled->errors().of(MatrixRef{}).empty()) || requireSound(input);
}

std::optional<Problem> findStaleMap(const std::string& path, const Input& input) {
    const Scene& scene = input.scene();
    if (!scene.settings.map) return std::nullopt;
    std::string why = "has changed since it was converted. Run import --update.";
    try {
        const tiled::Map map = tiled::readMap(folderOf(path) / pathFrom(scene.settings.map->file));
        if (!tiled::updateFromMap(scene, folderOf(path), map, tiled::choicesOf(scene, map)).isStale)
            return std::nullopt;
    } catch (const std::runtime_error& error) {
        why = concat("cannot be converted: ", error.what());
    }
    return Problem{ProblemCode::StaleMap, concat("The map ", quote(scene.settings.map->file), " ", why), SceneRef{},
                   "map"};
}

Names scenesAmong(const Names& arguments) {
    Names files;
    for (const std::string& argument : arguments) {
        const std::size_t before = files.size();
        if (std::error_code missing; !std::filesystem::is_directory(argument, missing)) {
            files.push_back(argument);
            continue;
        }
        for (const std::filesystem::path& file : project::Territory(argument).files()) {
            if (project::mayBeScene(file))
                files.push_back((std::filesystem::path(argument) / relativePath(file, realPath(argument)))
                                    .lexically_normal()
                                    .string());
        }
        if (files.size() == before) throw FileError(concat("There are no scenes in ", quote(argument), "."));
    }
    return files;
}

}  // namespace b2scene::cli
