#include "model/edit/collision/sharing.h"

#include "model/base/files.h"
#include "model/collision/matrix.h"
#include "model/edit/refusal.h"
#include "model/scene/scene_edit.h"
#include "model/yaml/scene_file.h"
#include "model/yaml/scene_writer.h"

namespace b2scene::edit {
namespace {

Scene openMatrixHolder(const std::filesystem::path& file) {
    SceneFile opened = openSceneFile(file);
    if (!opened.content.scene) throw Refusal(formatProblem(opened.content.errors.front()));
    if (const auto& link = opened.content.scene->collision.link) {
        throw Refusal(
            concat(quote(file.filename().string()), " has no matrix of its own. It links to ", quote(link->file), "."));
    }
    return std::move(*opened.content.scene);
}

}  // namespace

std::filesystem::path sharedMatrixFile(const Scene& scene, const std::filesystem::path& folder) {
    if (!scene.collision.link) return {};
    // The same from whichever folder a level reaches it.
    const std::filesystem::path file = folder / scene.collision.link->file;
    return folderOf(file) / file.filename();
}

std::filesystem::path exportFolder(const Scene& scene, const std::filesystem::path& folder) {
    return scene.collision.link ? folderOf(sharedMatrixFile(scene, folder)) : folder;
}

Collision readSharedMatrix(const std::filesystem::path& file) {
    return openMatrixHolder(file).collision;
}

void writeSharedMatrix(const std::filesystem::path& file, Collision matrix) {
    Scene holder = openMatrixHolder(file);
    matrix.link.reset();
    if (holder.collision == matrix) return;
    holder.collision = std::move(matrix);
    writeFile(file, writeScene(holder));
}

Change moveMatrixOut(const Scene& scene, const std::filesystem::path& folder, const std::filesystem::path& file) {
    Scene holder = exists(file) ? openMatrixHolder(file) : Scene();
    if (!Matrix(holder.collision).filters().empty())
        throw Refusal(
            concat(quote(file.filename().string()), " holds a matrix already. Link to it, or choose another name."));
    Scene moved;
    moved.collision = scene.collision;
    moved.collision.link.reset();
    moved.apply(rebasePaths(moved, exportFolder(scene, folder), folderOf(file)));
    holder.collision = moved.collision;
    writeFile(file, writeScene(holder));
    return linkMatrix(scene, folder, file);
}

Change linkMatrix(const Scene& scene, const std::filesystem::path& folder, const std::filesystem::path& file) {
    SceneEdit edit(scene);
    edit.collision() = readSharedMatrix(file);
    edit.collision().link = MatrixLink{relativePath(file, folder)};
    return edit.finish();
}

Change makeMatrixLocal(const Scene& scene) {
    SceneEdit edit(scene);
    edit.collision().link.reset();
    edit.collision().exports.clear();
    return edit.finish();
}

Change rememberExport(const Scene& scene, const Export& request) {
    SceneEdit edit(scene);
    std::vector<Export>& exports = edit.collision().exports;
    const auto known = std::ranges::find(exports, request.file, &Export::file);
    Export& entry = known != exports.end() ? *known : exports.emplace_back(request);
    entry.target = request.target;
    entry.nameSpace = request.nameSpace;
    return edit.finish();
}

Change forgetExport(const Scene& scene, std::size_t index) {
    SceneEdit edit(scene);
    edit.collision().exports.erase(edit.collision().exports.begin() + static_cast<std::ptrdiff_t>(index));
    return edit.finish();
}

}  // namespace b2scene::edit
