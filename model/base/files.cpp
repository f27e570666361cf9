#include "model/base/files.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <memory>
#include <optional>
#include <random>
#include <system_error>

#include "model/base/disk.h"
#include "model/base/text.h"

namespace b2scene {
namespace {

namespace fs = std::filesystem;

void require(bool succeeded) {
    if (!succeeded) throw std::system_error(errno, std::generic_category());
}

/// Unlike fs::canonical, this also follows a link to a file that does not exist yet.
fs::path followLinks(fs::path path) {
    constexpr int kLongestChain = 40;
    for (int hops = 0; fs::is_symlink(path); ++hops) {
        if (hops == kLongestChain) throw std::system_error(make_error_code(std::errc::too_many_symbolic_link_levels));
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

fs::path resolved(const fs::path& path) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? path : real;
}

/// Gives the new file the owner and the permissions of `replaced`, if that exists, before it has any content.
void writeAndSync(const fs::path& path, std::string_view content, const fs::path& replaced) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(disk::createNew(path), std::fclose);
    require(file != nullptr);
    if (fs::exists(replaced)) {
        disk::copyOwner(replaced, file.get());
        std::error_code unsupported;  // some file systems know no permissions
        fs::permissions(path, fs::status(replaced).permissions(), unsupported);
    }
    require(std::fwrite(content.data(), 1, content.size(), file.get()) == content.size());
    require(std::fflush(file.get()) == 0);
    require(disk::sync(file.get()));
}

/// By its permissions too, since the system lets root write anything.
bool isReadOnly(const fs::path& file) {
    constexpr fs::perms kWriting = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    return (fs::status(file).permissions() & kWriting) == fs::perms::none || !disk::mayWrite(file);
}

/// The path as the disk spells it, if one is there that differs at most in letter case.
std::optional<fs::path> findInAnyCase(const fs::path& path) {
    fs::path found;
    for (fs::path name : path) {
        std::error_code error;
        if (!fs::exists(found / name, error)) {
            fs::directory_iterator entry(found / ".", error);
            while (entry != end(entry) && !equalIgnoringCase(utf8Of(entry->path().filename()), utf8Of(name)))
                entry.increment(error);
            if (entry == end(entry)) return std::nullopt;
            name = entry->path().filename();
        }
        found /= name;
    }
    return found;
}

FileError writeFailure(const fs::path& path, std::string_view cause) {
    return FileError{concat("Cannot write '", utf8Of(path), "': ", cause, ".")};
}

std::string causeOfFailedWrite(std::error_code error) {
    if (error == std::errc::no_such_file_or_directory) return "its folder does not exist";
    if (error == std::errc::permission_denied) return "its folder is read-only";
    return error.message();
}

}  // namespace

fs::path pathFrom(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string utf8Of(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string genericUtf8Of(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string whyMissing(const fs::path& path) {
    const auto found = findInAnyCase(path);
    if (!found || *found == path) return make_error_code(std::errc::no_such_file_or_directory).message();
    const auto [wanted, actual] = std::ranges::mismatch(path, *found);
    return concat("there is no ", quote(utf8Of(*wanted)), ", but ", quote(utf8Of(*actual)),
                  " differs only in letter case");
}

std::string readFile(const fs::path& path) {
    const auto failure = [&path](std::string_view cause) {
        return FileError(concat("Cannot read '", utf8Of(path), "': ", cause, "."));
    };
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) throw failure(status.type() == fs::file_type::not_found ? whyMissing(path) : error.message());
    if (fs::is_directory(status)) throw failure("it is a directory");
    if (!fs::is_regular_file(status)) throw failure("it is a pipe or a device, not a regular file");
    const std::uintmax_t size = fs::file_size(path, error);
    if (size > kLargestFile) throw failure(concat("it is larger than the limit of ", kLargestFile >> 20, " MB"));

    std::string content(size, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(content.data(), static_cast<std::streamsize>(size))) {
        throw failure(std::generic_category().message(errno));
    }
    return content;
}

void writeFile(const fs::path& path, std::string_view content) {
    const std::string name = concat(".b2scene-", hexDigits(std::random_device()(), 8), ".tmp");
    writeBeside(path, content, name);
    const fs::path target = realPath(path);
    std::error_code error;
    fs::rename(target.parent_path() / name, target, error);
    if (!error) return disk::syncFolder(target.parent_path());
    std::error_code ignored;
    fs::remove(target.parent_path() / name, ignored);
    throw writeFailure(path, causeOfFailedWrite(error));
}

void writeBeside(const fs::path& path, std::string_view content, const std::string& name) {
    if (content.size() > kLargestFile)
        throw writeFailure(
            path, concat("it would be larger than the limit of ", kLargestFile >> 20, " MB, and not open again"));
    fs::path temporary;
    try {
        const fs::path target = followLinks(fs::absolute(path));
        if (fs::exists(target)) {
            if (!fs::is_regular_file(target)) throw writeFailure(path, "it is not a regular file");
            // A rename would replace it without complaint.
            if (isReadOnly(target)) throw writeFailure(path, "it is read-only");
        }
        temporary = target.parent_path() / name;
        writeAndSync(temporary, content, target);
    } catch (const std::system_error& error) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
        throw writeFailure(path, causeOfFailedWrite(error.code()));
    }
}

bool fileHolds(const fs::path& path, std::string_view content) {
    try {
        return readFile(path) == content;
    } catch (const FileError&) {
        return false;
    }
}

fs::path realPath(const fs::path& file) {
    try {
        return resolved(followLinks(file));
    } catch (const std::system_error&) {
        return resolved(file);  // reading or writing it will say what is wrong
    }
}

fs::path folderOf(const fs::path& file) {
    return realPath(file).parent_path();
}

std::string relativePath(const fs::path& target, const fs::path& folder) {
    // The folders on the way are resolved, but a file that is itself a link stays named as the link.
    return genericUtf8Of((resolved(target.parent_path() / ".") / target.filename()).lexically_proximate(folder));
}

}  // namespace b2scene
