#include "model/assets/tiled/tiles.h"
#include "model/base/files.h"
#include "model/exchange/tiled/converter.h"
#include "model/exchange/tiled/object_shapes.h"
#include "model/exchange/tiled/physics_properties.h"
#include "model/motion/rounding.h"
#include "model/scene/names.h"

namespace b2scene::tiled {
namespace {

/// Where its body's origin lies, in its own pixels. That of an outline stays where it is when a point is moved.
Vec2 pivotOf(const Object& object) {
    if (object.form == Form::Tile) return Affine::stretch(object.size)(Vec2{0.5, 0.5} - object.tile.tileset->anchor);
    return object.points.empty() && object.form != Form::Point ? object.size / 2 : Vec2{};
}

class ObjectConverter {
public:
    ObjectConverter(Converter& converter, std::size_t layer, bool wholeTiles)
        : converter_(converter), index_(layer), wholeTiles_(wholeTiles || asksForPhysics(layer_.properties)) {}

    Body bodyOf(const Object& object) {
        const Affine toScene = frameOf(object).then(Affine::shift(layer_.offset)).then(converter_.toScene);
        Body body = bareBodyOf(object, toScene);
        const std::string owner = describeObject(object);
        applyPhysics(body, layer_.properties, layer_.name, converter_.notes);
        applyPhysics(body, object.properties, owner, converter_.notes);
        // From where the body would be without rounding, so that its shapes keep their digits as it moves.
        const Affine toBody = toScene.then(Affine::toLocal(Pose::at(toScene(pivotOf(object)), -object.rotation)));
        addFixtures(body, object, toBody, wholeTiles_ || asksForPhysics(object.properties), owner);
        if (auto image = imageOf(object, toBody, owner)) {
            image->order = layer_.sortsByY ? static_cast<int>(std::floor(object.position.y)) : nextOrder_++;
            body.images.push_back(std::move(*image));
        }
        return body;
    }

private:
    Body bareBodyOf(const Object& object, const Affine& toScene) const {
        converter_.requireInReach(Bounds::around(toScene(pivotOf(object))));
        Body body{.name = plainName(object.name),
                  .position = edit::roundLength(toScene(pivotOf(object))),
                  .angle = edit::roundAngle(std::remainder(-object.rotation, 360)),
                  .layer = layer_.name,
                  .metadata = {.properties = converter_.propertiesOf(object.properties)}};
        if (object.id != 0)
            body.metadata.properties.push_back({std::string(kTiledIdProperty), std::int64_t{object.id}});
        addTag(body.metadata, object.type);
        if (converter_.namesakes.at(object.name) > 1 || body.name != object.name) addTag(body.metadata, object.name);
        return body;
    }

    void addFixtures(Body& body, const Object& object, const Affine& toBody, bool wholeTile, const std::string& owner) {
        const auto add = [&](const Object& shape, const Affine& map) {
            std::optional<Fixture> fixture =
                converter_.fixtureIn(index_, {&object.properties, &shape.properties}, owner);
            if (!fixture) return;
            if (&shape != &object) label(*fixture, shape);
            for (Shape& one : converter_.notedShapesOf(shape, map, owner)) {
                if (converter_.reshape(*fixture, std::move(one), owner)) body.fixtures.push_back(*fixture);
            }
        };
        if (object.form != Form::Tile) return add(object, toBody);
        const Affine fromTile = placeInObject(object).then(toBody);
        const Tile* tile = entryOf(object.tile);
        if (tile && std::ranges::any_of(tile->shapes, hasOwnShape)) {
            for (const Object& shape : tile->shapes) add(shape, frameOf(shape).then(fromTile));
        } else if (wholeTile) {
            add(rectangleOf(pixelsOf(object.tile)), fromTile);
        } else {
            converter_.notes.add(
                "Tile objects get no fixture unless their tile has a shape or they have a property such as bodyType or "
                "sensor",
                owner);
        }
    }

    void label(Fixture& fixture, const Object& shape) {
        fixture.name = plainName(shape.name);
        fixture.metadata.properties = converter_.propertiesOf(shape.properties);
        addTag(fixture.metadata, shape.type);
        copiedProperties_.add(shape.properties.size(), 0);
    }

    std::optional<Image> imageOf(const Object& object, const Affine& toBody, const std::string& owner) {
        const auto art = object.form == Form::Tile ? artOf(object.tile) : std::nullopt;
        if (!art) return std::nullopt;
        if (art->picture.transparent)
            converter_.notes.add("A tileset's transparent colour shows on bodies; use a PNG's own transparency", owner);
        const Vec2 pixels = pixelsOf(object.tile);
        const Affine map = placeInObject(object).then(toBody);
        const bool flip = !map.mirrors();  // a picture's y is down
        const auto [path, isNew] = paths_.try_emplace(art->picture.file);
        if (isNew) path->second = relativePath(absolute(art->picture.file), folder_);
        converter_.requireInReach(Bounds{{}, pixels}.mapped(map));
        return Image{.file = path->second,
                     .source = art->part,
                     .center = edit::roundLength(map(pixels / 2)),
                     .angle = edit::roundAngle(degreesOf(flip ? -map.xAxis : map.xAxis)),
                     .size = sizeForFile({pixels.x * length(map.xAxis), pixels.y * length(map.yAxis)}),
                     .smooth = !converter_.isPixelArt,
                     .flip = flip,
                     .opacity = layer_.visible && object.visible ? object.opacity : 0,
                     .tint = layer_.tint};
    }

    Converter& converter_;
    std::size_t index_;
    const MapLayer& layer_ = converter_.map.layers[index_];
    bool wholeTiles_;
    int nextOrder_ = 0;
    std::filesystem::path folder_ = folderOf(converter_.map.files.front());
    std::map<std::filesystem::path, std::string> paths_;
    Quota copiedProperties_{kMostFixtures, "properties on the shapes of one layer's tile objects"};
};

}  // namespace

void addObjectBodies(Converter& converter, std::size_t layer, bool wholeTiles, std::vector<MapBody>& bodies,
                     const Progress& progress) {
    ObjectConverter objects(converter, layer, wholeTiles);
    progress.forEach(converter.map.layers[layer].objects, [&](const Object& object) {
        object.form == Form::Text ? converter.notes.add("Text objects are left out", converter.map.layers[layer].name)
                                  : bodies.push_back({layer, &object, objects.bodyOf(object)});
    });
}

}  // namespace b2scene::tiled
