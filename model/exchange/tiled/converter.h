#pragma once

#include "model/exchange/tiled/conversion.h"
#include "model/exchange/tiled/tile_ground.h"

// The parts of convert(). They throw SourceError for what is past a limit.
namespace b2scene::tiled {

/// What objects and tile layers share.
class Converter {
public:
    Converter(const Map& source, const MapChoices& chosen, exchange::Notes& report);

    void requireInReach(const Bounds& bounds) const;
    Properties propertiesOf(const PropertyMap& given) const;

    /// Without its shape. The later of the `sources` win. Nothing if they say that it is not collidable.
    std::optional<Fixture> fixtureIn(std::size_t layer, std::initializer_list<const PropertyMap*> sources,
                                     const std::string& owner);
    /// False if Box2D cannot have the shape.
    bool reshape(Fixture& fixture, Shape shape, const std::string& owner);
    std::vector<Shape> notedShapesOf(const Object& object, const Affine& place, const std::string& owner);

    const Map& map;
    const MapChoices& choices;
    exchange::Notes& notes;
    Affine toScene;
    bool isPixelArt = false;
    std::map<std::string, std::size_t> namesakes;  // among the objects that become bodies

private:
    std::set<std::string> takenIds_;
    SceneQuotas quotas_;
};

/// Rounded, but never to nothing.
Vec2 sizeForFile(Vec2 size);
void addTag(Metadata& metadata, const std::string& tag);

/// With `wholeTiles`, a tile without shapes counts as its rectangle.
void addObjectBodies(Converter& converter, std::size_t layer, bool wholeTiles, std::vector<MapBody>& bodies,
                     const Progress& progress);

/// Nothing if no tile of the layer is solid.
std::optional<Body> groundBodyOf(Converter& converter, std::size_t layer, bool wholeTiles, GroundQuotas& quotas,
                                 const Progress& progress);

}  // namespace b2scene::tiled
