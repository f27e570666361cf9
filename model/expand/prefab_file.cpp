#include "model/expand/prefab_file.h"

#include "model/base/files.h"

namespace b2scene {
namespace {

PrefabFile readPrefabFile(const FileAccess& files, const std::filesystem::path& path, std::string shownPath,
                          const Collision& matrix) {
    PrefabFile file{files.homeOf(path, {}), std::move(shownPath)};
    try {
        ReadResult read = readScene(files.read(path));
        if (!read.scene) {
            read.errors.front().file = file.shownPath;
            file.failure = formatProblem(read.errors.front());
            return file;
        }
        file.home = files.homeOf(path, read.scene->collision);
        if (!read.doubtfulMasks.empty()) {
            read.scene->collision = matrix;
            read.settleMasks();
        }
        file.scene = std::move(read.scene);
        file.sources = std::move(read.sources);
    } catch (const FileError& error) {
        file.failure = error.what();
    }
    return file;
}

}  // namespace

FileAccess FileAccess::disk() {
    return {readFile, realPath};
}

SceneHome FileAccess::homeOf(const std::filesystem::path& file, const Collision& collision) const {
    const std::filesystem::path path = identify(file);
    return {path, path.parent_path(),
            collision.link ? identify(path.parent_path() / pathFrom(collision.link->file)) : path};
}

PrefabReader prefabReaderFor(FileAccess files, Collision matrix, std::filesystem::path shownFrom) {
    using Known = std::map<std::filesystem::path, std::shared_ptr<const PrefabFile>>;
    return [files = std::move(files), matrix = std::move(matrix), shownFrom = std::move(shownFrom),
            known = std::make_shared<Known>()](const std::filesystem::path& wanted) {
        const std::filesystem::path path = files.identify(wanted);
        std::shared_ptr<const PrefabFile>& file = (*known)[path];
        if (!file) {
            const std::filesystem::path shown = shownFrom.empty() ? path : path.lexically_proximate(shownFrom);
            file = std::make_shared<PrefabFile>(readPrefabFile(files, path, utf8Of(shown), matrix));
        }
        return file;
    };
}

}  // namespace b2scene
