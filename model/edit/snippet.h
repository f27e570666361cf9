#pragma once

#include <filesystem>

#include "model/base/progress.h"
#include "model/scene/scene.h"

namespace b2scene::edit {

/// A piece of a scene file, read as a scene of its own.
struct Snippet {
    Scene scene;
    bool bareFixtures = false;                    // the scene's one body only stands in for the one that they lack
    std::optional<std::filesystem::path> folder;  // what its relative paths start from, if it was read from a file
};

/// Takes a whole file, or what people copy out of one at any indentation: sections, bodies, one body, fixtures or one
/// fixture. Refuses other text with the line at fault.
Snippet readSnippet(const std::string& text, const Progress& progress = {});

/// Refuses a file that does not open, or that holds nothing to add to a scene.
Snippet readSnippetFile(const std::filesystem::path& file, const Progress& progress = {});

}  // namespace b2scene::edit
