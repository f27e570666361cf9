#pragma once

#include <algorithm>
#include <filesystem>
#include <optional>
#include <vector>

#include "tests/bench/cost.h"

namespace b2scene::bench {

/// Prepares one go at some work, and returns what the work itself cost.
using Trial = std::function<Cost()>;

/// Medians.
struct Comparison {
    Cost ours;
    Cost baseline;
};

/// The largest ratio of ours to the baseline that holds. None for a row that only informs.
using Target = std::optional<double>;

/// Runs trials, and prints the table row by row.
class Bench {
public:
    /// A quick run uses tiny sizes and judges nothing. It shows that the benchmark still works.
    enum class Pace { Full, Quick };

    Bench(Pace pace, std::filesystem::path folder);

    bool isQuick() const { return pace_ == Pace::Quick; }
    /// How many of something to generate.
    int count(int full) const { return isQuick() ? std::max(full / 100, 10) : full; }
    /// For generated files and pictures.
    const std::filesystem::path& folder() const { return folder_; }

    /// Takes the two in turns, so that a change in the machine's load falls on both.
    Comparison compare(int rounds, const Trial& ours, const Trial& baseline) const;

    void reportTime(const std::string& work, const Comparison& costs, Target target);
    void reportMemory(const std::string& work, const Comparison& costs, Target target);
    int misses() const { return misses_; }

private:
    void report(const std::string& work, double ours, double baseline, std::string_view unit, Target target);

    Pace pace_;
    std::filesystem::path folder_;
    int misses_ = 0;
};

/// Throws unless it holds. A benchmark checks with this that both sides did the work.
void require(bool holds, std::string_view expectation);

/// One or more rows of the table.
struct Benchmark {
    std::string name;  // the command line chooses by its start
    std::function<void(Bench&)> run;
};

using Benchmarks = std::vector<Benchmark>;

Benchmarks fileBenchmarks();
Benchmarks growthBenchmarks();
Benchmarks outlineBenchmarks();
Benchmarks steppingBenchmarks();
Benchmarks runtimeBenchmarks();
Benchmarks drawingBenchmarks();
Benchmarks editorBenchmarks();
Benchmarks windowBenchmarks();
Benchmarks projectBenchmarks();
Benchmarks prefabBenchmarks();
Benchmarks idleBenchmarks();

}  // namespace b2scene::bench
