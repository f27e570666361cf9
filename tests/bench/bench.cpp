#include "tests/bench/bench.h"

#include <fmt/format.h>

namespace b2scene::bench {
namespace {

constexpr int kQuickRounds = 2;

double medianOf(std::vector<Cost> costs, double Cost::*measure) {
    std::ranges::sort(costs, {}, measure);
    return (costs[(costs.size() - 1) / 2].*measure + costs[costs.size() / 2].*measure) / 2;
}

Cost medianOf(const std::vector<Cost>& costs) {
    return {medianOf(costs, &Cost::seconds), medianOf(costs, &Cost::bytes)};
}

void printRow(std::string_view work, std::string_view ours, std::string_view baseline, std::string_view ratio,
              std::string_view target, std::string_view verdict) {
    fmt::print("{:58} {:>12} {:>12} {:>7} {:>8}  {}\n", work, ours, baseline, ratio, target, verdict);
    std::fflush(stdout);
}

}  // namespace

Bench::Bench(Pace pace, std::filesystem::path folder) : pace_(pace), folder_(std::move(folder)) {
    std::filesystem::create_directories(folder_);
    if (isQuick()) fmt::print("A quick run, far below the sizes that the rows name. Its figures mean nothing.\n");
    printRow("work, against its baseline", "ours", "baseline", "ratio", "at most", "");
}

Comparison Bench::compare(int rounds, const Trial& ours, const Trial& baseline) const {
    std::vector<Cost> ourCosts;
    std::vector<Cost> baselineCosts;
    for (int round = 0; round < (isQuick() ? kQuickRounds : rounds); ++round) {
        ourCosts.push_back(ours());
        baselineCosts.push_back(baseline());
    }
    return {medianOf(ourCosts), medianOf(baselineCosts)};
}

void Bench::reportTime(const std::string& work, const Comparison& costs, Target target) {
    report(work, costs.ours.seconds * 1e3, costs.baseline.seconds * 1e3, "ms", target);
}

void Bench::reportMemory(const std::string& work, const Comparison& costs, Target target) {
    report(work, costs.ours.bytes / 1e6, costs.baseline.bytes / 1e6, "MB", target);
}

void Bench::report(const std::string& work, double ours, double baseline, std::string_view unit, Target target) {
    const double ratio = ours / baseline;
    std::string_view verdict;
    if (target && !isQuick()) {
        const bool holds = ratio <= *target;
        verdict = holds ? "holds" : "MISSED";
        misses_ += holds ? 0 : 1;
    }
    printRow(work, fmt::format("{:.2f} {}", ours, unit), fmt::format("{:.2f} {}", baseline, unit),
             fmt::format("{:.3f}", ratio), target ? fmt::format("{:.3g}", *target) : "", verdict);
}

void require(bool holds, std::string_view expectation) {
    if (!holds) throw std::runtime_error(concat("Expected that ", expectation, "."));
}

}  // namespace b2scene::bench
