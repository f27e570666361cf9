#include "model/loader/prefab_data.h"

#include <algorithm>

#include "model/base/box2d_math.h"
#include "model/loader/item_data.h"

namespace b2scene::detail {
namespace {

/// The scene in the form of an item, for its name and properties.
struct SceneItem {
    std::string name;
    Metadata metadata;
};

std::shared_ptr<const ImageInfo> describeImage(const Image& source, const std::filesystem::path& folder) {
    const auto image = std::make_shared<const Image>(source);
    return std::make_shared<const ImageInfo>(ImageInfo{
        .item = infoOf(*image, image),
        .file = image->file,
        .path = (folder / image->file).lexically_normal(),
        .localCenter = toBox2D(image->center),
        .localAngle = toFloatRadians(image->angle),
        .size = image->size ? std::optional(toBox2D(*image->size)) : std::nullopt,
        .flip = image->flip,
        .opacity = toFloat(image->opacity),
        .tint = toRgba(image->tint),
        .order = image->order,
    });
}

}  // namespace

PrefabData::PrefabData(const Scene& scene, Blueprint checked, const std::filesystem::path& path)
    : blueprint(std::move(checked)), file(path.string()), matrix(scene.collision) {
    const auto whole = std::make_shared<SceneItem>(SceneItem{scene.settings.name, {{}, scene.settings.properties}});
    info = infoOf(*whole, whole);
    for (const Image& image : scene.settings.images) images.push_back({describeImage(image, path.parent_path())});

    for (const auto& definition : blueprint.bodies()) {
        const std::shared_ptr<const Body>& body = definition->source;
        bodyIndexes[body->name] = bodies.size();
        for (const Image& image : body->images)
            images.push_back({describeImage(image, path.parent_path()), bodies.size()});
        bodies.push_back({infoOf(*body, body)});
        for (const Fixture& fixture : body->fixtures) bodies.back().fixtures.push_back(infoOf(fixture, body));
        for (const FixtureDefinition& fixture : definition->fixtures) filters.insert(fixture.filter);
    }
    for (const JointId id : scene.joints().ids()) {
        jointIndexes[scene[id].name] = joints.size();
        joints.push_back(infoOf(scene[id], scene.joints().slot(id).item));
    }
    for (const auto& gear : blueprint.joints()) {
        if (!gear->geared) continue;
        for (const JointId id : *gear->geared)
            gears.emplace(jointIndexes.at(scene[id].name), jointIndexes.at(gear->source->name));
    }
    std::ranges::stable_sort(images, {}, [](const PrefabImage& image) { return image.info->order; });
}

void throwLoadError(const Problems& errors) {
    Names lines;
    std::vector<LoadProblem> problems;
    for (const Problem& error : errors) {
        lines.push_back(formatProblem(error));
        problems.push_back(
            {std::string(nameOf(error.code)), error.message, error.file, error.position.line, error.position.column});
    }
    throw LoadError(join(lines, "\n"), std::move(problems));
}

void throwLoadError(std::string code, const std::string& file, const std::string& message) {
    throw LoadError(formatProblem({.message = message, .file = file}), {{std::move(code), message, file}});
}

}  // namespace b2scene::detail
