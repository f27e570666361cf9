#pragma once

#include <optional>
#include <span>
#include <string>

#include "model/compile/compiled_scene.h"
#include "model/expand/expanded_file.h"

namespace b2scene::cli {

/// A scene file, read and checked.
struct Input {
    explicit Input(const std::string& path);

    const Scene& scene() const { return file->scene(); }
    /// The shared matrix's, or else its own.
    const std::filesystem::path& matrixFile() const {
        return file->matrixPath().empty() ? file->path() : file->matrixPath();
    }

    std::optional<ExpandedFile> file;       // none if it did not open
    std::optional<CompiledScene> compiled;  // likewise
    Problems errors;                        // with their positions
    bool usesAnchors = false;
};

/// To standard error.
void printProblems(std::span<const Problem> problems);

/// Prints the errors, and says whether there were none.
bool requireSound(const Input& input);
/// The same with those of its scene as it is compiled for another engine.
bool requireSound(const Input& input, const CompiledScene& forEngine);

/// The same if it does not open.
bool requireOpen(const Input& input);

/// The same for the errors that bear on the matrix; an unfinished body is no reason to withhold that.
bool requireSoundMatrix(const Input& input);

/// The warning that its Tiled map has changed since it was converted, without a position.
std::optional<Problem> findStaleMap(const std::string& path, const Input& input);

/// The files that are named, and the scenes in and below the folders that are.
Names scenesAmong(const Names& arguments);

}  // namespace b2scene::cli
