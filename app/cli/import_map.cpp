#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "app/cli/terminal_progress.h"
#include "model/assets/tiled/map_reader.h"
#include "model/exchange/tiled/map_update.h"
#include "model/project/stored_scene.h"

namespace b2scene::cli {
namespace {

/// A name may hold a '=' itself, so the whole word is tried first.
void chooseLayer(const tiled::Map& map, const std::string& word, tiled::MapChoices& choices) {
    Names known;
    for (const std::size_t end : {word.size(), word.rfind('=')}) {
        const std::string name = word.substr(0, end);
        bool found = false;
        for (std::size_t index = 0; index < map.layers.size(); ++index) {
            const tiled::MapLayer& layer = map.layers[index];
            if (!tiled::canGiveBodies(layer)) continue;
            if (end == word.size()) known.push_back(layer.name);
            if (layer.name != name && std::ranges::count(layer.aliases, name) == 0) continue;
            choices.layers[index].physics = MapPhysics::Solid;
            if (end < word.size()) choices.layers[index].category = word.substr(end + 1);
            found = true;
        }
        if (found) return;
    }
    const std::string name = word.substr(0, word.rfind('='));
    const std::string hint = suggestion(name, known);
    std::ranges::transform(known, known.begin(), [](const std::string& one) { return quote(one); });
    throw FileError(concat("The map has no layer of tiles or objects that is named ", quote(name), ".",
                           hint.empty() && !known.empty() ? concat(" It has ", join(known, ", "), ".") : hint));
}

tiled::MapChoices withOptions(tiled::MapChoices choices, const tiled::Map& map, const Options& options) {
    if (options.pixelsPerMeter > 0) choices.link.pixelsPerMeter = options.pixelsPerMeter;
    if (!options.origin.empty())
        choices.link.origin = options.origin == "top-left" ? MapOrigin::TopLeft : MapOrigin::BottomLeft;
    if (!options.all && options.layers.empty()) return choices;
    choices.link.newLayerPhysics = options.all ? MapPhysics::Shapes : MapPhysics::None;
    for (tiled::LayerChoice& layer : choices.layers) layer.physics = choices.link.newLayerPhysics;
    for (const std::string& word : options.layers) chooseLayer(map, word, choices);
    return choices;
}

Status convertAgain(const Options& options, const std::string& file, ReadResult stored, const tiled::Map& map,
                    const Progress& progress) {
    Scene& scene = stored.scene.value();
    tiled::MapChoices choices = withOptions(tiled::choicesOf(scene, map), map, options);
    if (!options.update) choices.link.file = relativePath(std::filesystem::absolute(options.file), folderOf(file));
    if (isMatrixMissing(scene.collision)) throw FileError(scene.collision.link->failure);
    const bool isFirst = !scene.settings.map;
    const Change categories = tiled::addChosenCategories(scene, choices);
    if (categories.collision && scene.collision.link) {
        throw FileError(concat("The matrix ", quote(scene.collision.link->file), " has no category ",
                               quote(categories.collision->after.categories.back().name), ". Add it there first."));
    }
    scene.apply(categories);
    tiled::MapUpdate update = tiled::updateFromMap(scene, folderOf(file), map, choices, {}, progress);
    scene.apply(update.change);

    const bool isStale = update.isStale || !categories.empty();
    const bool writes = !options.check && (isStale || !update.change.empty());
    if (writes && stored.usesAnchors) warnOfAnchors(file);
    if (writes) writeFile(file, project::textForFile(scene, file));
    for (const exchange::Note& conflict : update.conflicts)
        fmt::print(stderr, "{}:1:1: warning: {}\n", file, conflict.message);
    for (const std::string& layer : update.unusedLayers)
        fmt::print(stderr,
                   "{}:1:1: warning: The new layer {} looks solid, but gives no bodies. Set its 'physics' to solid.\n",
                   file, quote(layer));
    if (isStale && options.check)
        fmt::print(stderr, "{}:1:1: error: It is stale: its map has changed. Run import --update.\n", file);
    const exchange::Note layers = tiled::noteOnLayers(map, choices);
    if (isFirst) update.report.insert(update.report.begin(), layers);
    if (writes || options.json) {
        reportImport(options, file, "tiled", scene, update.report,
                     {{"layers", layers.items},
                      {"conflicts", notesAsJson(update.conflicts)},
                      {"was_current", !isStale},
                      {"written", writes}});
    }
    return isStale && options.check ? Status::BadInput : Status::Success;
}

Status printingMapErrors(const std::function<Status(const Progress&)>& work) {
    try {
        const TerminalProgress shown("Importing");
        return work(shown.progress());
    } catch (const tiled::MapError& error) {
        printProblems(Problems{error.problem()});
        return Status::BadInput;
    }
}

/// The scene that is to be written, whose own work must stay. A map of its own that is gone is taken to have moved.
ReadResult followerOf(const Options& options) {
    std::error_code missing;
    if (options.force || !std::filesystem::is_regular_file(options.output, missing)) return {};
    ReadResult stored = openSceneFile(options.output).content;
    const std::optional<Scene>& scene = stored.scene;
    if (!scene || !scene->settings.map) return stored;
    const std::filesystem::path followed = folderOf(options.output) / pathFrom(scene->settings.map->file);
    if (equivalent(followed, options.file, missing) || !exists(followed, missing)) return stored;
    throw FileError(concat(quote(options.output), " follows another map, ", quote(scene->settings.map->file),
                           ". Give --force to replace it."));
}

}  // namespace

Status importMap(const Options& options) {
    return printingMapErrors([&options](const Progress& progress) {
        const tiled::Map map = tiled::readMap(options.file, progress.stage(0, 0.3));
        if (ReadResult stored = followerOf(options); stored.scene)
            return convertAgain(options, options.output, std::move(stored), map, progress.stage(0.3, 0.9));

        const std::filesystem::path folder = folderOf(options.output);
        const std::string file = relativePath(std::filesystem::absolute(options.file), folder);
        const auto [scene, report] = tiled::importMap(map, withOptions(tiled::guessChoices(map, file), map, options),
                                                      folder, progress.stage(0.3, 0.9));
        bringUpToDate(options, options.output, project::textForFile(scene, options.output), Replaces::Scenes);
        reportImport(options, options.output, "tiled", scene, report, {{"layers", report.front().items}});
        return Status::Success;
    });
}

Status updateMap(const Options& options) {
    SceneFile file = openSceneFile(options.file);
    if (!file.content.scene) {
        printProblems(file.content.errors);
        return Status::BadInput;
    }
    const Scene& scene = *file.content.scene;
    if (!scene.settings.map)
        throw FileError(concat(quote(options.file), " follows no Tiled map, so there is nothing to update."));
    return printingMapErrors([&](const Progress& progress) {
        const tiled::Map map = tiled::readMap(
            (folderOf(options.file) / pathFrom(scene.settings.map->file)).lexically_normal(), progress.stage(0, 0.3));
        return convertAgain(options, options.file, std::move(file.content), map, progress.stage(0.3, 0.9));
    });
}

}  // namespace b2scene::cli
