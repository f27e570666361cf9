#pragma once

#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace b2scene {

constexpr std::uintmax_t kLargestFile = std::uintmax_t{256} << 20;  // bytes

/// Its message names the file and the cause.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Paths in scenes and in messages are UTF-8. The standard library takes and gives a `std::string` in the system's code
/// page on Windows.
std::filesystem::path pathFrom(std::string_view utf8);
std::string utf8Of(const std::filesystem::path& path);
/// With forward slashes.
std::string genericUtf8Of(const std::filesystem::path& path);

/// Why there is no such file, as the end of a sentence. It names one that differs only in letter case.
std::string whyMissing(const std::filesystem::path& path);

/// Reads a regular file whole. Throws FileError.
std::string readFile(const std::filesystem::path& path);

/// All or nothing: writes and syncs a temporary file, then renames it. Keeps the old file's permissions and follows a
/// symbolic link. Throws FileError.
void writeFile(const std::filesystem::path& path, std::string_view content);

/// The first half of that: writes and syncs a file of this name beside the one that `path` leads to, and leaves nothing
/// if it fails. Throws FileError, also if `path` could not be replaced by it.
void writeBeside(const std::filesystem::path& path, std::string_view content, const std::string& name);

bool fileHolds(const std::filesystem::path& path, std::string_view content);

/// Absolute and without links, so the same from wherever the file is reached. It need not exist.
std::filesystem::path realPath(const std::filesystem::path& file);

/// The absolute folder against which the relative paths in a file are resolved.
std::filesystem::path folderOf(const std::filesystem::path& file);

/// A path as a file in `folder` would name it, with forward slashes.
std::string relativePath(const std::filesystem::path& target, const std::filesystem::path& folder);

}  // namespace b2scene
