#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>
#include <filesystem>
#include <map>
#include <set>

namespace b2scene::editor {

/// Tells when a file may have changed. QFileSystemWatcher alone loses a file that is replaced or deleted, as it is by
/// most saves and by git.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher();

    /// In place of those so far. They need not exist.
    void watch(const std::set<std::filesystem::path>& files);

Q_SIGNALS:
    /// After a moment's quiet, so that a write in several parts counts once.
    void changed(const std::filesystem::path& file);

private:
    struct Stamp {
        QString target;  // empty if there is no file
        qint64 size = 0;
        QDateTime changed;
        bool operator==(const Stamp&) const = default;
    };

    static Stamp stampOf(const std::filesystem::path& file);
    void renewWatches();
    void report();

    std::map<std::filesystem::path, std::optional<Stamp>> stamps_;  // none once a file is known to have been touched
    QFileSystemWatcher system_;
    QTimer quiet_;
};

}  // namespace b2scene::editor
