#include "model/engines/baked_level.h"

#include <bit>

#include <nlohmann/json.hpp>

#include "model/assets/picture_facts.h"
#include "model/base/box2d_math.h"
#include "model/base/files.h"
#include "model/base/overloaded.h"
#include "model/base/refusal.h"
#include "model/exchange/exact_numbers.h"
#include "model/exchange/springs.h"
#include "model/expand/own_groups.h"

namespace b2scene::engines {
namespace {

/// With the fewest digits that give the same float.
Tree treeOf(float value) {
    return exchange::shortest(value) + 0.0;
}
Tree treeOf(Vec2 vector) {
    return {{"x", vector.x + 0.0}, {"y", vector.y + 0.0}};
}
Tree treeOf(Vec2f vector) {
    return {{"x", treeOf(vector.x)}, {"y", treeOf(vector.y)}};
}
Tree treeOf(Color color) {
    return {{"r", color.red}, {"g", color.green}, {"b", color.blue}, {"a", color.alpha}};
}

template <class SomePoints>
Tree flattened(const SomePoints& points) {
    Tree numbers = Tree::array();
    for (const auto& point : points) {
        numbers.push_back(treeOf(static_cast<float>(point.x)));
        numbers.push_back(treeOf(static_cast<float>(point.y)));
    }
    return numbers;
}

Tree valueTree(const PropertyValue& value) {
    const auto ofList = [](const PropertyList& list) {
        Tree items = Tree::array();
        for (const ListedValue& item : list) items.push_back(valueTree(asProperty(item)));
        return items;
    };
    return std::visit(
        Overloaded{ofList, [](Vec2 vector) { return treeOf(vector); }, [](Color color) { return treeOf(color); },
                   [](const BodyLink& link) {
                       return Tree{{"body", link.body}};
                   },
                   [](const auto& plain) { return Tree(plain); }},
        value);
}

Tree labelTree(const ItemLabel& label) {
    Tree::object_t properties;
    // Appended, since looking each name up would take quadratic time.
    for (const Property& property : label.properties) properties.emplace_back(property.name, valueTree(property.value));
    return {{"name", label.name}, {"tags", label.tags}, {"properties", std::move(properties)}};
}

Tree drawnTree(const Shape& shape) {
    Tree tree{{"type", kShapeKeys.at(shape.index())}};
    std::visit(
        [&tree](const auto& kind) {
            if constexpr (requires { kind.center; }) tree["center"] = treeOf(kind.center);
            if constexpr (requires { kind.points; }) tree["points"] = flattened(kind.points);
            if constexpr (requires { kind.radius; }) tree["radius"] = kind.radius;
            if constexpr (requires { kind.size; })
                tree.update({{"size", treeOf(kind.size)}, {"angle", treeOf(toFloatRadians(kind.angle))}});
            if constexpr (requires { kind.loop; }) tree.update({{"loop", kind.loop}, {"two_sided", kind.twoSided}});
        },
        shape);
    return tree;
}

struct PieceBaker {
    Tree operator()(const CirclePiece& circle) const {
        return {{"type", "circle"}, {"center", treeOf(circle.center)}, {"radius", treeOf(circle.radius)}};
    }
    Tree operator()(const PolygonPiece& polygon) const {
        std::vector<Vec2f> corners(polygon.corners.size());
        std::ranges::transform(polygon.corners, corners.begin(), &PolygonPiece::Corner::point);
        return {{"type", "polygon"}, {"points", flattened(corners)}, {"center", treeOf(polygon.centroid)}};
    }
    Tree operator()(const EdgePiece& edge) const {
        return {{"type", "edge"}, {"points", flattened(std::array{edge.start, edge.end})}};
    }
    Tree operator()(const ChainPiece& chain) const {
        return {{"type", "chain"},
                {"points", flattened(chain.points)},
                {"loop", chain.loop},
                {"previous", treeOf(chain.previous)},
                {"next", treeOf(chain.next)}};
    }
};

Tree pathTree(const PathDefinition& path) {
    Tree keyframes = Tree::array();
    for (const PathDefinition::Keyframe& keyframe : path.keyframes)
        keyframes.push_back({{"time", keyframe.time}, {"offset", treeOf(keyframe.offset)}});
    return {{"repeats", path.repeats}, {"keyframes", std::move(keyframes)}};
}

/// The parts that several kinds of joint have.
template <class Kind>
void addSharedParts(Tree& tree, const Kind& joint) {
    if constexpr (requires { joint.anchors; })
        tree.update({{"anchor_a", treeOf(joint.anchors.a)}, {"anchor_b", treeOf(joint.anchors.b)}});
    if constexpr (requires { joint.axis; }) tree["axis"] = treeOf(joint.axis);
    if constexpr (requires { joint.referenceAngle; }) tree["reference_angle"] = treeOf(joint.referenceAngle);
    if constexpr (requires { joint.motor; }) {
        tree["limit"] = {{"enabled", joint.limit.enabled},
                         {"lower", treeOf(joint.limit.lower)},
                         {"upper", treeOf(joint.limit.upper)}};
        tree["motor"] = {{"enabled", joint.motor.enabled},
                         {"speed", treeOf(joint.motor.speed)},
                         {"strength", treeOf(joint.motor.strength)}};
    }
    if constexpr (requires { joint.ratio; }) tree["ratio"] = treeOf(joint.ratio);
    if constexpr (requires { joint.maxForce; })
        tree.update({{"max_force", treeOf(joint.maxForce)}, {"max_torque", treeOf(joint.maxTorque)}});
}

void addOwnParts(Tree& tree, const JointDefinition::Kind& kind) {
    if (const auto* rod = std::get_if<DistanceJointDefinition>(&kind)) {
        tree.update({{"length", treeOf(rod->length)}, {"min_length", treeOf(rod->minLength)}});
        if (rod->maxLength < toFloat(kLargestNumber)) tree["max_length"] = treeOf(rod->maxLength);
    } else if (const auto* pulley = std::get_if<PulleyJointDefinition>(&kind)) {
        tree.update({{"ground_anchor_a", treeOf(pulley->groundAnchorA)},
                     {"ground_anchor_b", treeOf(pulley->groundAnchorB)},
                     {"length_a", treeOf(pulley->lengthA)},
                     {"length_b", treeOf(pulley->lengthB)}});
    } else if (const auto* motor = std::get_if<MotorJointDefinition>(&kind)) {
        tree.update({{"linear_offset", treeOf(motor->linearOffset)},
                     {"angular_offset", treeOf(motor->angularOffset)},
                     {"correction_factor", treeOf(motor->correctionFactor)}});
    }
}

}  // namespace

BakedLevel::BakedLevel(const Scene& scene, const CompiledScene& compiled, std::optional<PictureFolders> folders)
    : scene_(scene), compiled_(compiled), blueprint_(compiled.blueprint(scene).value()), folders_(std::move(folders)) {}

Tree BakedLevel::head() {
    const Blueprint::Settings& settings = blueprint_.settings();
    const World& world = settings.world;
    const PrefabGroups groups = groupsOf(scene_, scene_.collision.groups);
    Bits categories = 0;
    for (const Blueprint::Body& body : blueprint_.bodies()) {
        for (const FixtureDefinition& fixture : body.definition->fixtures) categories |= fixture.filter.category;
    }
    Tree layers = Tree::array();
    for (const Layer& layer : settings.layers) layers.push_back(Tree::object({{"name", layer.name}}));
    return {{"b2scene_baked", kBakedVersion},
            {"name", settings.label.name},
            {"description", settings.description},
            {"follow", settings.follow},
            {"properties", labelTree(settings.label).at("properties")},
            {"pixels_per_meter", treeOf(settings.pixelsPerMeter)},
            {"world",
             {{"gravity", treeOf(world.gravity)},
              {"hertz", world.hertz},
              {"velocity_iterations", world.velocityIterations},
              {"position_iterations", world.positionIterations},
              {"allow_sleep", world.allowSleep},
              {"warm_starting", world.warmStarting},
              {"continuous", world.continuous},
              {"sub_stepping", world.subStepping}}},
            {"bit_count", kCategoryLimit - std::countl_zero(categories)},
            {"own_groups", groups.own},
            {"shared_groups", groups.shared},
            {"layers", layers},
            {"images", images(settings.backdrops)}};
}

Tree BakedLevel::body(std::size_t index) {
    const Blueprint::Body& planned = blueprint_.bodies()[index];
    const BodyDefinition& body = *planned.definition;
    Tree tree = labelTree(planned.label);
    tree.update({{"layer", planned.label.layer},
                 {"type", kBodyTypeKeys.at(static_cast<std::size_t>(body.type))},
                 {"position", treeOf(body.position)},
                 {"angle", treeOf(body.angle)},
                 {"linear_velocity", treeOf(body.linearVelocity)},
                 {"angular_velocity", treeOf(body.angularVelocity)},
                 {"linear_damping", treeOf(body.linearDamping)},
                 {"angular_damping", treeOf(body.angularDamping)},
                 {"gravity_scale", treeOf(body.gravityScale)},
                 {"fixed_rotation", body.fixedRotation},
                 {"bullet", body.bullet},
                 {"allow_sleep", body.allowSleep},
                 {"awake", body.awake},
                 {"enabled", body.enabled},
                 {"mass_data",
                  {{"mass", treeOf(body.mass.mass)},
                   {"center", treeOf(body.mass.center)},
                   {"inertia", treeOf(body.massOverride.value_or(body.mass).inertia)},
                   {"overridden", body.massOverride.has_value()}}}});
    if (body.path) tree["path"] = pathTree(*body.path);
    Tree fixtures = Tree::array();
    for (std::size_t part = 0; part < body.fixtures.size(); ++part)
        fixtures.push_back(fixture(body.fixtures[part], planned.fixtures[part]));
    tree["fixtures"] = std::move(fixtures);
    tree["images"] = images(planned.images);
    return tree;
}

Tree BakedLevel::fixture(const FixtureDefinition& definition, const Blueprint::Fixture& labelled) const {
    constexpr Bits kLowWord = 0xFFFFFFFF;
    const Filter& filter = definition.filter;
    const Bits mask = blueprint_.isWide() ? filter.mask : filter.mask & kPlainBits;  // as in the exported code
    Tree tree = labelTree(labelled.label);
    tree.update({{"material", labelled.material},
                 {"density", treeOf(definition.density)},
                 {"friction", treeOf(definition.friction)},
                 {"restitution", treeOf(definition.restitution)},
                 {"restitution_threshold", treeOf(definition.restitutionThreshold)},
                 {"sensor", definition.sensor},
                 {"one_way", definition.oneWay},
                 {"surface_speed", treeOf(definition.surfaceSpeed)},
                 {"filter",
                  {{"category", filter.category & kLowWord},
                   {"mask", mask & kLowWord},
                   {"category_high", filter.category >> 32},
                   {"mask_high", mask >> 32},
                   {"mask_is_all", filter.mask == kAllBits},
                   {"group", filter.group}}},
                 {"shape", drawnTree(definition.shape->drawn)}});
    Tree& pieces = tree["pieces"] = Tree::array();
    for (const Piece& piece : definition.shape->pieces) {
        pieces.push_back(std::visit(PieceBaker(), piece.shape));
        pieces.back()["density"] = treeOf(definition.density * piece.densityShare);
    }
    return tree;
}

Tree BakedLevel::joint(std::size_t index) const {
    const Blueprint::Joint& planned = blueprint_.joints()[blueprint_.jointOrder()[index]];
    const JointDefinition& joint = *planned.definition;
    Tree tree = labelTree(planned.label);
    tree.update({{"type", kJointTypeKeys.at(joint.kind.index())},
                 {"body_a", scene_[joint.bodyA].name},
                 {"body_b", scene_[joint.bodyB].name},
                 {"collide_connected", joint.collideConnected}});
    std::visit([&tree](const auto& kind) { addSharedParts(tree, kind); }, joint.kind);
    addOwnParts(tree, joint.kind);
    if (joint.geared)
        tree.update({{"joint1", scene_[joint.geared->front()].name}, {"joint2", scene_[joint.geared->back()].name}});
    if (springOf(joint)) {
        const Spring inHertz = exchange::springForBox2D23(scene_, compiled_, joint.id);
        const Spring raw = exchange::springAsStiffness(scene_, compiled_, joint.id);
        tree["spring"] = {{"frequency", inHertz.frequency},
                          {"damping_ratio", inHertz.dampingRatio},
                          {"stiffness", raw.stiffness},
                          {"damping", raw.damping}};
    }
    return tree;
}

Tree BakedLevel::images(const std::vector<Blueprint::Image>& images) {
    Tree list = Tree::array();
    if (!folders_) return list;
    for (const Blueprint::Image& image : images) {
        const auto [path, isNew] = paths_.try_emplace(image.file);
        if (isNew) path->second = relativePath(folders_->scene / pathFrom(image.file), folders_->project);
        list.push_back(labelTree(image.label));
        list.back().update({{"file", path->second},
                            {"layer", image.label.layer},
                            {"order", image.order},
                            {"center", treeOf(image.center)},
                            {"size", treeOf(image.size ? *image.size : naturalSizeOf(image))},
                            {"angle", treeOf(image.angle)},
                            {"flip", image.flip},
                            {"opacity", treeOf(image.opacity)},
                            {"tint", treeOf(image.tint)},
                            {"smooth", image.smooth}});
        if (const auto& part = image.source)
            list.back()["source"] = {{"x", part->x}, {"y", part->y}, {"width", part->width}, {"height", part->height}};
        if (image.repeat) list.back()["repeat_size"] = treeOf(naturalSizeOf(image));
        if (!image.mapLayer.empty()) list.back()["map_layer"] = image.mapLayer;
    }
    return list;
}

Vec2f BakedLevel::naturalSizeOf(const Blueprint::Image& image) {
    if (!image.source && !pixels_.contains(image.file)) {
        const PictureFacts facts = factsOfPicture(folders_->scene / pathFrom(image.file));
        if (facts.pixels == Vec2{})
            throw edit::Refusal(concat("The size of the image ", quote(image.file),
                                       " is not known: ", facts.fault.value_or("it is neither a PNG nor a JPEG"),
                                       ". Mend the file, or give the image a size."));
        pixels_[image.file] = facts.pixels;
    }
    const Vec2 pixels = image.source ? image.source->size() : pixels_.at(image.file);
    return toVec2f(pixels * image.scale / blueprint_.settings().pixelsPerMeter);
}

std::vector<std::filesystem::path> BakedLevel::measuredPictures() const {
    std::vector<std::filesystem::path> files;
    files.reserve(pixels_.size());
    for (const auto& [file, pixels] : pixels_) files.push_back(realPath(folders_->scene / pathFrom(file)));
    return files;
}

}  // namespace b2scene::engines
