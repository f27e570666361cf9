#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "model/yaml/scene_reader.h"

namespace b2scene {

/// A scene as read from disk, with its shared matrix followed.
struct SceneFile {
    std::filesystem::path path;
    ReadResult content;
    std::filesystem::path matrixPath;  // empty unless it shares a matrix
    SourceMap matrixSources;
};

/// Throws only Cancelled: a file that does not open has errors and no scene. A shared matrix that does not open is left
/// as a failed link, which is a scene error. A save of the project that was interrupted is finished first.
SceneFile openSceneFile(const std::filesystem::path& path, const Progress& progress = {},
                        std::optional<std::string>* keptBytes = nullptr);

/// The same for bytes that are at hand. `path` names them in problems and anchors their relative paths.
SceneFile openSceneText(std::string bytes, const std::filesystem::path& path, const Progress& progress = {});

/// Gives the bytes of a file, or throws FileError.
using FileSource = std::function<std::string(const std::filesystem::path&)>;

/// The same without the disk: a shared matrix comes from `files`.
SceneFile openSceneFrom(const FileSource& files, std::string bytes, const std::filesystem::path& path);

/// Throws FileError if saving the scene as `target` would replace the matrix that it links to.
void refuseToReplaceOwnMatrix(const Scene& scene, const std::filesystem::path& folder,
                              const std::filesystem::path& target);

/// Rewrites the relative paths of a scene that moves from one folder to another.
Change rebasePaths(const Scene& scene, const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace b2scene
