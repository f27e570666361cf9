#include "model/play/scene_list.h"

#include <algorithm>
#include <fstream>
#include <map>

#include "model/base/text.h"
#include "model/yaml/scene_reader.h"

namespace b2scene {
namespace {

namespace fs = std::filesystem;

/// Reading each file whole would stall the window in a folder of large levels.
constexpr std::size_t kHeadOfListedFile = 65536;  // bytes

/// Empty for what is no YAML file.
std::string headOfYamlFile(const fs::path& file) {
    std::error_code error;
    const std::string extension = lowercase(file.extension().string());
    if ((extension != ".yaml" && extension != ".yml") || !fs::is_regular_file(file, error)) return {};
    std::string head(kHeadOfListedFile, '\0');
    std::ifstream stream(file, std::ios::binary);
    head.resize(static_cast<std::size_t>(stream.read(head.data(), std::ssize(head)).gcount()));
    return head;
}

/// The line that starts with this key, or an empty one.
std::string lineOfTopKey(const std::string& head, const std::string& key) {
    const std::size_t start = ("\n" + head).find("\n" + key + ":");
    return start == std::string::npos ? "" : head.substr(start, head.find('\n', start) - start);
}

bool looksLikeScene(const std::string& head) {
    const auto has = [&head](const std::string& key) { return !lineOfTopKey(head, key).empty(); };
    const auto mentions = [&head](std::string_view text) { return head.find(text) != std::string::npos; };
    const bool isMatrix = head.size() < kHeadOfListedFile && has("collision") && mentions("categories:") &&
                          !has("bodies") && !has("images") && !has("instances");
    return (mentions("b2scene:") || mentions("b2scene\":")) && !isMatrix;
}

/// Empty if it has none.
std::string nameInHead(const std::string& head) {
    const std::optional<Scene> named = readScene("b2scene: 1\n" + lineOfTopKey(head, "name")).scene;
    return named ? named->settings.name : "";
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
        if (const std::string head = headOfYamlFile(file); looksLikeScene(head))
            scenes.push_back({{}, nameInHead(head), file});
    }
    return arranged(std::move(scenes));
}

SceneList arranged(SceneList scenes) {
    std::ranges::stable_sort(scenes, {}, [](const ListedScene& scene) {
        return std::pair(sortingKey(scene.path.parent_path().string()),
                         sortingKey(titleFrom(scene.path.stem().string())));
    });
    std::map<std::string, int> bearers;  // of each name
    for (ListedScene& scene : scenes) {
        scene.category = titleFrom(scene.path.parent_path().filename().string());
        if (scene.name.empty()) scene.name = titleFrom(scene.path.stem().string());
        ++bearers[scene.category + "/" + scene.name];
    }
    // A level often starts as a copy of another.
    for (ListedScene& scene : scenes) {
        if (bearers[scene.category + "/" + scene.name] > 1)
            scene.name += concat(" (", scene.path.filename().string(), ")");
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
