#include <QProcess>

#include <fmt/format.h>

#include "model/base/files.h"
#include "model/engines/baking.h"
#include "model/engines/runtimes.h"
#include "model/scene/scene.h"
#include "tests/bench/bench.h"

namespace b2scene::bench {
namespace {

namespace fs = std::filesystem;

/// Shelves, each under two crates and two balls that never sleep. One shelf in ten is one-way, and one in a hundred a
/// lift.
Scene shelvesOf(int bodyCount) {
    Scene scene;
    scene.settings.world.allowSleep = false;
    for (int shelf = 0; shelf < bodyCount / 5; ++shelf) {
        const int row = shelf / 50;
        const Vec2 place{8.0 * (shelf % 50), 4.0 * row};
        Body board{.name = concat("shelf", shelf),
                   .position = place,
                   .fixtures = {{.shape = Box{{6, 0.4}}, .oneWay = shelf % 10 == 0}}};
        if (shelf % 100 == 1) {
            board.type = BodyType::Kinematic;
            board.path = BodyPath{.points = {{0, 1}}};
        }
        scene.add(std::move(board));
        for (int load = 0; load < 4; ++load) {
            scene.add(Body{.name = concat("load", shelf, "_", load),
                           .type = BodyType::Dynamic,
                           .position = place + Vec2{1.4 * load - 2.1, 0.71},
                           .fixtures = {{.shape = load % 2 == 0 ? Shape(Box{}) : Shape(Circle{})}}});
        }
    }
    return scene;
}

/// Nothing if the program is not installed.
std::optional<QString> outputOf(const fs::path& folder, const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(folder.string()));
    process.start(program, arguments);
    if (!process.waitForStarted(-1)) return std::nullopt;
    process.waitForFinished(-1);
    require(process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
            concat(program.toStdString(), " succeeds: ", process.readAllStandardError().toStdString()));
    return QString::fromUtf8(process.readAllStandardOutput());
}

/// Each program prints the medians of four times: building by the runtime and by plain calls, and a step of each.
std::optional<QString> timesIn(Engine engine, const fs::path& folder) {
    const fs::path programs = fs::path(B2SCENE_SOURCE_DIR) / "tests/bench/runtimes";
    if (engine == Engine::Love) {
        writeFile(folder / "main.lua", readFile(programs / "love_bench.lua"));
        return outputOf(folder, "love", {"."});
    }
    if (engine == Engine::Planck) {
        if (!fs::exists(B2SCENE_NODE_MODULES "/planck")) return std::nullopt;
        writeFile(folder / "main.js", readFile(programs / "planck_bench.js"));
        return outputOf(folder, "env", {"NODE_PATH=" B2SCENE_NODE_MODULES, "node", "--expose-gc", "main.js"});
    }
    if (std::string_view(B2SCENE_BOX2D3_ROOT).empty()) return std::nullopt;
    writeFile(folder / "main.c", readFile(programs / "box2d_3_bench.c"));
    outputOf(folder, "cc",
             {"-O2", concat("-I", B2SCENE_BOX2D3_ROOT, "/include").c_str(), "main.c", "b2scene.c",
              B2SCENE_BOX2D3_LIBRARY, "-lm", "-o", "bench"});
    return outputOf(folder, QString::fromStdString((folder / "bench").string()), {});
}

void measureRuntime(Bench& bench, Engine engine) {
    const fs::path folder = fs::absolute(bench.folder() / keyOf(engine));
    fs::create_directories(folder);
    for (const engines::SourceFile& file : engines::runnerOf(engine)) writeFile(folder / file.name, file.text);
    const Scene scene = shelvesOf(bench.count(10'000));
    const CompiledScene compiled(scene);
    engines::BakedLevel level(scene, compiled, std::nullopt);
    const engines::BakeTarget target = engines::bakeTargetFor(engine);
    writeFile(folder / concat("level", engines::kBakedExtensions.at(static_cast<std::size_t>(target))),
              engines::bake(level, target, "level"));

    const auto output = timesIn(engine, folder);
    if (!output) return fmt::print("{} is not installed, so its rows are left out.\n", titleOf(engine));
    const QStringList times = output->simplified().split(' ');
    require(times.size() == 4, "the program prints four times");
    const auto pair = [&times](int first) {
        return Comparison{{times[first].toDouble()}, {times[first + 1].toDouble()}};
    };
    bench.reportTime(concat("build 10,000 bodies in ", titleOf(engine), ", against plain calls"), pair(0), 1.3);
    bench.reportTime("a step of those, against the engine's own", pair(2), 1.1);
}

}  // namespace

Benchmarks runtimeBenchmarks() {
    Benchmarks rows;
    for (const Engine engine : engines::kRuntimeEngines)
        rows.push_back({concat("runtime/", keyOf(engine)), [engine](Bench& bench) { measureRuntime(bench, engine); }});
    return rows;
}

}  // namespace b2scene::bench
