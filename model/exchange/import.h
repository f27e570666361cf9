#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "model/base/problem.h"
#include "model/base/progress.h"
#include "model/exchange/notes.h"
#include "model/scene/scene.h"

namespace b2scene::exchange {

/// R.U.B.E.'s JSON export, what b2World::Dump() writes, a Tiled map, and what is known only to be refused by its name.
enum class Format { Rube, Dump, Tiled, Unsupported };

struct Imported {
    Format format = Format::Rube;
    Scene scene;               // its image paths are as the source has them
    std::vector<Note> report;  // what was changed or could not be carried over
};

/// The source is malformed, of another kind, or over a limit.
class ImportError : public std::runtime_error {
public:
    explicit ImportError(Problem problem) : std::runtime_error(problem.message), problem_(std::move(problem)) {}

    /// With its line and column.
    Problem problemIn(const std::filesystem::path& file) const;

private:
    Problem problem_;
};

/// The importer that a file is meant for, by a glance at its content. Nothing for a scene, or what may be one.
std::optional<Format> foreignFormatOf(std::string_view bytes);

/// Each throws ImportError and Cancelled. A map needs choices and other files, so it has tiled/map_update.h.
Imported importAs(Format format, std::string bytes, const Progress& progress = {});
Imported importScene(std::string bytes, const Progress& progress = {});

}  // namespace b2scene::exchange
