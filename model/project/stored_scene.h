#pragma once

#include <filesystem>
#include <memory>

#include "model/base/problem.h"
#include "model/base/progress.h"
#include "model/scene/scene.h"

// From a file to a scene and back. None of this touches a document, so it can run on any thread.
namespace b2scene::project {

/// What a file held at some moment.
struct FileVersion {
    std::size_t digest = 0;
    bool usesAnchors = false;

    bool operator==(const FileVersion&) const = default;
};

struct StoredScene {
    std::optional<Scene> scene;  // none if there are errors
    Problems errors;
    std::optional<FileVersion> version;  // none if not even the bytes could be read
    std::shared_ptr<const std::string> bytes;
};

std::size_t digestOf(std::string_view bytes);

/// Throws only Cancelled.
StoredScene readStoredScene(const std::filesystem::path& path, const Progress& progress = {});

/// The same for the bytes of that file.
StoredScene parseStoredScene(std::string bytes, const std::filesystem::path& path, const Progress& progress = {});

/// What a file of that name should hold: JSON if the name says so and JSON loses nothing, or else the canonical form.
std::string textForFile(const Scene& scene, const std::filesystem::path& path);

/// The same for a scene whose relative paths start from `baseFolder`. Throws FileError.
std::string textToStore(Scene scene, const std::filesystem::path& baseFolder, const std::filesystem::path& path);

}  // namespace b2scene::project
