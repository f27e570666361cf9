#pragma once

#include <map>

#include "model/project/stored_scene.h"

// Finding a project's scenes on the disk. None of this touches a document, so it can run on any thread.
namespace b2scene::project {

/// Where a project's scenes are looked for: in these folders and below, but not in hidden folders or build trees.
class Territory {
public:
    explicit Territory(const std::filesystem::path& folder, const Names& further = {});

    bool covers(const std::filesystem::path& file) const;

    /// The files that may be scenes by their names, sorted, each once.
    std::vector<std::filesystem::path> files(const Progress& progress = {}) const;

private:
    std::vector<std::filesystem::path> roots_;
};

/// Other files are not looked into.
bool hasSceneExtension(const std::filesystem::path& file);
/// Whether the file is meant as a scene, even if it does not read as one.
bool mayBeScene(const std::filesystem::path& file);

/// One look at the disk for the scenes that share a matrix.
struct Survey {
    using Digests = std::map<std::filesystem::path, std::size_t>;

    std::filesystem::path matrixFile;
    Territory territory;
    std::uint64_t generation = 0;  // of the library that asked

    /// Before the look, files that need not be read again if they are unchanged. Afterwards, what it saw.
    Digests levels;
    Digests outsiders;

    /// The levels that are new or have changed, whether or not they read.
    std::map<std::filesystem::path, StoredScene> news;

    /// Throws only Cancelled.
    void take(const Progress& progress);
};

}  // namespace b2scene::project
