#include <fmt/format.h>

#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "app/cli/terminal_progress.h"
#include "model/base/files.h"
#include "model/engines/baking.h"
#include "model/engines/runtimes.h"

namespace b2scene::cli {
namespace {

/// What --target says, or else the output's name, or else the project's engine.
engines::BakeTarget chosenBakeTarget(const Options& options, Engine engine) {
    if (options.isTargetGiven) return choiceOf<engines::BakeTarget>(engines::kBakeTargetKeys, options.target);
    const std::string extension = lowercase(utf8Of(pathFrom(options.output).extension()));
    if (extension.empty()) return engines::bakeTargetFor(engine);
    if (std::ranges::count(engines::kBakedExtensions, extension) == 0)
        throw FileError(concat(quote(options.output),
                               " ends in none of .json, .h and .lua. Give --target to say what it is to hold."));
    return choiceOf<engines::BakeTarget>(engines::kBakedExtensions, extension);
}

/// All that the result depends on, for build systems.
Names sourcesOf(const ExpandedFile& file, const engines::BakedLevel& level) {
    std::set<std::string> sources{utf8Of(realPath(file.path()))};
    if (!file.matrixPath().empty()) sources.insert(utf8Of(realPath(file.matrixPath())));
    for (const auto& prefab : file.prefabs().all()) sources.insert(utf8Of(prefab->file->home.path));
    for (const std::filesystem::path& picture : level.measuredPictures()) sources.insert(utf8Of(picture));
    return {sources.begin(), sources.end()};
}

}  // namespace

Status bake(const Options& options) {
    const Input input(options.file);
    if (!requireOpen(input)) return Status::BadInput;
    const engines::BakeTarget target = chosenBakeTarget(options, input.scene().collision.engine);
    const engines::SceneForEngine ruled(input.scene(), *input.compiled,
                                        engines::engineFor(target, input.scene().collision.engine));
    if (!requireSound(input, ruled.compiled())) return Status::BadInput;
    if (const auto stale = findStaleMap(options.file, input)) {
        Problems warnings{*stale};
        input.file->locate(warnings);
        printProblems(warnings);
    }

    engines::BakedLevel level(ruled.scene(), ruled.compiled(),
                              engines::PictureFolders{folderOf(options.file), folderOf(input.matrixFile())});
    const std::string stem = utf8Of(pathFrom(options.output.empty() ? options.file : options.output).stem());
    const std::string text = engines::bake(level, target, stem, TerminalProgress("Baking").progress());
    return handOver(options, text, "The file does not match the scene. Run bake without --check.",
                    {{"target", engines::kBakeTargetKeys.at(static_cast<std::size_t>(target))},
                     {"sources", sourcesOf(*input.file, level)}});
}

Status runtime(const Options& options) {
    const std::filesystem::path folder = pathFrom(options.output);
    if (!options.check) std::filesystem::create_directories(folder);
    Deliveries deliveries(options, Replaces::Nothing,
                          "The file is not this release's runtime. Run runtime without --check.");
    for (const engines::SourceFile& file : engines::runtimeOf(choiceOf<Engine>(kEngineKeys, options.engine)))
        deliveries.add(utf8Of(folder / file.name), [&file] { return std::string(file.text); });
    return deliveries.finish("outputs");
}

}  // namespace b2scene::cli
