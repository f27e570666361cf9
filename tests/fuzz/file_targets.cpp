#include "model/advice/warnings.h"
#include "model/assets/tiled/map_reader.h"
#include "model/base/files.h"
#include "model/base/refusal.h"
#include "model/exchange/game_code/game_filters.h"
#include "model/exchange/import.h"
#include "model/exchange/tiled/map_update.h"
#include "model/expand/expansion.h"
#include "model/physics/simulation.h"
#include "model/yaml/scene_reader.h"
#include "model/yaml/scene_writer.h"
#include "tests/fuzz/targets.h"

namespace b2scene::test {
namespace {

bool hasCommentLine(std::string_view text) {
    for (std::size_t at = text.find('#'); at != std::string_view::npos; at = text.find('#', at + 1)) {
        const std::size_t before = text.substr(0, at).find_last_not_of(' ');
        if (before == std::string_view::npos || text[before] == '\n') return true;
    }
    return false;
}

void requireRoundTrip(const Scene& scene) {
    const std::string saved = writeScene(scene);
    const ReadResult again = readScene(saved);
    if (!again.scene) reportFinding(concat("This does not read back:\n", saved, formatProblem(again.errors.front())));
    // A comment may move to another key, so then only the second save can tell.
    if (!hasCommentLine(saved) && *again.scene != scene) reportFinding("This reads back as another scene:\n" + saved);
    if (const std::string resaved = writeScene(*again.scene); resaved != saved)
        reportFinding(concat("A second save turns this:\n", saved, "into this:\n", resaved));
}

void checkAndBuild(const Scene& scene) {
    const CompiledScene compiled(scene);
    const Warnings warnings(scene, compiled);
    if (const auto blueprint = compiled.blueprint(scene)) const Simulation built(*blueprint);
}

/// A line of dashes starts the next file: 0.yaml, which is the level, then 1.yaml and so on.
FileAccess filesIn(std::string_view bytes) {
    constexpr std::string_view kDivider = "\n-----\n";
    std::map<std::filesystem::path, std::string> files;
    for (std::size_t start = 0; start <= bytes.size();) {
        const std::size_t end = std::min(bytes.find(kDivider, start), bytes.size());
        files.emplace(concat(files.size(), ".yaml"), bytes.substr(start, end - start));
        start = end + kDivider.size();
    }
    const auto read = [files](const std::filesystem::path& path) {
        if (!files.contains(path)) throw FileError("There is no such file.");
        return files.at(path);
    };
    return {read, [](const std::filesystem::path& path) { return path.lexically_normal(); }};
}

void fuzzImport(exchange::Format format, std::string_view bytes) {
    exchange::foreignFormatOf(bytes);
    try {
        const Scene scene = exchange::importAs(format, std::string(bytes)).scene;
        requireRoundTrip(scene);
        checkAndBuild(scene);
    } catch (const exchange::ImportError& refusal) {
        if (refusal.problemIn("input").message.empty()) reportFinding("A refusal gives its cause.");
    }
}

}  // namespace

void fuzzGameSource(std::string_view bytes) {
    for (const char* name : {"", "a.cpp", "a.java", "a.kt", "a.cs", "a.lua", "a.ts"}) {
        try {
            Scene scene;
            scene.apply(edit::takeOver(scene, exchange::readGameFilters({{name, std::string(bytes)}}).filters));
            requireRoundTrip(scene);
        } catch (const exchange::SourceOverLimit&) {
            return;
        }
    }
}

void fuzzRubeImport(std::string_view bytes) {
    fuzzImport(exchange::Format::Rube, bytes);
}

void fuzzDumpImport(std::string_view bytes) {
    fuzzImport(exchange::Format::Dump, bytes);
}

void fuzzMapImport(std::string_view bytes) {
    try {
        const tiled::Map map = tiled::readMap("0.yaml", {}, filesIn(bytes).read);
        tiled::MapChoices choices = tiled::guessChoices(map, "0.yaml");
        for (tiled::LayerChoice& layer : choices.layers) layer.physics = MapPhysics::Solid;
        const std::filesystem::path folder = folderOf("0.yaml");
        const Scene scene = tiled::importMap(map, choices, folder).scene;
        requireRoundTrip(scene);
        checkAndBuild(scene);
        if (tiled::updateFromMap(scene, folder, map, tiled::choicesOf(scene, map)).isStale)
            reportFinding("This is stale as soon as it is imported:\n" + writeScene(scene));
    } catch (const tiled::MapError& refusal) {
        if (refusal.problem().message.empty()) reportFinding("A refusal gives its cause.");
    } catch (const edit::Refusal& refusal) {
        if (*refusal.what() == 0) reportFinding("A refusal gives its cause.");
    }
}

void fuzzReader(std::string_view bytes) {
    const FileAccess files = filesIn(bytes);
    const ReadResult result = readScene(files.read("0.yaml"));
    if (result.scene.has_value() != result.errors.empty()) reportFinding("A file gives either a scene or errors.");
    if (!result.scene) return;
    requireRoundTrip(*result.scene);
    const Scene& scene = *result.scene;
    const Prefabs prefabs = gatherPrefabs(files.homeOf("0.yaml", scene.collision), prefabFilesOf(scene),
                                          scene.collision.groups, prefabReaderFor(files, scene.collision));
    checkAndBuild(Expansion(scene, prefabs).scene());
}

}  // namespace b2scene::test
