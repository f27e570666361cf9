#include "model/exchange/tiled/conversion.h"

#include "model/assets/tiled/map_error.h"
#include "model/assets/tiled/map_picture.h"
#include "model/assets/tiled/tiles.h"
#include "model/base/files.h"
#include "model/exchange/tiled/converter.h"
#include "model/exchange/tiled/physics_properties.h"
#include "model/motion/rounding.h"

namespace b2scene::tiled {
namespace {

std::optional<Image> backdropOf(const Converter& converter, const MapLayer& layer, bool givesBodies) {
    const auto showsTile = [](const Object& object) { return object.form == Form::Tile; };
    if (layer.kind == LayerKind::Objects && (givesBodies || std::ranges::none_of(layer.objects, showsTile)))
        return std::nullopt;
    const Bounds bounds = converter.map.extent.mapped(converter.toScene);
    converter.requireInReach(bounds);
    return Image{.file = utf8Of(converter.map.files.front().filename()),
                 .mapLayer = layer.name,
                 .center = edit::roundLength(bounds.center()),
                 .size = sizeForFile(bounds.size()),
                 .smooth = !converter.isPixelArt,
                 .layer = layer.name};
}

void noteWhatIsNotDrawn(const Converter& converter, const MapLayer& layer) {
    if (layer.hasParallax) converter.notes.add("Layers with parallax are drawn without it", layer.name);
    if (layer.hasBlendMode) converter.notes.add("Layers with a blend mode are drawn without it", layer.name);
    const auto isAnimated = [](const TileUse& tile) { return entryOf(tile) && entryOf(tile)->firstFrame; };
    if (std::ranges::any_of(tilesOn(converter.map, layer), isAnimated))
        converter.notes.add("Animated tiles show their first frame", layer.name);
}

Conversion convertLayers(Converter& converter, std::span<const std::optional<bool>> wholeTiles,
                         const Progress& progress) {
    const std::vector<MapLayer>& layers = converter.map.layers;
    Conversion result{.properties = converter.propertiesOf(converter.map.properties)};
    GroundQuotas quotas;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const double share = 1 / static_cast<double>(layers.size());
        const Progress ofLayer =
            progress.stage(share * static_cast<double>(index), share * static_cast<double>(index + 1));
        const bool givesBodies = converter.choices.layers[index].physics != MapPhysics::None;
        result.backdrops.push_back(backdropOf(converter, layers[index], givesBodies));
        noteWhatIsNotDrawn(converter, layers[index]);
        if (!givesBodies) continue;
        addObjectBodies(converter, index, wholeTiles[index] == true, result.bodies, ofLayer);
        if (auto ground = groundBodyOf(converter, index, wholeTiles[index] == true, quotas, ofLayer))
            result.bodies.push_back({index, nullptr, std::move(*ground)});
    }
    return result;
}

}  // namespace

std::optional<bool> countsWholeTiles(const Map& map, const MapLayer& layer, MapPhysics physics) {
    if (physics == MapPhysics::None || physics == MapPhysics::Shapes || (layer.cells.empty() && layer.objects.empty()))
        return std::nullopt;
    const auto asks = [](const Object& object) { return asksForPhysics(object.properties); };
    return !hasShapes(map, layer) && std::ranges::none_of(layer.objects, asks);
}

Conversion convert(const Map& map, const MapChoices& choices, std::span<const std::optional<bool>> wholeTiles,
                   exchange::Notes& notes, const Progress& progress) {
    try {
        Converter converter(map, choices, notes);
        return convertLayers(converter, wholeTiles, progress);
    } catch (const SourceError& error) {
        throw MapError({.code = error.code, .message = error.what(), .file = utf8Of(map.files.front())});
    }
}

}  // namespace b2scene::tiled
