#include <algorithm>
#include <set>

#include "model/base/files.h"
#include "model/exchange/game_code/game_filters.h"
#include "model/exchange/game_code/language.h"

namespace b2scene::exchange {
namespace {

namespace fs = std::filesystem;

/// Entries of any kind. It ends the search of a whole disk.
constexpr std::size_t kMostFolderEntries = 1'000'000;

bool holdsNoGameSource(const fs::path& folder) {
    std::error_code unreadable;
    return folder.filename().string().starts_with('.') || folder.filename() == "node_modules" ||
           fs::exists(folder / "CMakeCache.txt", unreadable);
}

/// Counts against the limits before anything is read.
class SourceList {
public:
    void addFile(const fs::path& file) {
        std::error_code missing;  // reading it gives the message
        if (!known_.insert(fs::weakly_canonical(file, missing)).second && !missing) return;
        const std::uintmax_t size = fs::file_size(file, missing);
        bytes_ += missing ? 0 : size;
        files.push_back(file);
        if (files.size() > kMostSourceFiles)
            throw SourceOverLimit(
                concat("There are more than ", kMostSourceFiles, " source files. Give only the game's own folders."));
        if (bytes_ > kMostSourceBytes)
            throw SourceOverLimit(concat("There are more than ", kMostSourceBytes >> 20,
                                         " MB of source. Give only the game's own files."));
    }

    void addFolder(const fs::path& folder, const Progress& progress) {
        const std::size_t first = files.size();
        bool holdsSource = false;
        for (auto at = fs::recursive_directory_iterator(folder); at != fs::recursive_directory_iterator(); ++at) {
            progress.report(0, 1);
            if (++entries_ > kMostFolderEntries)
                throw SourceOverLimit(
                    concat("There are more than ", kMostFolderEntries, " files. Give only the game's own folders."));
            std::error_code dangling;
            if (at->is_directory(dangling) && holdsNoGameSource(at->path())) at.disable_recursion_pending();
            const std::string name = at->path().filename().string();
            if (!at->is_regular_file(dangling) || name.starts_with('.') || !code::languageOfFile(name)) continue;
            addFile(at->path());
            holdsSource = true;
        }
        if (!holdsSource)
            throw FileError(concat("There is no C, C++, C#, Java, Kotlin, Lua, JavaScript or TypeScript file in '",
                                   folder.string(), "'."));
        std::sort(files.begin() + static_cast<std::ptrdiff_t>(first), files.end());
    }

    std::vector<fs::path> files;

private:
    std::set<fs::path> known_;
    std::uintmax_t bytes_ = 0;
    std::size_t entries_ = 0;
};

}  // namespace

std::vector<GameSource> loadGameSources(std::span<const fs::path> paths, const Progress& progress) {
    SourceList list;
    for (const fs::path& path : paths) {
        try {
            if (std::error_code missing; fs::is_directory(path, missing)) {
                list.addFolder(path, progress);
            } else {
                list.addFile(path);
            }
        } catch (const fs::filesystem_error& error) {
            throw FileError(concat("Cannot read all of '", path.string(), "': ", error.code().message(), "."));
        }
    }
    std::vector<GameSource> sources;
    for (const fs::path& file : list.files) {
        sources.push_back({file.generic_string(), readFile(file)});
        progress.report(sources.size(), list.files.size());
    }
    return sources;
}

}  // namespace b2scene::exchange
