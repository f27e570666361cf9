#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

// What the scene browser lists.
namespace b2scene {

struct ListedScene {
    std::string category;  // from its folder's name
    std::string name;      // its own, or else from its file's name
    std::filesystem::path path;
    bool operator==(const ListedScene&) const = default;
};

using SceneList = std::vector<ListedScene>;

/// The scenes in one folder, by their files' names, with level2 before level10. A file that holds only a matrix is
/// left out. A folder that cannot be read has none.
SceneList scenesIn(const std::filesystem::path& folder);

/// Sorts scenes of which the path and their own name are known, by folder, and fills in the rest.
SceneList arranged(SceneList scenes);

/// The scenes in a folder and in the folders that it holds, by category.
SceneList scenesBelow(const std::filesystem::path& folder);

enum class Neighbour { Previous, Next };

/// Goes round at the ends. From a scene that is not listed it leads to the first or the last.
std::optional<std::filesystem::path> neighbourOf(std::span<const ListedScene> scenes, const std::filesystem::path& from,
                                                 Neighbour which);

}  // namespace b2scene
