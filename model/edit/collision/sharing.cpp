#include "model/edit/collision/sharing.h"

#include "model/base/files.h"
#include "model/base/lists.h"
#include "model/scene/scene_edit.h"

namespace b2scene::edit {

std::filesystem::path sharedMatrixFile(const Scene& scene, const std::filesystem::path& folder) {
    if (!scene.collision.link) return {};
    // The same from whichever folder a level reaches it.
    return realPath(folder / scene.collision.link->file);
}

std::filesystem::path exportFolder(const Scene& scene, const std::filesystem::path& folder) {
    return scene.collision.link ? folderOf(sharedMatrixFile(scene, folder)) : folder;
}

Change makeMatrixLocal(const Scene& scene) {
    SceneEdit edit(scene);
    edit.collision().link.reset();
    edit.collision().exports.clear();
    edit.collision().folders.clear();
    edit.collision().baked.clear();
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
    eraseAt(edit.collision().exports, index);
    return edit.finish();
}

Change chooseEngine(const Scene& scene, Engine engine) {
    SceneEdit edit(scene);
    edit.collision().engine = engine;
    return edit.finish();
}

Change chooseBakedFolder(const Scene& scene, const std::string& folder) {
    SceneEdit edit(scene);
    edit.collision().baked = folder;
    return edit.finish();
}

}  // namespace b2scene::edit
