#include "model/play/scene_list.h"

#include <algorithm>
#include <fstream>

#include "model/base/text.h"

namespace b2scene {
namespace {

namespace fs = std::filesystem;

/// Reading each file whole would stall the window in a folder of large levels.
bool looksLikeScene(const fs::path& file) {
    constexpr std::size_t kHead = 16384;  // bytes
    std::error_code error;
    const std::string extension = lowercase(file.extension().string());
    if ((extension != ".yaml" && extension != ".yml") || !fs::is_regular_file(file, error)) return false;
    std::string head(kHead, '\0');
    std::ifstream(file, std::ios::binary).read(head.data(), kHead);
    return head.find("b2scene:") != std::string::npos || head.find("b2scene\":") != std::string::npos;
}

/// "hero_and_villain" gives "Hero and villain".
std::string titleFrom(std::string name) {
    std::ranges::replace_if(
        name, [](char letter) { return letter == '_' || letter == '-'; }, ' ');
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') name[0] = static_cast<char>(name[0] - 'a' + 'A');
    return name;
}

/// Lower case, with each number padded so that it sorts by value.
std::string sortingKey(const std::string& name) {
    constexpr std::size_t kWidth = 20;
    constexpr std::string_view kDigits = "0123456789";
    std::string key = lowercase(name);
    for (std::size_t at = key.find_first_of(kDigits); at != std::string::npos; at = key.find_first_of(kDigits, at)) {
        const std::size_t digits = std::min(key.find_first_not_of(kDigits, at), key.size()) - at;
        key.insert(at, kWidth - std::min(digits, kWidth), '0');
        at += std::max(digits, kWidth);
    }
    return key;
}

std::vector<fs::path> sortedEntries(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator(); at.increment(error))
        entries.push_back(at->path());
    std::ranges::sort(
        entries, {}, [](const fs::path& path) { return std::pair(sortingKey(titleFrom(path.stem().string())), path); });
    return entries;
}

}  // namespace

SceneList scenesIn(const fs::path& folder) {
    SceneList scenes;
    for (const fs::path& file : sortedEntries(folder)) {
        if (looksLikeScene(file))
            scenes.push_back(
                {titleFrom(file.parent_path().filename().string()), titleFrom(file.stem().string()), file});
    }
    return scenes;
}

SceneList scenesBelow(const fs::path& folder) {
    SceneList scenes = scenesIn(folder);
    for (const fs::path& inner : sortedEntries(folder)) std::ranges::move(scenesIn(inner), std::back_inserter(scenes));
    return scenes;
}

std::optional<fs::path> neighbourOf(std::span<const ListedScene> scenes, const fs::path& from, Neighbour which) {
    if (scenes.empty()) return std::nullopt;
    const auto found = std::ranges::find_if(scenes, [&from](const ListedScene& scene) {
        std::error_code error;
        return fs::equivalent(scene.path, from, error);
    });
    if (found == scenes.end()) return which == Neighbour::Next ? scenes.front().path : scenes.back().path;
    const auto index = static_cast<std::size_t>(found - scenes.begin());
    return scenes[(index + (which == Neighbour::Next ? 1 : scenes.size() - 1)) % scenes.size()].path;
}

}  // namespace b2scene
