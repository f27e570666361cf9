#pragma once

#include <QThreadPool>
#include <atomic>

#include "app/editor/files/file_watcher.h"
#include "app/editor/files/stored_scene.h"
#include "app/editor/window/banner.h"
#include "app/editor/window/workbench.h"

namespace b2scene::editor {

/// Follows what other programs do to the files of the open documents. One without unsaved changes is reloaded; about
/// anything else the banner speaks while that document is the current one.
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
        Look(const Document& document, Reload when);

        std::filesystem::path path;
        std::filesystem::path baseFolder;
        FileVersion known;
        Reload reload;
        std::atomic<bool> abandoned = false;
        std::atomic<bool> finished = false;
        Finding finding = Finding::Unchanged;
        StoredScene stored;

        void take(const Progress& progress);
    };

    struct Followed {
        std::filesystem::path path;
        FileVersion known;
        std::shared_ptr<Look> look;  // under way, or not yet acted on
        Finding finding = Finding::Unchanged;
        bool missing = false;  // also once the banner is dismissed
        std::optional<FileVersion> found;
        QString error;
    };

    void followDocuments();
    void lookAt(Document& document);
    void reloadCurrent();
    void actOnLooks();
    void actOn(Document& document, Look& look);
    void reload(Document& document, Scene scene, FileVersion version);
    void keepOwnVersion();
    void dismiss();
    void showFinding();

    Workbench& bench_;
    Banner& banner_;
    std::map<Document*, Followed> followed_;
    FileWatcher watcher_;
    QThreadPool reader_;
};

}  // namespace b2scene::editor
