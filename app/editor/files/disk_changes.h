#pragma once

#include <QThreadPool>
#include <atomic>

#include "app/editor/files/file_watcher.h"
#include "app/editor/widgets/banner.h"
#include "app/editor/workbench/workbench.h"
#include "model/project/stored_scene.h"

namespace b2scene::editor {

/// Follows what other programs do to the files of the open documents, their matrices and their prefabs. One without
/// unsaved changes is reloaded; about anything else the banner speaks while that document is the current one.
class DiskChanges : public QObject {
    Q_OBJECT

public:
    DiskChanges(Workbench& bench, Banner& banner);
    ~DiskChanges() override;

private:
    enum class Reload { IfUnmodified, Always };
    enum class Finding { Unchanged, Changed, Unreadable, Missing };

    /// One look at a file, which another thread takes.
    struct Look {
        Look(const project::Document& document, Reload when);

        std::filesystem::path path;
        std::optional<project::FileVersion> known;
        Reload reload;
        std::atomic<bool> abandoned = false;
        std::atomic<bool> finished = false;
        Finding finding = Finding::Unchanged;
        project::StoredScene stored;

        void take(const Progress& progress);
    };

    struct Followed {
        std::filesystem::path path;
        std::optional<project::FileVersion> known;
        std::shared_ptr<Look> look;  // under way, or not yet acted on
        Finding finding = Finding::Unchanged;
        bool missing = false;  // also once the banner is dismissed
        std::optional<project::FileVersion> found;
        QString error;
    };

    using File = std::shared_ptr<project::Document>;

    void followDocuments();
    void lookAt(const File& file);
    void reloadNow(const File& file);
    void actOnLooks();
    void actOn(const File& file, Look& look);
    void reload(const File& file, Look& look);
    void keepOwnVersion(const File& file);
    void dismiss(const File& file);
    void showFinding();

    Workbench& bench_;
    Banner& banner_;
    std::map<File, Followed> followed_;
    FileWatcher watcher_;
    QThreadPool reader_;
};

}  // namespace b2scene::editor
