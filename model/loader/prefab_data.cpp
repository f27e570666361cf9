#include "model/loader/prefab_data.h"

#include <algorithm>

#include "model/base/files.h"
#include "model/compile/box2d_pieces.h"
#include "model/expand/own_groups.h"
#include "model/loader/item_data.h"

namespace b2scene::detail {
namespace {

ItemInfo itemInfoOf(const ItemLabel& label, const std::string& material = {}) {
    return ItemInfo(std::make_shared<const ItemData>(ItemData{label, material}));
}

std::shared_ptr<const ImageInfo> describeImage(const Blueprint::Image& image, const std::filesystem::path& folder) {
    const std::optional<PixelRect>& part = image.source;
    return std::make_shared<const ImageInfo>(ImageInfo{
        .item = itemInfoOf(image.label),
        .file = image.file,
        .path = (folder / pathFrom(image.file)).lexically_normal(),
        .localCenter = lowered(image.center),
        .localAngle = image.angle,
        .size = image.size ? std::optional(lowered(*image.size)) : std::nullopt,
        .flip = image.flip,
        .opacity = image.opacity,
        .tint = toRgba(image.tint),
        .order = image.order,
        .scale = image.scale,
        .source = part ? std::optional(SourceRect{part->x, part->y, part->width, part->height}) : std::nullopt,
        .repeat = image.repeat,
        .smooth = image.smooth,
        .mapLayer = image.mapLayer,
    });
}

}  // namespace

PrefabData::PrefabData(Blueprint checked, std::vector<Part> partsOfIt, std::vector<std::filesystem::path> sources)
    : blueprint(std::move(checked)),
      parts(std::move(partsOfIt)),
      files(std::move(sources)),
      file(utf8Of(files.front())),
      info(itemInfoOf(blueprint.settings().label)) {
    for (const Blueprint::Body& body : blueprint.bodies()) {
        bodyIndexes[body.label.name] = bodies.size();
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
    for (std::size_t part = 1; part < parts.size(); ++part) {
        partIndexes[parts[part].path] = part;
        for (std::size_t body = parts[part].bodies.first; body < parts[part].bodies.end; ++body)
            bodies[body].part = part;
    }
    addImages();
    findJointedGroups();
}

std::shared_ptr<const PrefabData> PrefabData::partAlone(std::size_t part) const {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<const PrefabData>& made = partsAlone_[part];
    if (!made) {
        Blueprint alone = blueprint.only(parts[part]);
        std::vector<Part> inner = partsWithin(parts, part, blueprint, alone);
        const auto data = std::make_shared<PrefabData>(std::move(alone), std::move(inner), files);
        // One that it shares with the rest of the level is a team's.
        std::erase_if(data->jointedGroups, [this](int group) { return !jointedGroups.contains(group); });
        made = data;
    }
    return made;
}

void PrefabData::addImages() {
    const std::filesystem::path folder = files.front().parent_path();
    for (const Blueprint::Image& image : blueprint.settings().backdrops)
        images.push_back({describeImage(image, folder)});
    for (std::size_t part = 1; part < parts.size(); ++part) {
        for (std::size_t index = parts[part].backdrops.first; index < parts[part].backdrops.end; ++index)
            images[index].part = part;
    }
    for (std::size_t body = 0; body < bodies.size(); ++body) {
        for (const Blueprint::Image& image : blueprint.bodies()[body].images)
            images.push_back({describeImage(image, folder), body, bodies[body].part});
    }
    const std::vector<Layer>& layers = blueprint.settings().layers;
    std::ranges::stable_sort(images, {}, [&layers](const PrefabImage& image) {
        return std::pair(std::ranges::find(layers, image.info->item.layer(), &Layer::name), image.info->order);
    });
    imagesOfParts.resize(parts.size());
    for (std::size_t index = 0; index < images.size(); ++index) {
        for (std::size_t part = images[index].part; part != 0; part = parts[part].parent)
            imagesOfParts[part].push_back(index);
        imagesOfParts.front().push_back(index);
    }
}

void PrefabData::findJointedGroups() {
    if (joints.empty() || std::ranges::none_of(filters, [](const Filter& filter) { return filter.group < 0; })) return;
    GroupSorter sorter(bodies.size());
    std::map<BodyId, std::size_t> places;
    for (const Blueprint::Body& body : blueprint.bodies()) {
        for (const FixtureDefinition& fixture : body.definition->fixtures)
            sorter.addFixture(places.size(), fixture.filter.group);
        places.emplace(body.definition->id, places.size());
    }
    for (const Blueprint::Joint& joint : blueprint.joints()) {
        if (!joint.definition->geared)
            sorter.addJoint(places.at(joint.definition->bodyA), places.at(joint.definition->bodyB));
    }
    jointedGroups = sorter.sort().own;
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
