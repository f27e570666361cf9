#include "model/scene/field_builder.h"
#include "model/scene/fields.h"

namespace b2scene {
namespace fields {
namespace {

Section<Settings> worldSection() {
    const Section<World> inner = section<World>(
        "World",
        {
            field("gravity", &World::gravity).unit("m/s²").within(1e6).live().help("y is up"),
            field("hertz", &World::hertz)
                .label("Step rate")
                .unit("Hz")
                .atLeast(1)
                .atMost(10000)
                .live()
                .help("Steps in a simulated second"),
            field("velocity_iterations", &World::velocityIterations)
                .atLeast(0)
                .atMost(1000)
                .live()
                .help("More make stacks and joints firmer, at some cost"),
            field("position_iterations", &World::positionIterations)
                .atLeast(0)
                .atMost(1000)
                .live()
                .help("More resolve overlaps sooner, at some cost"),
            field("allow_sleep", &World::allowSleep).live().help("Bodies at rest stop being simulated"),
            field("warm_starting", &World::warmStarting).live().help("Each step starts from the last one's impulses"),
            field("continuous", &World::continuous).live().help("Fast bodies do not tunnel through static ones"),
            field("sub_stepping", &World::subStepping)
                .label("Sub-stepping")
                .live()
                .help("One continuous impact a step, for debugging"),
        });
    Section<Settings> world = lift<Settings>(inner, &Settings::world);
    world.key = "world";
    return world;
}

/// For what the map's dialog sets, which converts again as it does so.
template <class Item>
bool neverShown(const Item& /*item*/) {
    return false;
}

Section<Settings> mapSection() {
    Section<MapLink> inner = section<MapLink>(
        "Tiled map",
        {
            field("file", &MapLink::file).filePath().required().since(2).help("The map, relative to the scene"),
            field("pixels_per_meter", &MapLink::pixelsPerMeter)
                .unit("px/m")
                .atLeast(1e-3)
                .atMost(1e6)
                .required()
                .help("Of the map"),
            field("origin", &MapLink::origin).oneOf(kMapOriginKeys).help("The corner of the map that lies at [0, 0]"),
            field("new_layer_physics", &MapLink::newLayerPhysics)
                .oneOf(kMapPhysicsKeys)
                .help("The physics of a layer that is added in Tiled later"),
        });
    for (Field<MapLink>& row : inner.fields) {
        row.live = true;
        row.matters = neverShown<MapLink>;
    }
    Section<Settings> map = lift<Settings>(
        inner, [](auto& settings) -> auto& { return *settings.map; });
    map.key = "map";
    map.present = [](const Settings& settings) { return settings.map.has_value(); };
    map.open = [](Settings& settings) { settings.map.emplace(); };
    return map;
}

template <class Member>
Builder<Layer> mapLayerField(std::string_view key, Member Layer::*member) {
    return field(key, member).since(2).live().shownIf(neverShown<Layer>);
}

Table<Settings> settingsTable() {
    return {
        section<Settings>("Scene",
                          {
                              field("name", &Settings::name).live().help("The scene's title"),
                              field("description", &Settings::description)
                                  .role(Role::Prose)
                                  .live()
                                  .help("What the scene shows, or what to try"),
                              field("pixels_per_meter", &Settings::pixelsPerMeter)
                                  .unit("px/m")
                                  .positive()
                                  .live()
                                  .help("Sizes the images that you add"),
                              field("follow", &Settings::follow)
                                  .label("Camera follows")
                                  .role(Role::BodyName)
                                  .live()
                                  .help("The body that stays in view during play"),
                          }),
        mapSection(),
        worldSection(),
        section<Settings>("Game data",
                          {
                              field("properties", &Settings::properties)
                                  .role(Role::GameData)
                                  .live()
                                  .help("The game's own typed values"),
                          }),
    };
}

Table<Image> imageTable() {
    return {
        section<Image>(
            "Image",
            {
                field("name", &Image::name).help("Optional; the game finds the image by it"),
                field("file", &Image::file)
                    .filePath()
                    .required()
                    .help("A PNG, a JPEG or a Tiled map, relative to the scene"),
                field("source", &Image::source)
                    .unit("px")
                    .atLeast(0)
                    .atMost(1e9)
                    .since(2)
                    .shownIf([](const Image& image) { return image.mapLayer.empty(); })
                    .help("The part of the file that is shown, from its top left; auto is all of it"),
                field("map_layer", &Image::mapLayer)
                    .since(2)
                    .shownIf([](const Image& image) { return !image.mapLayer.empty(); })
                    .help("The one layer of a Tiled map that is shown"),
                field("center", &Image::center).metres().help("In its body's frame, or the world's for a backdrop"),
                field("angle", &Image::angle).degrees().help("Counter-clockwise"),
                field("size", &Image::size)
                    .metres()
                    .positive()
                    .help("Width and height; auto follows the scene's pixels per metre"),
                field("scale", &Image::scale)
                    .positive()
                    .atMost(1e6)
                    .since(2)
                    .shownIf([](const Image& image) { return image.repeat || (!image.size && image.scale != 1); })
                    .help("Multiplies a size that is auto, and that of each repetition"),
                field("repeat", &Image::repeat).since(2).help("Fills its size with copies, and is not stretched"),
                field("smooth", &Image::smooth).since(2).help("Off, pixel art stays sharp"),
                field("flip", &Image::flip).help("Mirrored left to right"),
                field("opacity", &Image::opacity).atLeast(0).atMost(1).help("0 is invisible, and 1 opaque"),
                field("tint", &Image::tint).help("Multiplies its colours"),
                field("order", &Image::order).help("Higher is drawn in front, within its layer"),
                layerField<Image>(),
            }),
        lift<Image>(metadataSection(), &Image::metadata),
    };
}

Table<Layer> layerTable() {
    return {section<Layer>(
        "Layer",
        {
            field("name", &Layer::name)
                .required()
                .since(2)
                .live()
                .help("Unique in the scene; items name their layer by it"),
            field("hidden", &Layer::hidden)
                .live()
                .help("Its items are not drawn in the editor; they are still simulated"),
            field("locked", &Layer::locked).live().help("Its items cannot be picked or moved in the viewport"),
            field("opacity", &Layer::opacity)
                .atLeast(0)
                .atMost(1)
                .live()
                .help("Of its items in the editor; 0 is invisible"),
            mapLayerField("map_layer", &Layer::mapLayer).help("The layer of the scene's map that it stands for"),
            mapLayerField("map_layer_id", &Layer::mapLayerId).atLeast(0).help("By which that is found after a rename"),
            mapLayerField("physics", &Layer::physics).oneOf(kMapPhysicsKeys).help("What bodies that layer gives"),
            mapLayerField("category", &Layer::category).role(Role::PresetName).help("Of the fixtures that it adds"),
        })};
}

Table<SceneInstance> instanceTable() {
    return {
        section<SceneInstance>(
            "Instance",
            {
                field("name", &SceneInstance::name)
                    .alwaysWritten()
                    .help("Unique in the scene; its items are named name/item"),
                field("scene", &SceneInstance::scene)
                    .label("Prefab")
                    .filePath(Role::ScenePath)
                    .required()
                    .since(2)
                    .help("The scene that it places, relative to this one"),
                field("position", &SceneInstance::position).metres().help("Where the prefab's origin is"),
                field("angle", &SceneInstance::angle).degrees().help("Counter-clockwise"),
                field("flip", &SceneInstance::flip).help("Mirrored left to right"),
                field("scale", &SceneInstance::scale).positive().atMost(1e6).help("1 is the prefab's own size"),
                layerField<SceneInstance>(),
            }),
        section<SceneInstance>(
            "Editor",
            {
                field("hidden", &SceneInstance::hidden).help("Not drawn in the editor; it is still simulated"),
                field("locked", &SceneInstance::locked).help("Cannot be picked or moved in the viewport"),
            }),
    };
}

}  // namespace
}  // namespace fields

template <>
const Table<Settings>& tableOf() {
    static const Table<Settings> table = fields::settingsTable();
    return table;
}

template <>
const Table<Image>& tableOf() {
    static const Table<Image> table = fields::imageTable();
    return table;
}

template <>
const Table<Layer>& tableOf() {
    static const Table<Layer> table = fields::layerTable();
    return table;
}

template <>
const Table<SceneInstance>& tableOf() {
    static const Table<SceneInstance> table = fields::instanceTable();
    return table;
}

}  // namespace b2scene
