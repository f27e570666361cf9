#include "app/editor/files/file_watcher.h"

#include <QFileInfo>
#include <QGuiApplication>

#include "app/editor/widgets/qt_text.h"
#include "model/base/files.h"

namespace b2scene::editor {
namespace {

constexpr std::chrono::milliseconds kQuietAfterAWrite(150);

std::filesystem::path nearestExisting(std::filesystem::path path) {
    for (std::error_code missing; path.has_relative_path() && !exists(path, missing);) path = path.parent_path();
    return path;
}

}  // namespace

FileWatcher::FileWatcher() {
    quiet_.setSingleShot(true);
    quiet_.setInterval(kQuietAfterAWrite);
    quiet_.callOnTimeout(this, &FileWatcher::report);
    connect(&system_, &QFileSystemWatcher::fileChanged, this, [this](const QString& file) {
        if (const auto watched = stamps_.find(toPath(file)); watched != stamps_.end()) watched->second.reset();
        quiet_.start();
    });
    // Not restarted, or a busy folder would put the report off for good.
    const auto lookSoon = [this] {
        if (!quiet_.isActive()) quiet_.start();
    };
    connect(&system_, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    // A network drive sends no events.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, lookSoon);
}

void FileWatcher::watch(const std::set<std::filesystem::path>& files) {
    bool differs = std::erase_if(stamps_, [&files](const auto& entry) { return !files.contains(entry.first); }) > 0;
    for (const std::filesystem::path& file : files) {
        if (stamps_.contains(file)) continue;
        stamps_[file] = stampOf(file);
        differs = true;
    }
    if (differs) renewWatches();
}

FileWatcher::Stamp FileWatcher::stampOf(const std::filesystem::path& file) {
    const QFileInfo info(pathToQt(file));
    return {info.canonicalFilePath(), info.size(), info.metadataChangeTime()};
}

void FileWatcher::renewWatches() {
    if (const QStringList old = system_.files() + system_.directories(); !old.isEmpty()) system_.removePaths(old);
    for (const auto& [file, stamp] : stamps_) {
        // The two folders differ for a symbolic link.
        for (const std::filesystem::path& path : {file, file.parent_path(), folderOf(file)})
            system_.addPath(pathToQt(nearestExisting(path)));
    }
}

void FileWatcher::report() {
    renewWatches();
    std::vector<std::filesystem::path> files;
    for (auto& [file, stamp] : stamps_) {
        if (const Stamp now = stampOf(file); std::exchange(stamp, now) != now) files.push_back(file);
    }
    for (const std::filesystem::path& file : files) Q_EMIT changed(file);
}

}  // namespace b2scene::editor
