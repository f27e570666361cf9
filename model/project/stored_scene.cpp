#include "model/project/stored_scene.h"

#include "model/base/files.h"
#include "model/yaml/scene_file.h"
#include "model/yaml/scene_writer.h"

namespace b2scene::project {
namespace {

StoredScene storedFrom(ReadResult read, std::optional<std::string> bytes) {
    StoredScene stored{std::move(read.scene), std::move(read.errors)};
    if (!bytes) return stored;
    stored.version = {digestOf(*bytes), read.usesAnchors};
    stored.bytes = std::make_shared<const std::string>(std::move(*bytes));
    return stored;
}

}  // namespace

std::size_t digestOf(std::string_view bytes) {
    return std::hash<std::string_view>()(bytes);
}

StoredScene readStoredScene(const std::filesystem::path& path, const Progress& progress) {
    std::optional<std::string> bytes;
    ReadResult read = openSceneFile(path, progress, &bytes).content;
    return storedFrom(std::move(read), std::move(bytes));
}

StoredScene parseStoredScene(std::string bytes, const std::filesystem::path& path, const Progress& progress) {
    ReadResult read = openSceneText(bytes, path, progress).content;
    return storedFrom(std::move(read), std::move(bytes));
}

std::string textToStore(Scene scene, const std::filesystem::path& baseFolder, const std::filesystem::path& path) {
    refuseToReplaceOwnMatrix(scene, baseFolder, path);
    scene.apply(rebasePaths(scene, baseFolder, folderOf(path)));
    return writeScene(scene);
}

}  // namespace b2scene::project
