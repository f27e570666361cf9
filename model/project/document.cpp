#include "model/project/document.h"

#include <atomic>

#include "model/base/files.h"
#include "model/edit/collision/sharing.h"

namespace b2scene::project {

Revision newRevision() {
    static std::atomic<std::uint64_t> last = 0;
    return Revision{++last};
}

Document::Document(Scene scene, const std::filesystem::path& path, std::filesystem::path baseFolder)
    : scene_(std::move(scene)),
      path_(path.empty() ? path : realPath(path)),
      baseFolder_(baseFolder.empty() ? folderOf(path.empty() ? "untitled" : path) : std::move(baseFolder)),
      matrixFile_(edit::sharedMatrixFile(scene_, baseFolder_)) {}

Document::Document(StoredScene stored, const std::filesystem::path& path) : Document(Scene(), path) {
    replaceWith(std::move(stored));
}

std::shared_ptr<const std::string> Document::originalBytes() const {
    return revision_ == originalRevision_ ? originalBytes_ : nullptr;
}

std::shared_ptr<const PrefabFile> Document::asPrefab() const {
    if (!asPrefab_ || asPrefab_->home != homeAfter({}) ||
        (asPrefab_->scene ? !fault_.empty() : asPrefab_->failure != fault_))
        asPrefab_ = asPrefabAfter({});
    return asPrefab_;
}

std::shared_ptr<const PrefabFile> Document::asPrefabAfter(const Change& change) const {
    const auto file = std::make_shared<PrefabFile>(PrefabFile{homeAfter(change), path_.filename().string()});
    if (!fault_.empty()) {
        file->failure = fault_;
    } else {
        file->scene.emplace(scene_).apply(change);
    }
    return file;
}

SceneHome Document::homeAfter(const Change& change) const {
    if (!change.collision) return {path_, baseFolder_, matrixFile_.empty() ? path_ : matrixFile_};
    const std::optional<MatrixLink>& link = change.collision->after.link;
    return {path_, baseFolder_, link ? realPath(baseFolder_ / link->file) : path_};
}

Collision Document::savedMatrix() const {
    return savedMatrix_ ? *savedMatrix_ : readStoredScene(path_).scene.value_or(Scene()).collision;
}

void Document::markUnsaved(std::optional<FileVersion> version, bool tied) {
    version_ = version;
    savedRevision_ = newRevision();
    savedBytes_.reset();
    savedMatrix_.reset();
    tied_ = tied_ || tied;
}

void Document::replaceWith(StoredScene stored) {
    fault_ = stored.scene ? "" : formatProblem(stored.errors.front());
    scene_ = std::move(stored.scene).value_or(Scene());
    asPrefab_.reset();
    baseFolder_ = folderOf(path_);
    if (fault_.empty()) matrixFile_ = edit::sharedMatrixFile(scene_, baseFolder_);
    revision_ = originalRevision_ = newRevision();
    originalBytes_ = stored.bytes;
    markSaved(stored);
    hasBeenRead_ = fault_.empty();
}

void Document::apply(const Change& change, std::optional<Scene> result) {
    if (!change.empty()) asPrefab_.reset();
    if (result) {
        scene_ = std::move(*result);
    } else {
        scene_.apply(change);
    }
    if (change.collision && change.collision->before.link != change.collision->after.link)
        matrixFile_ = edit::sharedMatrixFile(scene_, baseFolder_);
}

void Document::markSaved(const StoredScene& stored) {
    version_ = stored.version;
    storedPath_ = path_;
    storedPrefabs_ = prefabFilesOf(scene_);
    hasBeenRead_ = true;
    savedBytes_ = stored.bytes;
    savedRevision_ = revision_;
    savedMatrix_ = scene_.collision.link ? Collision() : scene_.collision;
    tied_ = false;
}

std::string fileNameOf(const Document& document) {
    return quote(document.path().empty() ? "Untitled" : document.path().filename().string());
}

}  // namespace b2scene::project
