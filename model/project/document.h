#pragma once

#include "model/expand/prefabs.h"
#include "model/project/stored_scene.h"

namespace b2scene::project {

class OpenDocument;

/// A state of a document, to which undo and redo come back. No two documents share one.
enum class Revision : std::uint64_t {};

Revision newRevision();

/// One scene file in memory, whether or not it is open in a tab. Only its Library changes it.
class Document {
public:
    /// `path` is empty for a scene that has never been saved. Without a `baseFolder`, that of `path` is taken.
    Document(Scene scene, const std::filesystem::path& path, std::filesystem::path baseFolder = {});

    /// As it was read. One that did not read is empty and has a fault.
    Document(StoredScene stored, const std::filesystem::path& path);

    /// As it is authored, and without a preview.
    const Scene& scene() const { return scene_; }
    const std::filesystem::path& path() const { return path_; }

    /// What the scene's relative paths start from. It stays the same after Save As, so that the history stays valid.
    const std::filesystem::path& baseFolder() const { return baseFolder_; }

    /// The file whose matrix it shares; empty if it has its own.
    const std::filesystem::path& matrixFile() const { return matrixFile_; }

    /// Where its file is. That differs from path() from a rename until the next save.
    const std::filesystem::path& storedPath() const { return storedPath_; }
    bool isRenamed() const { return storedPath_ != path_; }

    /// The paths that the instances in its file give.
    const NameSet& storedPrefabs() const { return storedPrefabs_; }

    /// False for a prefab whose making has been undone.
    bool exists() const { return version_ || isModified() || !fault_.empty(); }

    /// As other scenes place it. It is the same object until the document changes.
    std::shared_ptr<const PrefabFile> asPrefab() const;
    /// The same as it would be after a change.
    std::shared_ptr<const PrefabFile> asPrefabAfter(const Change& change) const;
    SceneHome homeAfter(const Change& change) const;

    /// Of the file as it was last read or written.
    const std::optional<FileVersion>& version() const { return version_; }

    /// Why its file does not read, or nothing.
    const std::string& fault() const { return fault_; }

    /// Whether version() is of a file that read. A fault that came later ends when the file is that again.
    bool hasBeenRead() const { return hasBeenRead_; }

    /// Null while it is closed.
    OpenDocument* open() const { return open_; }

    Revision revision() const { return revision_; }
    bool isModified() const { return revision_ != savedRevision_; }

    /// Whether it has an unsaved change that holds only together with one of its matrix.
    bool isTied() const { return tied_ && isModified(); }

    /// Its own matrix as its file has it.
    Collision savedMatrix() const;

    /// The bytes that it was read from, if it is back in that state; else null.
    std::shared_ptr<const std::string> originalBytes() const;

    /// No state in its history is what the file holds, which is that version. For recovered work, and for Keep Mine.
    void markUnsaved(std::optional<FileVersion> version, bool tied = false);

private:
    friend class History;
    friend class Library;
    friend class OpenDocument;

    void replaceWith(StoredScene stored);
    /// `result` is what the change comes to, if that is known.
    void apply(const Change& change, std::optional<Scene> result = std::nullopt);
    void markSaved(const StoredScene& stored);

    Scene scene_;
    std::filesystem::path path_;
    std::filesystem::path storedPath_ = path_;
    NameSet storedPrefabs_;
    std::filesystem::path baseFolder_;
    std::filesystem::path matrixFile_;
    std::optional<FileVersion> version_;
    std::string fault_;
    bool hasBeenRead_ = true;
    OpenDocument* open_ = nullptr;
    mutable std::shared_ptr<const PrefabFile> asPrefab_;

    Revision revision_ = newRevision();
    Revision savedRevision_ = revision_;
    bool tied_ = false;
    std::optional<Collision> savedMatrix_;  // none if the file has to be read for it
    std::shared_ptr<const std::string> savedBytes_;
    Revision originalRevision_{};
    std::shared_ptr<const std::string> originalBytes_;
};

/// In quotes, for a message.
std::string fileNameOf(const Document& document);

using Documents = std::vector<Document*>;

}  // namespace b2scene::project
