#include "model/compile/blueprint.h"

#include <algorithm>
#include <numeric>

#include "model/base/box2d_math.h"
#include "model/compile/compiled_scene.h"

namespace b2scene {
namespace {

template <class Item>
ItemLabel itemLabelOf(const Item& item) {
    return {item.name, item.metadata.tags, item.metadata.properties};
}

std::vector<Blueprint::Image> plainImages(const std::vector<Image>& images) {
    std::vector<Blueprint::Image> plain;
    plain.reserve(images.size());
    for (const Image& image : images) {
        plain.push_back({.label = itemLabelOf(image),
                         .file = image.file,
                         .center = toVec2f(image.center),
                         .angle = toFloatRadians(image.angle),
                         .size = image.size ? std::optional(toVec2f(*image.size)) : std::nullopt,
                         .flip = image.flip,
                         .opacity = toFloat(image.opacity),
                         .tint = image.tint,
                         .order = image.order});
    }
    return plain;
}

Blueprint::Settings plainSettings(const Settings& settings) {
    return {.label = {settings.name, {}, settings.properties},
            .description = settings.description,
            .follow = settings.follow,
            .pixelsPerMeter = toFloat(settings.pixelsPerMeter),
            .world = settings.world,
            .backdrops = plainImages(settings.images)};
}

std::vector<Blueprint::Fixture> plainFixtures(const Body& body, const Matrix& matrix) {
    std::vector<Blueprint::Fixture> plain;
    plain.reserve(body.fixtures.size());
    for (const Fixture& fixture : body.fixtures) {
        const Material* material = matrix.findMaterial(fixture.material);
        plain.push_back({itemLabelOf(fixture), material ? material->name : std::string()});
    }
    return plain;
}

}  // namespace

Blueprint::Blueprint(const Scene& scene, const CompiledScene& compiled)
    : settings_(plainSettings(scene.settings)),
      matrix_(compiled.matrix()),
      wide_(matrix_.isWide()),
      jointOrder_(scene.joints().size()) {
    bodies_.reserve(scene.bodies().size());
    for (const BodyId id : scene.bodies().ids()) {
        bodies_.push_back({itemLabelOf(scene[id]), compiled.body(id), plainFixtures(scene[id], matrix_),
                           plainImages(scene[id].images)});
        wide_ = wide_ ||
                std::ranges::any_of(compiled.body(id)->fixtures, &Filter::usesWideBits, &FixtureDefinition::filter);
    }
    joints_.reserve(scene.joints().size());
    for (const JointId id : scene.joints().ids()) joints_.push_back({itemLabelOf(scene[id]), compiled.joint(id)});

    const auto rank = [&scene](JointId id) { return scene.joints().slot(id).rank; };
    std::iota(jointOrder_.begin(), jointOrder_.end(), std::size_t{0});
    std::ranges::stable_sort(jointOrder_, {}, [&](std::size_t index) {
        const JointDefinition& joint = *joints_[index].definition;
        const auto [first, second] = joint.geared.value_or(std::array{joint.id, joint.id});
        return std::pair(std::max({rank(joint.id), rank(first), rank(second)}), joint.geared.has_value());
    });
}

}  // namespace b2scene
