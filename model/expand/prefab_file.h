#pragma once

#include "model/yaml/scene_file.h"

namespace b2scene {

/// Where a scene lies.
struct SceneHome {
    std::filesystem::path path;        // the same from wherever it is reached; empty if it has no file
    std::filesystem::path folder;      // what its relative paths start from
    std::filesystem::path matrixFile;  // its own path, unless it shares another's matrix

    bool operator==(const SceneHome&) const = default;
};

/// A scene that another places, as it is authored.
struct PrefabFile {
    SceneHome home;
    std::string shownPath;       // for messages
    std::optional<Scene> scene;  // none if it does not read
    std::string failure;         // why not, with its place in the file
    SourceMap sources;           // empty for a scene that is being edited
};

/// It is asked many times for one file, and throws only Cancelled.
using PrefabReader = std::function<std::shared_ptr<const PrefabFile>(const std::filesystem::path&)>;

/// The disk, or a game's archive.
struct FileAccess {
    FileSource read;
    /// Gives one path for all that lead to the same file.
    std::function<std::filesystem::path(const std::filesystem::path&)> identify;

    static FileAccess disk();
    SceneHome homeOf(const std::filesystem::path& file, const Collision& collision) const;
};

/// Reads each file once. `matrix` is that of the placing scene. Messages give paths from `shownFrom`, if that is set.
PrefabReader prefabReaderFor(FileAccess files, Collision matrix, std::filesystem::path shownFrom = {});

}  // namespace b2scene
