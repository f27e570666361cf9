#include "model/compile/blueprint.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "model/base/box2d_math.h"
#include "model/compile/compiled_scene.h"

namespace b2scene {
namespace {

template <class Item>
ItemLabel itemLabelOf(const Item& item, const std::string& layer = {}) {
    return {item.name, item.metadata.tags, item.metadata.properties, layer};
}

/// `body` is null for backdrops.
std::vector<Blueprint::Image> plainImages(const std::vector<Image>& images, const Body* body) {
    std::vector<Blueprint::Image> plain;
    plain.reserve(images.size());
    for (const Image& image : images) {
        plain.push_back({.label = itemLabelOf(image, body ? body->layer : image.layer),
                         .file = image.file,
                         .source = image.source,
                         .mapLayer = image.mapLayer,
                         .center = toVec2f(image.center),
                         .angle = toFloatRadians(image.angle),
                         .size = image.size ? std::optional(toVec2f(*image.size)) : std::nullopt,
                         .scale = toFloat(image.scale),
                         .repeat = image.repeat,
                         .smooth = image.smooth,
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
            .layers = settings.layers,
            .backdrops = plainImages(settings.images, nullptr)};
}

std::vector<Blueprint::Fixture> plainFixtures(const Body& body, const Matrix& matrix) {
    std::vector<Blueprint::Fixture> plain;
    plain.reserve(body.fixtures.size());
    for (const Fixture& fixture : body.fixtures) {
        const Material* material = matrix.findMaterial(fixture.material);
        plain.push_back({itemLabelOf(fixture, body.layer), material ? material->name : std::string()});
    }
    return plain;
}

/// File order, except that a gear waits for its two joints.
std::vector<std::size_t> creationOrderOf(const std::vector<Blueprint::Joint>& joints) {
    std::vector<std::size_t> order(joints.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    const auto isGear = [](const Blueprint::Joint& joint) { return joint.definition->geared.has_value(); };
    if (std::ranges::none_of(joints, isGear)) return order;
    std::map<JointId, std::size_t> places;
    for (const std::size_t index : order) places[joints[index].definition->id] = index;
    std::ranges::stable_sort(order, {}, [&](std::size_t index) {
        const auto& geared = joints[index].definition->geared;
        return std::pair(geared ? std::max({index, places.at(geared->front()), places.at(geared->back())}) : index,
                         geared.has_value());
    });
    return order;
}

template <class Item>
std::vector<Item> itemsIn(const std::vector<Item>& items, IndexRange range) {
    const auto some = std::span(items).first(range.end).subspan(range.first);
    return {some.begin(), some.end()};
}

}  // namespace

Blueprint::Blueprint(const Scene& scene, const CompiledScene& compiled)
    : settings_(plainSettings(scene.settings)), matrix_(compiled.matrix()), wide_(matrix_.isWide()) {
    bodies_.reserve(scene.bodies().size());
    for (const BodyId id : scene.bodies().ids()) {
        bodies_.push_back({itemLabelOf(scene[id], scene[id].layer), compiled.body(id),
                           plainFixtures(scene[id], matrix_), plainImages(scene[id].images, &scene[id])});
        wide_ = wide_ ||
                std::ranges::any_of(compiled.body(id)->fixtures, &Filter::usesWideBits, &FixtureDefinition::filter);
    }
    joints_.reserve(scene.joints().size());
    for (const JointId id : scene.joints().ids()) joints_.push_back({itemLabelOf(scene[id]), compiled.joint(id)});

    jointOrder_ = creationOrderOf(joints_);
}

Blueprint Blueprint::only(const Part& part) const {
    Blueprint alone;
    alone.settings_ = {.label = {part.path},
                       .pixelsPerMeter = settings_.pixelsPerMeter,
                       .world = settings_.world,
                       .layers = settings_.layers,
                       .backdrops = itemsIn(settings_.backdrops, part.backdrops)};
    alone.matrix_ = matrix_;
    alone.wide_ = wide_;
    alone.bodies_ = itemsIn(bodies_, part.bodies);

    std::set<ItemRef> kept;
    for (const Body& body : alone.bodies_) kept.insert(body.definition->id);
    alone.joints_ = itemsIn(joints_, part.joints);
    const auto reachesOut = [&kept](const Joint& joint) {
        return !kept.contains(joint.definition->bodyA) || !kept.contains(joint.definition->bodyB);
    };
    std::erase_if(alone.joints_, reachesOut);
    for (const Joint& joint : alone.joints_) kept.insert(joint.definition->id);
    std::erase_if(alone.joints_, [&kept](const Joint& joint) {
        const auto& geared = joint.definition->geared;
        return geared && (!kept.contains(geared->front()) || !kept.contains(geared->back()));
    });
    alone.jointOrder_ = creationOrderOf(alone.joints_);

    const auto shorten = [start = part.path + "/"](std::string& path) {
        if (path.starts_with(start)) path.erase(0, start.size());
    };
    const auto relabel = [&shorten](auto& item) {
        shorten(item.label.name);
        forEachLink(item.label.properties, shorten);
    };
    for (Body& body : alone.bodies_) {
        relabel(body);
        std::ranges::for_each(body.fixtures, relabel);
        std::ranges::for_each(body.images, relabel);
    }
    std::ranges::for_each(alone.joints_, relabel);
    std::ranges::for_each(alone.settings_.backdrops, relabel);
    return alone;
}

}  // namespace b2scene
