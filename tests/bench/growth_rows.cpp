// Work on a whole level, against the same work on a tenth of it.
#include "model/advice/warnings.h"
#include "model/assets/tiled/map_reader.h"
#include "model/base/files.h"
#include "model/exchange/import.h"
#include "model/exchange/rube/rube_export.h"
#include "model/exchange/tiled/map_update.h"
#include "model/pointing/spatial_index.h"
#include "model/scene/scene_edit.h"
#include "model/yaml/scene_file.h"
#include "model/yaml/scene_writer.h"
#include "tests/bench/bench.h"
#include "tests/bench/generated_maps.h"
#include "tests/bench/generated_scenes.h"

namespace b2scene::bench {
namespace {

/// `file` is the trial's own, and does not exist yet.
using LevelTrial = Trial (*)(const Scene& level, const std::filesystem::path& file);

/// All that the editor derives from a scene before it shows it.
Trial opening(const Scene& level, const std::filesystem::path& file) {
    writeFile(file, writeScene(level));
    return [file] {
        return timeAndMemoryOf([&file] {
            const Scene scene = openSceneFile(file).content.scene.value();
            const CompiledScene compiled(scene);
            const Warnings warnings(scene, compiled);
            const SpatialIndex index(scene, {});
        });
    };
}

Trial validating(const Scene& level, const std::filesystem::path& /*file*/) {
    return [&level] {
        return timeAndMemoryOf([&level] {
            const CompiledScene compiled(level);
            require(compiled.errors().all().empty() && Warnings(level, compiled).ledger().all().empty(),
                    "the level has no problems");
        });
    };
}

Trial saving(const Scene& level, const std::filesystem::path& file) {
    return [&level, file] { return timeAndMemoryOf([&] { writeFile(file, writeScene(level)); }); };
}

Trial importing(const Scene& level, const std::filesystem::path& file) {
    writeFile(file, exchange::exportRube(level, CompiledScene(level), {}).text);
    return [&level, file] {
        return timeAndMemoryOf([&] {
            require(exchange::importScene(readFile(file)).scene.bodies().size() == level.bodies().size(),
                    "every body is imported");
        });
    };
}

/// Moves a corner of one loop around the whole level, to and fro, and brings the warnings up to date.
Trial reshapingTerrainAround(Scene level) {
    Bounds bounds;
    for (const BodyId id : level.bodies().ids()) bounds.include(level[id].position);
    const std::array<Vec2, 4> corners = bounds.grown(5).corners();
    const Chain walls{{corners.rbegin(), corners.rend()}, true};
    const BodyId terrain =
        level.add(Body{.name = "terrain", .fixtures = {{.shape = walls, .category = Names{"Ground"}}}});
    SceneEdit edit(level);
    Vec2& corner = std::get<Chain>(edit[terrain].fixtures[0].shape).points[0];
    corner = corner + Vec2{-1, 1};
    const Change there = edit.finish();

    const auto scene = std::make_shared<Scene>(std::move(level));
    const auto compiled = std::make_shared<CompiledScene>(*scene);
    const auto warnings = std::make_shared<Warnings>(*scene, *compiled);
    return [=, back = inverse(there)] {
        return timeOf([&] {
            for (int move = 0; move < 100; ++move) {
                const Change& change = move % 2 == 0 ? there : back;
                scene->apply(change);
                warnings->update(*scene, *compiled, change, compiled->update(*scene, change));
            }
        });
    };
}

void measureTerrainEdits(Bench& bench) {
    const Comparison costs = bench.compare(21, reshapingTerrainAround(levelOf(bench.count(100'000))),
                                           reshapingTerrainAround(levelOf(bench.count(1'000))));
    bench.reportTime("reshape a terrain around 100,000 bodies, against 1,000", costs, 3);
}

Benchmark atTenTimesTheSize(const std::string& verb, LevelTrial trialOn, int rounds) {
    const auto run = [verb, trialOn, rounds](Bench& bench) {
        const Scene large = levelOf(bench.count(100'000));
        const Scene small = levelOf(bench.count(10'000));
        const Comparison costs = bench.compare(rounds, trialOn(large, bench.folder() / (verb + "-large")),
                                               trialOn(small, bench.folder() / (verb + "-small")));
        bench.reportTime(verb + " 100,000 bodies, against 10,000", costs, 13);
        bench.reportMemory("  its memory", costs, 13);
    };
    return {"growth/" + verb, run};
}

Trial importingMap(const std::filesystem::path& file) {
    return [file] {
        return timeAndMemoryOf([&file] {
            const tiled::Map map = tiled::readMap(file);
            const Scene scene =
                tiled::importMap(map, tiled::guessChoices(map, file.filename().string()), file.parent_path()).scene;
            require(scene.bodies().size() == 1 && !writeScene(scene).empty(), "the ground is one body");
        });
    };
}

void measureMapImport(Bench& bench) {
    const int side = bench.count(1000);
    const int smallSide = static_cast<int>(std::lround(side / std::sqrt(10)));
    const Comparison costs = bench.compare(15, importingMap(writeMap(bench.folder(), side, side)),
                                           importingMap(writeMap(bench.folder(), smallSide, smallSide)));
    bench.reportTime("import a map of 1,000 by 1,000 tiles, against a tenth", costs, 13);
    bench.reportMemory("  its memory", costs, 13);
}

}  // namespace

Benchmarks growthBenchmarks() {
    return {atTenTimesTheSize("open", opening, 5),   atTenTimesTheSize("validate", validating, 21),
            atTenTimesTheSize("save", saving, 21),   atTenTimesTheSize("import", importing, 7),
            {"growth/terrain", measureTerrainEdits}, {"growth/map", measureMapImport}};
}

}  // namespace b2scene::bench
