#pragma once

#include <cstdio>
#include <filesystem>

// What a safe write needs beyond the standard library. Nothing else in the core depends on the system.
namespace b2scene::disk {

/// Whether the system would let this process write the file.
bool mayWrite(const std::filesystem::path& file);

/// Opens a file for writing, which must not exist yet. On failure it gives null, and errno has the cause.
std::FILE* createNew(const std::filesystem::path& file);

/// As far as allowed: only root may give a file away.
void copyOwner(const std::filesystem::path& from, std::FILE* to);

/// Waits until what has been flushed is on the disk. On failure, errno has the cause.
bool sync(std::FILE* file);

/// Makes a rename outlast a power cut. The file is in place by then, so a folder that cannot be synced is no failure.
void syncFolder(const std::filesystem::path& folder);

/// Keeps out other processes that lock the same folder, and waits for them. It ends with its process. A file system
/// that knows no locks goes without.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    int descriptor_ = -1;
};

/// For a program, not a library: a write past `ulimit -f` then fails with an error, and does not end the process.
void surviveSizeLimit();

}  // namespace b2scene::disk
