#include "model/project/stored_scene.h"

#include <nlohmann/json.hpp>
#include <yaml-cpp/yaml.h>

#include "model/base/files.h"
#include "model/yaml/scene_file.h"
#include "model/yaml/scene_writer.h"

namespace b2scene::project {
namespace {

StoredScene storedFrom(ReadResult read, std::optional<std::string> bytes) {
    StoredScene stored{std::move(read.scene), std::move(read.errors)};
    if (!bytes) return stored;
    stored.version = {digestOf(*bytes), read.usesAnchors};
    stored.bytes = std::make_shared<const std::string>(std::move(*bytes));
    return stored;
}

/// For what writeScene wrote, which quotes every text that looks like something else.
nlohmann::ordered_json jsonOf(const YAML::Node& node) {
    using Json = nlohmann::ordered_json;
    if (node.IsScalar()) {
        const std::string& text = node.Scalar();
        if (node.Tag() == "!") return text;
        if (text.starts_with("0x")) return node.as<std::uint64_t>();
        return Json::accept(text) ? Json::parse(text) : Json(text);
    }
    Json json = node.IsSequence() ? Json::array() : Json::object();
    for (const auto& child : node) {
        if (node.IsSequence()) {
            json.push_back(jsonOf(child));
        } else {
            json[child.first.Scalar()] = jsonOf(child.second);
        }
    }
    return json;
}

}  // namespace

std::size_t digestOf(std::string_view bytes) {
    return std::hash<std::string_view>()(bytes);
}

StoredScene readStoredScene(const std::filesystem::path& path, const Progress& progress) {
    std::optional<std::string> bytes;
    ReadResult read = openSceneFile(path, progress, &bytes).content;
    return storedFrom(std::move(read), std::move(bytes));
}

StoredScene parseStoredScene(std::string bytes, const std::filesystem::path& path, const Progress& progress) {
    ReadResult read = openSceneText(bytes, path, progress).content;
    return storedFrom(std::move(read), std::move(bytes));
}

std::string textForFile(const Scene& scene, const std::filesystem::path& path) {
    std::string text = writeScene(scene);
    if (lowercase(path.extension().string()) != ".json") return text;

    // JSON has no comments, so a scene that has some stays YAML.
    std::string json = jsonOf(YAML::Load(text)).dump(2) + '\n';
    const std::optional<Scene> again = openSceneText(json, path, {}).content.scene;
    return again && writeScene(*again) == text ? json : text;
}

std::string textToStore(Scene scene, const std::filesystem::path& baseFolder, const std::filesystem::path& path) {
    refuseToReplaceOwnMatrix(scene, baseFolder, path);
    scene.apply(rebasePaths(scene, baseFolder, folderOf(path)));
    return textForFile(scene, path);
}

}  // namespace b2scene::project
