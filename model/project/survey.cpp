#include "model/project/survey.h"

#include <set>

#include "model/base/file_set.h"
#include "model/base/files.h"
#include "model/edit/collision/sharing.h"
#include "model/yaml/read_error.h"
#include "model/yaml/scene_reader.h"
#include "model/yaml/source_text.h"

namespace b2scene::project {
namespace {

namespace fs = std::filesystem;

bool isPassedOver(const fs::path& folder) {
    std::error_code error;
    return folder.filename().string().starts_with('.') || fs::exists(folder / "CMakeCache.txt", error);
}

/// For searching, so bytes that are no text stay as they are.
std::string textOf(const std::string& bytes) {
    try {
        return yaml::decodeSource(bytes);
    } catch (const yaml::ReadError&) {
        return bytes;
    }
}

/// The files that its lines `collision: path` name. A merge conflict may leave two.
std::set<fs::path> linksInLines(const std::string& text, const fs::path& file) {
    std::set<fs::path> links;
    constexpr std::string_view kKey = "\ncollision:";
    for (std::size_t at = text.find(kKey); at != std::string::npos; at = text.find(kKey, at + 1)) {
        const auto alone = readScene("b2scene: 1" + text.substr(at, text.find('\n', at + 1) - at)).scene;
        if (alone && alone->collision.link && !alone->collision.link->file.empty())
            links.insert(edit::sharedMatrixFile(*alone, folderOf(file)));
    }
    return links;
}

/// Nothing unless it is a level of that matrix, or seems to be one and does not read.
std::optional<StoredScene> readIfLevel(std::string bytes, const fs::path& file, const fs::path& matrixFile,
                                       const Progress& progress) {
    const std::string text = "\n" + textOf(bytes);
    if (!yaml::hasFormatKey(text)) return std::nullopt;
    const std::set<fs::path> links = linksInLines(text, file);
    // A line that names no file may be the start of a folded path.
    const auto isAnotherMatrix = [&matrixFile](const fs::path& link) {
        std::error_code error;
        return link != matrixFile && fs::is_regular_file(link, error);
    };
    if (!links.empty() && std::ranges::all_of(links, isAnotherMatrix)) return std::nullopt;

    StoredScene stored = parseStoredScene(std::move(bytes), file, progress);
    const bool belongs =
        stored.scene ? edit::sharedMatrixFile(*stored.scene, folderOf(file)) == matrixFile
                     : links.contains(matrixFile) || (links.empty() && text.find("collision") != std::string::npos &&
                                                      text.find(matrixFile.filename().string()) != std::string::npos);
    return belongs ? std::optional(std::move(stored)) : std::nullopt;
}

}  // namespace

Territory::Territory(const fs::path& folder, const Names& further) : roots_{realPath(folder)} {
    for (const std::string& other : further) roots_.push_back(realPath(folder / other));
    for (fs::path& root : roots_) {
        if (!root.has_filename()) root = root.parent_path();
    }
}

bool Territory::covers(const fs::path& file) const {
    for (fs::path folder = folderOf(file); std::ranges::find(roots_, folder) == roots_.end();
         folder = folder.parent_path()) {
        if (!folder.has_relative_path() || isPassedOver(folder)) return false;
    }
    return true;
}

std::vector<fs::path> Territory::files(const Progress& progress) const {
    std::set<fs::path> files;
    std::set<fs::path> seen(roots_.begin(), roots_.end());  // links can lead in a circle
    for (std::vector<fs::path> pending(seen.begin(), seen.end()); !pending.empty();) {
        const fs::path folder = std::move(pending.back());
        pending.pop_back();
        progress.report(0, 1);
        std::error_code error;
        for (fs::directory_iterator entry(folder, error); entry != end(entry); entry.increment(error)) {
            const auto real = [&] { return entry->is_symlink(error) ? realPath(entry->path()) : entry->path(); };
            if (entry->is_directory(error)) {
                if (!isPassedOver(entry->path()) && seen.insert(real()).second) pending.push_back(real());
            } else if (hasSceneExtension(entry->path()) && entry->is_regular_file(error)) {
                files.insert(real());
            }
        }
    }
    return {files.begin(), files.end()};
}

bool hasSceneExtension(const fs::path& file) {
    const std::string extension = lowercase(file.extension().string());
    return extension == ".yaml" || extension == ".yml" || extension == ".json";
}

bool mayBeScene(const fs::path& file) {
    try {
        return yaml::hasFormatKey(textOf(readFile(file)));
    } catch (const FileError&) {
        std::error_code error;
        return fs::file_size(file, error) <= kLargestFile;  // a huge table of data is none
    }
}

void Survey::take(const Progress& progress) {
    const Digests knownLevels = std::exchange(levels, {});
    const Digests knownOutsiders = std::exchange(outsiders, {});
    try {
        finishInterruptedWrite(folderOf(matrixFile));
    } catch (const FileError&) {
        // Reading the matrix and saving both say so.
    }
    const std::vector<fs::path> found = territory.files(progress);
    std::set<fs::path> files(found.begin(), found.end());
    for (const auto& known : knownLevels) files.insert(known.first);
    files.erase(matrixFile);

    double done = 0;
    for (const fs::path& file : files) {
        const Progress stage = progress.stage(done, done + 1 / static_cast<double>(files.size()));
        done += 1 / static_cast<double>(files.size());
        stage.report(0, 1);
        try {
            std::string bytes = readFile(file);
            const std::size_t digest = digestOf(bytes);
            const auto isUnchanged = [&](const Digests& known) {
                return known.contains(file) && known.at(file) == digest;
            };
            if (!isUnchanged(knownLevels) && !isUnchanged(knownOutsiders)) {
                if (auto level = readIfLevel(std::move(bytes), file, matrixFile, stage))
                    news.emplace(file, std::move(*level));
            }
            (isUnchanged(knownLevels) || news.contains(file) ? levels : outsiders).emplace(file, digest);
        } catch (const FileError&) {
            // One that may not be read could be a level.
            if (mayBeScene(file)) {
                news.emplace(file, readStoredScene(file));
                levels.emplace(file, 0);
            }
        }
    }
}

}  // namespace b2scene::project
