#include "model/base/disk.h"

#ifdef _WIN32

#include <cerrno>
#include <thread>

#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>

namespace b2scene::disk {

bool mayWrite(const std::filesystem::path& file) {
    constexpr int kWriting = 2;
    return _waccess(file.c_str(), kWriting) == 0;
}

std::FILE* createNew(const std::filesystem::path& file) {
    const int descriptor = _wopen(file.c_str(), _O_CREAT | _O_EXCL | _O_WRONLY | _O_BINARY, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
}

// A new file takes its rights from its folder.
void copyOwner(const std::filesystem::path& /*from*/, std::FILE* /*to*/) {}

bool sync(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

// NTFS keeps a journal of renames.
void syncFolder(const std::filesystem::path& /*folder*/) {}

// The file goes when it is closed, also by the end of the process.
FolderLock::FolderLock(const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / ".b2scene-lock";
    constexpr int kMostTries = 600;
    for (int tries = 0; tries < kMostTries; ++tries) {
        if (_wsopen_s(&descriptor_, file.c_str(), _O_CREAT | _O_RDWR | _O_TEMPORARY, _SH_DENYRW, _S_IWRITE) != EACCES)
            return;
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) _close(descriptor_);
}

void surviveSizeLimit() {}

}  // namespace b2scene::disk

#else

#include <csignal>
#include <tuple>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace b2scene::disk {

bool mayWrite(const std::filesystem::path& file) {
    return access(file.c_str(), W_OK) == 0;
}

std::FILE* createNew(const std::filesystem::path& file) {
    return std::fopen(file.c_str(), "wbx");
}

void copyOwner(const std::filesystem::path& from, std::FILE* to) {
    struct stat old {};
    if (stat(from.c_str(), &old) != 0) return;
    std::ignore = fchown(fileno(to), static_cast<uid_t>(-1), old.st_gid);
    std::ignore = fchown(fileno(to), old.st_uid, static_cast<gid_t>(-1));
}

bool sync(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

void syncFolder(const std::filesystem::path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

FolderLock::FolderLock(const std::filesystem::path& folder)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    if (descriptor_ >= 0) flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

void surviveSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace b2scene::disk

#endif
