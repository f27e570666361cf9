#include "model/yaml/scene_file.h"

#include <algorithm>

#include "model/base/file_set.h"
#include "model/base/files.h"
#include "model/scene/references.h"

namespace b2scene {
namespace {

ReadResult readNamed(std::string bytes, const std::filesystem::path& path, const Progress& progress = {}) {
    ReadResult result = readScene(std::move(bytes), progress);
    for (Problem& error : result.errors) error.file = utf8Of(path);
    return result;
}

void followLink(SceneFile& file, const std::filesystem::path& folder, const FileSource& files) {
    if (!file.content.scene || !file.content.scene->collision.link) return;
    Collision& collision = file.content.scene->collision;
    MatrixLink link = *collision.link;
    file.matrixPath = folder / pathFrom(link.file);
    try {
        ReadResult shared = readNamed(files(file.matrixPath), file.matrixPath);
        if (!shared.scene) {
            link.failure = formatProblem(shared.errors.front());
        } else if (shared.scene->collision.link) {
            link.failure = "Its own collision section is a link too. Name the file that holds the categories.";
        } else {
            collision = std::move(shared.scene->collision);
            file.matrixSources = std::move(shared.sources);
        }
    } catch (const FileError& error) {
        link.failure = error.what();
    }
    collision.link = link;
    if (link.failure.empty()) file.content.settleMasks();
}

}  // namespace

SceneFile openSceneFile(const std::filesystem::path& path, const Progress& progress,
                        std::optional<std::string>* keptBytes) {
    try {
        const auto open = [&] {
            std::string bytes = readFile(path);
            if (keptBytes) *keptBytes = bytes;
            return openSceneText(std::move(bytes), path, progress);
        };
        finishInterruptedWrite(folderOf(path));
        SceneFile file = open();
        if (!file.matrixPath.empty() && finishInterruptedWrite(folderOf(file.matrixPath))) return open();
        return file;
    } catch (const FileError& error) {
        return {path,
                {.errors = {{.code = ProblemCode::UnreadableFile, .message = error.what(), .file = utf8Of(path)}}}};
    }
}

SceneFile openSceneText(std::string bytes, const std::filesystem::path& path, const Progress& progress) {
    SceneFile file{path, readNamed(std::move(bytes), path, progress)};
    std::error_code unreadable;
    followLink(file, std::filesystem::is_symlink(path, unreadable) ? folderOf(path) : path.parent_path(), readFile);
    return file;
}

SceneFile openSceneFrom(const FileSource& files, std::string bytes, const std::filesystem::path& path) {
    SceneFile file{path, readNamed(std::move(bytes), path)};
    followLink(file, path.parent_path(), files);
    return file;
}

void refuseToReplaceOwnMatrix(const Scene& scene, const std::filesystem::path& folder,
                              const std::filesystem::path& target) {
    std::error_code missing;
    if (scene.collision.link &&
        std::filesystem::equivalent(folder / pathFrom(scene.collision.link->file), target, missing))
        throw FileError(concat("Cannot write '", utf8Of(target), "': it holds the matrix that this scene shares."));
}

Change rebasePaths(const Scene& scene, const std::filesystem::path& from, const std::filesystem::path& to) {
    if (from == to) return {};
    return mapPaths(scene, [&](const std::string& file) {
        return pathFrom(file).is_relative() ? relativePath(from / pathFrom(file), to) : file;
    });
}

}  // namespace b2scene
