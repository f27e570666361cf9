#include <QApplication>
#include <QCommandLineParser>
#include <QTemporaryDir>

#include "app/editor/widgets/looks.h"
#include "app/editor/window/startup.h"
#include "tests/bench/bench.h"

namespace b2scene::bench {
namespace {

/// Files come first, while this process is small: a program that it starts is charged with its memory.
Benchmarks allBenchmarks() {
    Benchmarks all;
    for (const Benchmarks& group : {fileBenchmarks(), growthBenchmarks(), outlineBenchmarks(), steppingBenchmarks(),
                                    runtimeBenchmarks(), drawingBenchmarks(), windowBenchmarks(), editorBenchmarks(),
                                    projectBenchmarks(), prefabBenchmarks(), idleBenchmarks()})
        all.insert(all.end(), group.begin(), group.end());
    return all;
}

std::string namesOf(const Benchmarks& benchmarks) {
    Names names;
    for (const Benchmark& benchmark : benchmarks) names.push_back(benchmark.name);
    return join(names, ", ");
}

Benchmarks chooseBenchmarks(const QStringList& starts) {
    Benchmarks all = allBenchmarks();
    if (starts.empty()) return all;
    Benchmarks chosen;
    for (const QString& start : starts) {
        const std::size_t before = chosen.size();
        std::ranges::copy_if(all, std::back_inserter(chosen),
                             [&start](const Benchmark& one) { return one.name.starts_with(start.toStdString()); });
        if (chosen.size() == before)
            throw std::runtime_error(concat(quote(start.toStdString()), " starts none of ", namesOf(all), "."));
    }
    return chosen;
}

int runBenchmarks(const QApplication& application) {
    const QCommandLineOption quick("quick", "Use tiny sizes and judge nothing.");
    const QCommandLineOption keep("keep", "Leave the generated scenes and pictures in this folder.", "folder");
    QCommandLineParser parser;
    parser.setApplicationDescription("Measures b2scene against baselines, and exits with 1 if a target is missed.");
    parser.addHelpOption();
    parser.addOptions({quick, keep});
    parser.addPositionalArgument("names", QString::fromStdString("The start of any of " + namesOf(allBenchmarks())),
                                 "[names...]");
    parser.process(application);

    const Benchmarks chosen = chooseBenchmarks(parser.positionalArguments());
    const QTemporaryDir scratch;
    Bench bench(parser.isSet(quick) ? Bench::Pace::Quick : Bench::Pace::Full,
                (parser.isSet(keep) ? parser.value(keep) : scratch.path()).toStdString());
    for (const Benchmark& benchmark : chosen) benchmark.run(bench);
    return bench.misses() == 0 ? 0 : 1;
}

}  // namespace
}  // namespace b2scene::bench

int main(int argc, char** argv) {
    b2scene::editor::prepareApplication();
    QApplication application(argc, argv);
    b2scene::editor::applyLooks(application);
    try {
        return b2scene::bench::runBenchmarks(application);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "b2scene-bench: error: %s\n", error.what());
        return 2;
    }
}
