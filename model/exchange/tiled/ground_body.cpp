#include <unordered_map>

#include "model/assets/tiled/tiles.h"
#include "model/exchange/tiled/converter.h"
#include "model/exchange/tiled/object_shapes.h"
#include "model/scene/shape_points.h"

namespace b2scene::tiled {
namespace {

/// The shapes of a tile layer that are alike in all else, and so are merged.
struct GroundKind {
    Fixture fixture;
    TileGround ground;
};

class GroundConverter {
public:
    GroundConverter(Converter& converter, std::size_t layer, bool wholeTiles, GroundQuotas& quotas)
        : converter_(converter), index_(layer), wholeTiles_(wholeTiles), quotas_(quotas) {}

    void place(Cell cell, std::uint32_t gid) {
        const auto [known, isNew] = stampsByGid_.try_emplace(gid);
        if (isNew) known->second = stampsOf(tileOf(map_.tilesets, gid));
        for (const auto& [kind, stamp] : known->second) kinds_[kind].ground.place(stamp, cell);
    }

    std::vector<Fixture> merge(const Progress& progress) {
        std::vector<Fixture> fixtures;
        const Affine toScene = Affine::shift(layer_.offset).then(converter_.toScene);
        for (GroundKind& kind : kinds_) {
            const auto add = [&](Shape shape) {
                if (converter_.reshape(kind.fixture, std::move(shape), layer_.name)) fixtures.push_back(kind.fixture);
            };
            // A loop senses only what crosses it, and Box2D 3 has no such sensor.
            progress.forEach(
                kind.fixture.sensor ? kind.ground.polygons(progress) : kind.ground.loops(), [&](Points outline) {
                    std::ranges::transform(outline, outline.begin(), toScene);
                    std::reverse(outline.begin() + 1, outline.end());  // y turns over, and the solid stays on the left
                    add(kind.fixture.sensor ? Shape(Polygon{std::move(outline)}) : Chain{std::move(outline), true});
                });
            for (Points& line : kind.ground.lines())
                std::ranges::for_each(shapesOf({.form = Form::Polyline, .points = std::move(line)}, toScene), add);
        }
        return fixtures;
    }

private:
    using Stamps = std::vector<std::pair<std::size_t, TileGround::Stamp>>;  // each with the index of its kind

    std::size_t kindOf(const Fixture& fixture) {
        const auto kind =
            static_cast<std::size_t>(std::ranges::find(kinds_, fixture, &GroundKind::fixture) - kinds_.begin());
        if (kind == kinds_.size()) kinds_.push_back({fixture, TileGround(map_.cellSize, quotas_)});
        Quota(kMostTileKinds, "different sets of physics properties in the tiles of one layer").add(kinds_.size(), 0);
        return kind;
    }

    Stamps stampsOf(const TileUse& tile) {
        static const Tile plain;
        const Tile& entry = entryOf(tile) ? *entryOf(tile) : plain;
        const bool isWhole = wholeTiles_ && std::ranges::none_of(entry.shapes, hasOwnShape);
        const std::vector<Object> whole{rectangleOf(map_.cellSize)};
        const Affine toCell = isWhole ? Affine() : placeInCell(tile, map_.cellSize);
        std::map<std::size_t, std::vector<Contour>> contours;
        Quota points(kMostTilePoints, "points in the shapes of one tile");
        for (const Object& shape : isWhole ? whole : entry.shapes) {
            auto fixture = converter_.fixtureIn(index_, {&entry.classProperties, &entry.properties, &shape.properties},
                                                layer_.name);
            if (!fixture || !hasOwnShape(shape)) continue;
            fixture->density.reset();
            // Ground that differed only in its tags would have seams, so solid tiles go without.
            if (fixture->sensor) {
                addTag(fixture->metadata, entry.type);
                addTag(fixture->metadata, shape.type);
            }
            std::vector<Contour>& ofKind = contours[kindOf(*fixture)];
            for (const Shape& one : converter_.notedShapesOf(shape, frameOf(shape).then(toCell), layer_.name))
                points.add(ofKind.emplace_back(contourOf(one)).points.size(), 0);
        }
        Stamps stamps;
        for (auto& [kind, shapes] : contours) stamps.emplace_back(kind, kinds_[kind].ground.define(std::move(shapes)));
        return stamps;
    }

    Converter& converter_;
    const Map& map_ = converter_.map;
    std::size_t index_;
    const MapLayer& layer_ = map_.layers[index_];
    bool wholeTiles_;
    GroundQuotas& quotas_;
    std::vector<GroundKind> kinds_;
    std::unordered_map<std::uint32_t, Stamps> stampsByGid_;
};

}  // namespace

std::optional<Body> groundBodyOf(Converter& converter, std::size_t layer, bool wholeTiles, GroundQuotas& quotas,
                                 const Progress& progress) {
    const MapLayer& tiles = converter.map.layers[layer];
    GroundConverter ground(converter, layer, wholeTiles, quotas);
    progress.stage(0, 0.5).forEach(tiles.cells.blocks(), [&ground](const auto& block) {
        CellGrid::forEachInBlock(block.first, block.second,
                                 [&ground](Cell cell, std::uint32_t gid) { ground.place(cell, gid); });
    });
    Body body{.name = tiles.name,
              .layer = tiles.name,
              .fixtures = ground.merge(progress.stage(0.5, 1)),
              .metadata = {{std::string(kGroundTag)}, converter.propertiesOf(tiles.properties)}};
    body.metadata.properties.push_back({std::string(kTiledLayerProperty), tiles.name});
    return body.fixtures.empty() ? std::nullopt : std::optional(std::move(body));
}

}  // namespace b2scene::tiled
