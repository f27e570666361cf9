// Work on a whole level, against the same work on a tenth of it.
#include "model/advice/warnings.h"
#include "model/base/files.h"
#include "model/exchange/import.h"
#include "model/exchange/rube/rube_export.h"
#include "model/pointing/spatial_index.h"
#include "model/yaml/scene_file.h"
#include "model/yaml/scene_writer.h"
#include "tests/bench/bench.h"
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

}  // namespace

Benchmarks growthBenchmarks() {
    return {atTenTimesTheSize("open", opening, 5), atTenTimesTheSize("validate", validating, 21),
            atTenTimesTheSize("save", saving, 21), atTenTimesTheSize("import", importing, 7)};
}

}  // namespace b2scene::bench
