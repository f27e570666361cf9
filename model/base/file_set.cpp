#include "model/base/file_set.h"

#include <random>
#include <set>
#include <sstream>

#include "model/base/disk.h"
#include "model/base/files.h"
#include "model/base/text.h"

namespace b2scene {
namespace {

namespace fs = std::filesystem;

constexpr const char* kPreparing = ".b2scene-preparing";
constexpr const char* kCommitted = ".b2scene-committed";

/// A missing file counts as empty.
std::string checksumOf(const fs::path& file) {
    std::error_code error;
    return hexDigits(stableHashOf(fs::is_regular_file(file, error) ? readFile(file) : std::string()), 16);
}

/// Each new file waits beside its target, so a journal from elsewhere cannot put one into another folder.
class Journal {
public:
    struct Entry {
        fs::path target;
        std::string oldChecksum;
        std::string waiting;  // the new file's name
    };

    Journal(fs::path folder, std::span<const FileContent> files)
        : folder_(std::move(folder)), id_(std::random_device()()) {
        for (const FileContent& file : files) add(realPath(file.path), checksumOf(file.path));
    }

    /// A text that was cut short gives the entries that are whole.
    Journal(fs::path folder, const std::string& text) : folder_(std::move(folder)) {
        std::istringstream fields(text);
        fields.imbue(std::locale::classic());
        fields >> id_;
        for (std::string checksum, path;
             fields >> checksum && std::getline(fields.ignore(), path, '\0') && !fields.eof();)
            add(folder_ / pathFrom(path), checksum);
    }

    std::string text() const {
        std::string text = concat(id_);
        for (const Entry& entry : entries_)
            text += concat("\n", entry.oldChecksum, " ", relativePath(entry.target, folder_)) + '\0';
        return text;
    }

    const std::vector<Entry>& entries() const { return entries_; }

    void syncFolders() const {
        std::set<fs::path> folders{folder_};
        for (const Entry& entry : entries_) folders.insert(entry.target.parent_path());
        for (const fs::path& folder : folders) disk::syncFolder(folder);
    }

    void abandon() const {
        std::error_code ignored;
        for (const Entry& entry : entries_) fs::remove(entry.target.parent_path() / entry.waiting, ignored);
        fs::remove(folder_ / kPreparing, ignored);
    }

    void complete() const try {
        for (const Entry& entry : entries_) {
            const fs::path waiting = entry.target.parent_path() / entry.waiting;
            if (!fs::exists(waiting)) continue;
            // What someone has written there since the interruption stays, and so does ours.
            const bool isAsItWas = checksumOf(entry.target) == entry.oldChecksum;
            fs::rename(waiting, isAsItWas ? entry.target : fs::path(entry.target) += ".interrupted");
        }
        syncFolders();
        fs::remove(folder_ / kCommitted);
    } catch (const fs::filesystem_error& error) {
        throw FileError(concat("A save of several files is half done, and '", utf8Of(error.path1()),
                               "' cannot be moved: ", error.code().message(),
                               ". Mend that, and the next start or command finishes it."));
    }

private:
    void add(fs::path target, std::string checksum) {
        entries_.push_back({std::move(target), std::move(checksum),
                            concat(".b2scene-", hexDigits(id_, 8), "-", entries_.size(), ".tmp")});
    }

    fs::path folder_;
    std::uint32_t id_ = 0;
    std::vector<Entry> entries_;
};

bool holds(const fs::path& folder, const char* name) {
    std::error_code error;
    return fs::exists(folder / name, error);
}

void finishWhileLocked(const fs::path& folder) {
    if (holds(folder, kCommitted)) Journal(folder, readFile(folder / kCommitted)).complete();
    if (holds(folder, kPreparing)) Journal(folder, readFile(folder / kPreparing)).abandon();
}

}  // namespace

void writeFiles(std::span<const FileContent> files, const fs::path& journalFolder,
                const std::function<void()>& lastLook) {
    const disk::FolderLock lock(journalFolder);
    finishWhileLocked(journalFolder);
    if (files.size() == 1) {
        lastLook();
        return writeFile(files.front().path, files.front().content);
    }

    const Journal journal(journalFolder, files);
    try {
        writeBeside(journalFolder / kPreparing, journal.text(), kPreparing);
        for (std::size_t index = 0; index < files.size(); ++index)
            writeBeside(files[index].path, files[index].content, journal.entries()[index].waiting);
        journal.syncFolders();
        lastLook();
        std::error_code error;
        fs::rename(journalFolder / kPreparing, journalFolder / kCommitted, error);
        if (error) throw FileError(concat("Cannot write to '", utf8Of(journalFolder), "': ", error.message(), "."));
    } catch (...) {
        journal.abandon();
        throw;
    }
    disk::syncFolder(journalFolder);
    journal.complete();
}

bool finishInterruptedWrite(const fs::path& journalFolder) {
    // In the order in which a living writer has them.
    if (!holds(journalFolder, kPreparing) && !holds(journalFolder, kCommitted)) return false;
    const disk::FolderLock lock(journalFolder);
    finishWhileLocked(journalFolder);
    return true;
}

}  // namespace b2scene
