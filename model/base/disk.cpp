#include "model/base/disk.h"

#ifdef _WIN32

#include <io.h>

namespace b2scene::disk {

bool mayWrite(const std::filesystem::path& file) {
    constexpr int kWriting = 2;
    return _waccess(file.c_str(), kWriting) == 0;
}

// A new file takes its rights from its folder.
void copyOwner(const std::filesystem::path& /*from*/, std::FILE* /*to*/) {}

bool sync(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

// NTFS keeps a journal of renames.
void syncFolder(const std::filesystem::path& /*folder*/) {}

void surviveSizeLimit() {}

}  // namespace b2scene::disk

#else

#include <csignal>
#include <tuple>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace b2scene::disk {

bool mayWrite(const std::filesystem::path& file) {
    return access(file.c_str(), W_OK) == 0;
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

void surviveSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace b2scene::disk

#endif
