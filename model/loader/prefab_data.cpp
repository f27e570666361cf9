#include "model/loader/prefab_data.h"

#include <algorithm>

#include "model/compile/box2d_pieces.h"
#include "model/loader/item_data.h"

namespace b2scene::detail {
namespace {

ItemInfo itemInfoOf(const ItemLabel& label, const std::string& material = {}) {
    return ItemInfo(std::make_shared<const ItemData>(ItemData{label, material}));
}

std::shared_ptr<const ImageInfo> describeImage(const Blueprint::Image& image, const std::filesystem::path& folder) {
    return std::make_shared<const ImageInfo>(ImageInfo{
        .item = itemInfoOf(image.label),
        .file = image.file,
        .path = (folder / image.file).lexically_normal(),
        .localCenter = lowered(image.center),
        .localAngle = image.angle,
        .size = image.size ? std::optional(lowered(*image.size)) : std::nullopt,
        .flip = image.flip,
        .opacity = image.opacity,
        .tint = toRgba(image.tint),
        .order = image.order,
    });
}

}  // namespace

PrefabData::PrefabData(Blueprint checked, const std::filesystem::path& path)
    : blueprint(std::move(checked)), file(path.string()), info(itemInfoOf(blueprint.settings().label)) {
    for (const Blueprint::Image& image : blueprint.settings().backdrops)
        images.push_back({describeImage(image, path.parent_path())});

    for (const Blueprint::Body& body : blueprint.bodies()) {
        bodyIndexes[body.label.name] = bodies.size();
        for (const Blueprint::Image& image : body.images)
            images.push_back({describeImage(image, path.parent_path()), bodies.size()});
        bodies.push_back({itemInfoOf(body.label)});
        for (const Blueprint::Fixture& fixture : body.fixtures)
            bodies.back().fixtures.push_back(itemInfoOf(fixture.label, fixture.material));
        for (const FixtureDefinition& fixture : body.definition->fixtures) filters.insert(fixture.filter);
    }
    for (const Blueprint::Joint& joint : blueprint.joints()) {
        if (const auto& geared = joint.definition->geared) {
            for (const JointId id : *geared) gears.emplace(id, joints.size());
        }
        jointIndexes[joint.label.name] = joints.size();
        joints.push_back(itemInfoOf(joint.label));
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
