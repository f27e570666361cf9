#include <b2scene/prefab.h>

#include "model/base/box2d_math.h"
#include "model/base/files.h"
#include "model/compile/compiled_scene.h"
#include "model/compile/crowding.h"
#include "model/expand/expanded_file.h"
#include "model/loader/box2d_check.h"
#include "model/loader/prefab_data.h"
#include "model/physics/world_builder.h"

namespace b2scene {
namespace {

std::vector<std::filesystem::path> filesOf(const ExpandedFile& file, const FileAccess& access) {
    std::vector<std::filesystem::path> files{file.path()};
    std::set<std::filesystem::path> seen{access.identify(file.path())};
    const auto add = [&](const std::filesystem::path& path) {
        if (seen.insert(path).second) files.push_back(path);
    };
    if (!file.matrixPath().empty()) add(access.identify(file.matrixPath()));
    for (const auto& prefab : file.prefabs().all()) add(prefab->file->home.path);
    return files;
}

std::shared_ptr<const detail::PrefabData> checkedPrefab(SceneFile opened,
                                                        const FileAccess& access = FileAccess::disk()) {
    detail::requireSameBox2D(utf8Of(opened.path));
    if (!opened.content.scene) detail::throwLoadError(opened.content.errors);
    const ExpandedFile file(std::move(opened), access);
    const Scene& scene = file.scene();
    const CompiledScene compiled(scene);
    std::optional<Blueprint> blueprint = compiled.blueprint(scene);
    if (!blueprint) {
        Problems errors = compiled.errors().all();
        file.locate(errors);
        detail::throwLoadError(errors);
    }
    try {
        refuseCrowding(*blueprint);
    } catch (const std::length_error& error) {
        detail::throwLoadError(
            {{.code = ProblemCode::OverLimit, .message = error.what(), .file = utf8Of(file.path())}});
    }
    return std::make_shared<detail::PrefabData>(std::move(*blueprint), detail::partsOf(scene), filesOf(file, access));
}

}  // namespace

LoadError::LoadError(const std::string& text, std::vector<LoadProblem> problems)
    : std::runtime_error(text), problems_(std::make_shared<std::vector<LoadProblem>>(std::move(problems))) {}

Prefab Prefab::load(const std::filesystem::path& file) {
    return Prefab(checkedPrefab(openSceneFile(file)));
}

Prefab Prefab::loadFromMemory(std::string_view bytes, const std::filesystem::path& path, const FileReader& reader) {
    if (!reader) return Prefab(checkedPrefab(openSceneText(std::string(bytes), path)));
    const auto files = [&reader](const std::filesystem::path& wanted) {
        // An archive knows no "..".
        const std::filesystem::path plain = wanted.lexically_normal();
        if (std::optional<std::string> found = reader(plain)) return std::move(*found);
        throw FileError(concat("The game has no file '", genericUtf8Of(plain), "'."));
    };
    const FileAccess archive{files, [](const std::filesystem::path& file) { return file.lexically_normal(); }};
    return Prefab(checkedPrefab(openSceneFrom(files, std::string(bytes), path), archive));
}

const std::vector<std::filesystem::path>& Prefab::files() const {
    return data_->files;
}

ItemInfo Prefab::info() const {
    return data_->info;
}

const std::string& Prefab::description() const {
    return data_->blueprint.settings().description;
}

const std::string& Prefab::followedBody() const {
    return data_->blueprint.settings().follow;
}

float Prefab::pixelsPerMeter() const {
    return data_->blueprint.settings().pixelsPerMeter;
}

std::vector<LayerInfo> Prefab::layers() const {
    std::vector<LayerInfo> layers;
    for (const Layer& layer : data_->blueprint.settings().layers)
        layers.push_back({layer.name, layer.hidden, toFloat(layer.opacity)});
    return layers;
}

float Prefab::timeStep() const {
    return timeStepOf(data_->blueprint.settings().world);
}

int Prefab::velocityIterations() const {
    return data_->blueprint.settings().world.velocityIterations;
}

int Prefab::positionIterations() const {
    return data_->blueprint.settings().world.positionIterations;
}

void Prefab::applySettings(b2World& world) const {
    applyWorldSettings(world, data_->blueprint.settings().world);
}

}  // namespace b2scene
