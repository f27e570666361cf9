#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string_view>

// Writing several files as one. A journal in one folder lists them, and its renaming is the moment at which the new set
// replaces the old. Whoever reads one of the files first finishes what a killed writer left in that folder.
namespace b2scene {

struct FileContent {
    std::filesystem::path path;
    std::string_view content;
};

/// All or nothing. `lastLook` is called when all is on the disk and nothing is replaced yet, and may throw to keep it
/// so. Throws FileError.
void writeFiles(std::span<const FileContent> files, const std::filesystem::path& journalFolder,
                const std::function<void()>& lastLook);

/// Brings about the new set if the writer got past that moment, and else clears away what it had written. Says whether
/// files may have changed. Throws FileError.
bool finishInterruptedWrite(const std::filesystem::path& journalFolder);

}  // namespace b2scene
