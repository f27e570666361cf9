#pragma once

#include <QDateTime>
#include <QLockFile>
#include <memory>

#include "model/project/stored_scene.h"

namespace b2scene::editor {

/// Where a document stood among the files.
struct Provenance {
    std::filesystem::path path;
    std::filesystem::path baseFolder;
    QString title;
    std::optional<project::FileVersion> version;
    bool isClosed = false;  // a matrix or a level that had no tab
    bool isTied = false;
};

/// One document's unsaved work on disk: a scene file whose first line, a comment, holds the provenance. A lock keeps
/// other editors away from it for as long as this object lives; the files stay until remove().
class RecoveryCopy {
public:
    /// Among the user's data.
    static std::filesystem::path folder();
    /// The copies that no running editor holds, oldest first.
    static std::vector<std::shared_ptr<RecoveryCopy>> claimAbandoned();

    /// A new one, which is not on disk yet.
    RecoveryCopy();
    explicit RecoveryCopy(const std::filesystem::path& ownFolder);

    const std::filesystem::path& file() const { return file_; }
    QDateTime time() const;
    Provenance provenance() const;
    /// Throws only Cancelled.
    project::StoredScene read(const Progress& progress) const;

    /// Throws std::runtime_error.
    void write(const Provenance& provenance, const Scene& scene);
    void remove();

private:
    std::filesystem::path file_;  // alone in its folder, which also takes what an interrupted write leaves
    QLockFile lock_;
};

}  // namespace b2scene::editor
