#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/scene/image.h"
#include "model/scene/level_tests.h"
#include "model/scene/rule.h"

namespace b2scene {

struct World {
    Vec2 gravity{0, -10};  // m/s²
    double hertz = 60;
    int velocityIterations = 8;
    int positionIterations = 3;
    bool allowSleep = true;
    bool warmStarting = true;
    bool continuous = true;
    bool subStepping = false;
    bool operator==(const World&) const = default;
};

enum class Trigger { Held, Pressed };

/// A key bound to a joint's motor speed, or to one effect on a body.
struct Control {
    std::string key;
    Trigger when = Trigger::Held;
    bool grounded = false;  // it acts only while its body stands on something
    std::string joint;
    std::optional<double> motorSpeed;  // in the joint's own unit
    std::string body;
    std::optional<Vec2> force;        // N
    std::optional<Vec2> impulse;      // N·s
    std::optional<double> torque;     // N·m
    std::optional<double> velocityX;  // m/s
    std::optional<double> velocityY;  // m/s
    bool coast = false;               // a held velocity lasts when the key is let go
    bool slide = false;               // while it acts, the body has friction only with what it stands on
    Comments comments;
    std::optional<InstanceId> placedBy;  // see Scene
    bool operator==(const Control&) const = default;
};

/// What a layer of a map gives besides its picture. With `Shapes` that is what has a shape in Tiled. The last two also
/// take the whole rectangle of each tile, in a layer where nothing has one.
enum class MapPhysics { None, Shapes, Solid, Sensor };

/// In the order of MapPhysics.
constexpr std::array<std::string_view, 4> kMapPhysicsKeys{"none", "shapes", "solid", "sensor"};

enum class MapOrigin { BottomLeft, TopLeft };

/// In the order of MapOrigin.
constexpr std::array<std::string_view, 2> kMapOriginKeys{"bottom_left", "top_left"};

/// The properties by which the bodies of a map's objects and tile layers are known.
constexpr std::string_view kTiledIdProperty = "tiled_id";
constexpr std::string_view kTiledLayerProperty = "tiled_layer";

inline bool marksMapBody(const Property& property) {
    return property.name == kTiledIdProperty || property.name == kTiledLayerProperty;
}

/// The Tiled map that a scene follows.
struct MapLink {
    std::string file;  // relative to the scene
    double pixelsPerMeter = 32;
    MapOrigin origin = MapOrigin::BottomLeft;
    MapPhysics newLayerPhysics = MapPhysics::None;  // what a layer gives that is added in Tiled later
    bool operator==(const MapLink&) const = default;
};

/// It changes no simulation.
struct Layer {
    std::string name;
    bool hidden = false;
    bool locked = false;
    double opacity = 1;
    // Where it stands for a layer of the scene's map.
    std::string mapLayer;
    int mapLayerId = 0;  // 0 in a map from before Tiled 1.2
    MapPhysics physics = MapPhysics::None;
    std::string category;  // of the fixtures that the map adds
    Comments comments;
    bool operator==(const Layer&) const = default;
};

/// As a layer that stands for none of a map.
inline Layer withoutMap(const Layer& layer) {
    return {.name = layer.name,
            .hidden = layer.hidden,
            .locked = layer.locked,
            .opacity = layer.opacity,
            .comments = layer.comments};
}

/// All of a scene but its matrix, bodies, joints and instances.
struct Settings {
    std::string name;
    std::string description;
    double pixelsPerMeter = 100;
    World world;
    std::vector<Layer> layers;  // from back to front
    std::vector<Image> images;  // backdrops
    std::vector<Control> controls;
    std::vector<Rule> rules;
    std::vector<LevelTest> tests;
    std::string follow;  // the body that the camera follows
    Properties properties;
    std::optional<MapLink> map;
    std::string converted;  // digests of what the map last gave; see exchange/tiled/record.h
    Comments comments;
    Comments closingComments;  // at the end of the file
    bool operator==(const Settings&) const = default;
};

}  // namespace b2scene
