#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace b2scene::cli {

enum class Status { Success = 0, BadInput = 1, BadUsage = 2 };

/// The one target that exports the whole scene and not its filters.
constexpr std::string_view kRubeTarget = "rube";

/// In the order of MatrixList, for --kind.
constexpr std::array<std::string_view, 5> kEntryKinds{"category", "pair", "preset", "group", "material"};

/// What the command line said. Each command reads the members that it has flags for.
struct Options {
    std::vector<std::string> files;
    std::string file;
    std::string output;
    std::string first;  // the two sides of explain
    std::string second;
    std::string target = "box2d-2.4";
    std::string nameSpace = "collision";
    std::string name;   // of an entry of the matrix
    std::string other;  // its new name, or its replacement
    std::string kind;
    std::string engine;
    std::string origin;
    std::vector<std::string> layers;  // each NAME or NAME=CATEGORY
    double pixelsPerMeter = 0;        // 0 unless it is given
    bool update = false;
    int bit = 0;
    bool dryRun = false;
    bool isTargetGiven = false;
    bool all = false;
    bool json = false;
    bool check = false;
    bool force = false;
    bool noRules = false;
    bool baked = false;
    int steps = 0;
};

/// The parser has made sure that the word is among the keys.
template <class Enum>
Enum choiceOf(std::span<const std::string_view> keys, std::string_view word) {
    return static_cast<Enum>(std::ranges::find(keys, word) - keys.begin());
}

Status bake(const Options& options);
Status check(const Options& options);
Status explain(const Options& options);
Status exportFile(const Options& options);
Status format(const Options& options);
Status importFile(const Options& options);
/// importFile() hands on to these two.
Status importMap(const Options& options);
Status updateMap(const Options& options);
Status matrix(const Options& options);
Status projectForget(const Options& options);
Status projectMoveBit(const Options& options);
Status projectRemove(const Options& options);
Status projectRename(const Options& options);
Status projectUses(const Options& options);
Status runtime(const Options& options);
Status schema(const Options& options);
Status simulate(const Options& options);
Status takeOver(const Options& options);
Status test(const Options& options);
Status tidy(const Options& options);

}  // namespace b2scene::cli
