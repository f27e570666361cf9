#pragma once

#include <filesystem>

#include "model/base/progress.h"
#include "model/edit/collision/take_over.h"
#include "model/exchange/game_code/limits.h"

// Reading the collision filters out of a game's source. Nothing is guessed: what is not certain is listed as skipped.
namespace b2scene::exchange {

struct GameSource {
    std::string name;  // its ending gives the language; without a known one it is read as a paste
    std::string bytes;
};

struct GameConstant {
    std::string name;
    std::variant<Bits, std::int64_t> value;  // signed if it is negative and no set of bits
};

struct SkippedLine {
    std::string file;
    int line = 1;
    std::string message;
};

struct GameReading {
    edit::GameFilters filters;
    std::vector<GameConstant> constants;
    std::vector<SkippedLine> skipped;
};

/// The files themselves, and the source files in and below the folders. Throws FileError or SourceOverLimit.
std::vector<GameSource> loadGameSources(std::span<const std::filesystem::path> paths, const Progress& progress = {});

/// Throws SourceOverLimit.
GameReading readGameFilters(std::vector<GameSource> sources, const Progress& progress = {});

/// "Hero.java:12: why", or "Line 12: why" for a paste.
std::string describe(const SkippedLine& skipped);

/// Says which categories have no known mask, and what becomes of them; empty if there are none.
std::string noteOnUnknownMasks(const edit::GameFilters& filters);

}  // namespace b2scene::exchange
