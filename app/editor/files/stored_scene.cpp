#include "app/editor/files/stored_scene.h"

#include "model/base/files.h"
#include "model/yaml/scene_file.h"
#include "model/yaml/scene_writer.h"

namespace b2scene::editor {

std::size_t digestOf(std::string_view bytes) {
    return std::hash<std::string_view>()(bytes);
}

StoredScene readStoredScene(const std::filesystem::path& path, const Progress& progress) {
    try {
        return parseStoredScene(readFile(path), path, progress);
    } catch (const FileError& error) {
        return {.errors = {{.code = ProblemCode::UnreadableFile, .message = error.what(), .file = path.string()}}};
    }
}

StoredScene parseStoredScene(std::string bytes, const std::filesystem::path& path, const Progress& progress) {
    const std::size_t digest = digestOf(bytes);
    ReadResult read = openSceneText(std::move(bytes), path, progress).content;
    return {std::move(read.scene), std::move(read.errors), FileVersion{digest, read.usesAnchors}};
}

std::string textToStore(Scene scene, const std::filesystem::path& baseFolder, const std::filesystem::path& path) {
    refuseToReplaceOwnMatrix(scene, baseFolder, path);
    scene.apply(rebasePaths(scene, baseFolder, folderOf(path)));
    return writeScene(scene);
}

}  // namespace b2scene::editor
