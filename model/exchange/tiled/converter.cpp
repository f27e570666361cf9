#include "model/exchange/tiled/converter.h"

#include "model/compile/shape_compiler.h"
#include "model/exchange/tiled/object_shapes.h"
#include "model/exchange/tiled/physics_properties.h"
#include "model/motion/rounding.h"
#include "model/scene/shape_points.h"

namespace b2scene::tiled {
namespace {

Shape roundedForFile(Shape shape) {
    for (Vec2& point : pointsOf(shape)) point = edit::roundLength(point);
    std::visit(
        [](auto& kind) {
            if constexpr (requires { kind.radius; }) kind.radius = edit::roundLength(kind.radius);
            if constexpr (requires { kind.center; }) kind.center = edit::roundLength(kind.center);
            if constexpr (requires { kind.size; }) kind.size = edit::roundLength(kind.size);
            if constexpr (requires { kind.angle; }) kind.angle = edit::roundAngle(kind.angle);
        },
        shape);
    return shape;
}

bool hasSmallTiles(const Map& map) {
    constexpr double kLargestPixelArt = 48;  // pixels of a tile's height
    bool found = false;
    for (const auto& [first, tileset] : map.tilesets) {
        if (tileset->sheet && tileset->tileSize.y > kLargestPixelArt) return false;
        found = found || (tileset->fault.empty() && tileset->tileSize.y <= kLargestPixelArt);
    }
    return found;
}

}  // namespace

Converter::Converter(const Map& source, const MapChoices& chosen, exchange::Notes& report)
    : map(source), choices(chosen), notes(report), isPixelArt(hasSmallTiles(source)) {
    const double floor = choices.link.origin == MapOrigin::BottomLeft ? map.extent.upper.y : 0;
    toScene = Affine::shift({0, -floor}).then(Affine::stretch(Vec2{1, -1} / choices.link.pixelsPerMeter));
    for (std::size_t index = 0; index < map.layers.size(); ++index) {
        for (const Object& object : map.layers[index].objects) {
            if (choices.layers[index].physics == MapPhysics::None || object.form == Form::Text) continue;
            takenIds_.insert(concat(object.id));
            ++namesakes[object.name];
        }
    }
}

void Converter::requireInReach(const Bounds& bounds) const {
    if (std::max(length(bounds.lower), length(bounds.upper)) <= kLargestLength / 2) return;
    throw SourceError(ProblemCode::OverLimit, 0,
                      concat("At ", choices.link.pixelsPerMeter, " pixels per metre, the map reaches farther than ",
                             kLargestLength / 2, " m."));
}

Properties Converter::propertiesOf(const PropertyMap& given) const {
    const auto linked = [this](auto& value) {
        auto* link = std::get_if<BodyLink>(&value);
        if (!link || link->body.empty()) return;
        const std::int64_t id = std::stoll(link->body);
        if (takenIds_.contains(link->body)) {
            link->body = keyOfObject(id);
        } else {
            value = id;
        }
    };
    Properties properties;
    for (const auto& [name, value] : given) {
        if (name == kTiledIdProperty || name == kTiledLayerProperty) continue;
        PropertyValue& own = properties.emplace_back(Property{name, value}).value;
        linked(own);
        if (auto* list = std::get_if<PropertyList>(&own)) std::ranges::for_each(*list, linked);
    }
    return properties;
}

std::optional<Fixture> Converter::fixtureIn(std::size_t layer, std::initializer_list<const PropertyMap*> sources,
                                            const std::string& owner) {
    Fixture fixture{.sensor = choices.layers[layer].physics == MapPhysics::Sensor};
    bool collidable = true;
    applyPhysics(fixture, map.layers[layer].properties, map.layers[layer].name, notes);
    for (const PropertyMap* source : sources) {
        applyPhysics(fixture, *source, owner, notes);
        collidable = isCollidable(*source).value_or(collidable);
    }
    dropDefaults(fixture);
    return collidable ? std::optional(std::move(fixture)) : std::nullopt;
}

bool Converter::reshape(Fixture& fixture, Shape shape, const std::string& owner) {
    requireInReach(boundsOf(shape, {}));
    quotas_.fixtures.add(1, 0);
    quotas_.points.add(pointsOf(shape).size(), 0);
    fixture.shape = roundedForFile(std::move(shape));
    if (auto* chain = std::get_if<Chain>(&fixture.shape); chain && fixture.sensor) chain->twoSided = false;
    if (compileShape(fixture.shape).fault.empty()) return true;
    notes.add("Shapes that are too small or flat for Box2D at this scale are left out", owner);
    return false;
}

std::vector<Shape> Converter::notedShapesOf(const Object& object, const Affine& place, const std::string& owner) {
    std::vector<Shape> shapes = shapesOf(object, place);
    if (shapes.empty() && hasOwnShape(object))
        notes.add(concat("Polygons of over ", kMostCrossingPoints, " points that cross themselves are left out"),
                  owner);
    return shapes;
}

Vec2 sizeForFile(Vec2 size) {
    constexpr double kLeast = 1e-4;  // m
    return edit::roundLength(Vec2{std::max(size.x, kLeast), std::max(size.y, kLeast)});
}

void addTag(Metadata& metadata, const std::string& tag) {
    if (!tag.empty() && std::ranges::count(metadata.tags, tag) == 0) metadata.tags.push_back(tag);
}

}  // namespace b2scene::tiled
