#include "model/assets/tiled/map_reader.h"

#include "model/assets/tiled/reading.h"
#include "model/scene/names.h"

namespace b2scene::tiled {
namespace {

void requireOrthogonalMap(const Element& root) {
    const auto orientation = root.text("orientation");
    if (root.xml() ? std::string_view(root.xml()->name()) != "map" : !orientation)
        throw root.error("This is not a map of Tiled.", ProblemCode::NotAScene);
    if (orientation.value_or("orthogonal") == "orthogonal") return;
    throw root.error(concat("This map is ", orientation == "staggered" ? "isometric (staggered)" : *orientation,
                            ", and only an orthogonal map can be imported."),
                     ProblemCode::NotAScene);
}

Bounds extentOfCells(const Map& map) {
    Bounds cells;
    for (const MapLayer& layer : map.layers)
        layer.cells.forEach([&cells](Cell cell, std::uint32_t /*gid*/) {
            cells.include(Vec2{1.0 * cell.x, 1.0 * cell.y});
        });
    if (cells.empty()) return map.extent;
    return Bounds{cells.lower, cells.upper + Vec2{1, 1}}.mapped(Affine::stretch(map.cellSize));
}

/// A scene's layers need names of their own, without a '/'.
void nameLayers(std::vector<MapLayer>& layers) {
    std::set<std::string> wishes;
    for (MapLayer& layer : layers) {
        layer.name = layer.name.empty() ? "Layer" : plainName(layer.name);
        wishes.insert(layer.name);
    }
    // The oldest keeps the name, wherever it is moved.
    std::vector<MapLayer*> byAge;
    byAge.reserve(layers.size());
    for (MapLayer& layer : layers) byAge.push_back(&layer);
    std::ranges::stable_sort(byAge, {}, &MapLayer::id);
    NameSource others([&wishes](const std::string& name) { return wishes.contains(name); });
    std::set<std::string> given;
    for (MapLayer* layer : byAge) {
        if (!given.insert(layer->name).second) layer->name = others.like(layer->name + " 2");
    }
}

class MapReader {
public:
    explicit MapReader(Reading& reading) : reading_(reading) {}

    Map read(const Element& root) {
        requireOrthogonalMap(root);
        readClasses(std::filesystem::path(reading_.files.front()), reading_);
        map_.cellSize = PixelRect{0, 0, root.integer("tilewidth", 1, 1, kLargestTile),
                                  root.integer("tileheight", 1, 1, kLargestTile)}
                            .size();
        const PixelRect grid{0, 0, std::max(1, root.integer("width", 1, 0, kFarthestCell)),
                             std::max(1, root.integer("height", 1, 0, kFarthestCell))};
        map_.extent = {{}, Affine::stretch(map_.cellSize)(grid.size())};
        map_.infinite = root.flag("infinite").value_or(false);
        const std::string order = root.text("renderorder").value_or("");
        map_.drawsLeftward = order.starts_with("left");
        map_.drawsUpward = order.ends_with("up");
        map_.properties = propertiesOf(root);
        map_.tilesets = readTilesets(root, reading_);
        if (const auto color = root.color("backgroundcolor"))
            map_.layers.push_back({.kind = LayerKind::Background, .name = "Background color", .color = *color});
        readLayersIn(root, {});
        nameLayers(map_.layers);
        if (map_.infinite) map_.extent = extentOfCells(map_);
        map_.files = reading_.files;
        return std::move(map_);
    }

private:
    PropertyMap propertiesOf(const Element& element) {
        PropertyMap properties = readProperties(element, reading_);
        reading_.inheritFromClass(properties, element.text("class").value_or(""), element);
        return properties;
    }

    void readLayersIn(const Element& parent, const MapLayer& group) {
        Quota(kDeepestGroup, "levels of groups").add(group.aliases.size(), parent.offset());
        if (parent.xml()) {
            for (const pugi::xml_node child : parent.xml()->children()) readLayer(Element(child), child.name(), group);
        } else {
            for (const Element& child : parent.children("", "layers"))
                readLayer(child, child.text("type").value_or(""), group);
        }
    }

    void readLayer(const Element& element, std::string_view kind, const MapLayer& group) {
        const bool hasTiles = kind == "layer" || kind == "tilelayer";
        if (!hasTiles && kind != "objectgroup" && kind != "imagelayer" && kind != "group") return;
        layers_.add(1, element.offset());
        MapLayer layer = layerIn(group, element);
        if (kind == "group") return readLayersIn(element, layer);
        if (hasTiles) {
            layer.cells = readCells(element, map_.tilesets, map_.infinite, reading_);
        } else if (kind == "objectgroup") {
            readObjects(element, layer);
        } else {
            layer.kind = LayerKind::Image;
            layer.picture = readPicture(element, reading_);
            layer.repeatsX = element.flag("repeatx").value_or(false);
            layer.repeatsY = element.flag("repeaty").value_or(false);
            // Before Tiled 0.15, these were an image layer's offset.
            layer.offset = layer.offset + Vec2{element.pixels("x").value_or(0), element.pixels("y").value_or(0)};
        }
        map_.layers.push_back(std::move(layer));
    }

    MapLayer layerIn(const MapLayer& group, const Element& element) {
        const Color tint = element.color("tintcolor").value_or(Color());
        const auto scrollsApart = [&element](const char* key) { return element.pixels(key).value_or(1) != 1; };
        MapLayer layer{
            .id = element.integer("id", 0, 0, std::numeric_limits<int>::max()),
            .name = element.text("name").value_or(""),
            .aliases = group.aliases,
            .offset = group.offset + Vec2{element.pixels("offsetx").value_or(0), element.pixels("offsety").value_or(0)},
            .visible = group.visible && element.flag("visible").value_or(true),
            .tint = (group.tint * tint).withOpacity(element.number("opacity", 0, 1).value_or(1)),
            .hasParallax = group.hasParallax || scrollsApart("parallaxx") || scrollsApart("parallaxy"),
            .hasBlendMode = group.hasBlendMode || element.text("mode").value_or("normal") != "normal",
            .properties = propertiesOf(element)};
        reading_.inherit(layer.properties, group.properties, element);
        layer.aliases.push_back(layer.name);
        return layer;
    }

    void readObjects(const Element& element, MapLayer& layer) {
        layer.kind = LayerKind::Objects;
        for (const Element& object : element.children("object", "objects"))
            layer.objects.push_back(readObject(object, map_.tilesets, reading_));
        layer.sortsByY = element.text("draworder") != "index";
        if (layer.sortsByY)
            std::ranges::stable_sort(layer.objects, {}, [](const Object& one) { return one.position.y; });
    }

    Reading& reading_;
    Map map_;
    Quota layers_{kMostMapLayers, "layers and groups"};
};

}  // namespace

bool looksLikeMap(std::string_view text) {
    const auto has = [text](std::string_view words) { return text.find(words) != std::string_view::npos; };
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) return false;
    if (text[first] == '<') return has("<map") && has("tilewidth");
    return text[first] == '{' && has("\"orientation\"") && has("\"tilewidth\"") && has("\"layers\"");
}

Map readMap(const std::filesystem::path& file, const Progress& progress, const FileSource& source) {
    Reading reading(source, progress);
    Map map;
    reading.open(file, [&](const Element& root) { map = MapReader(reading).read(root); });
    return map;
}

}  // namespace b2scene::tiled
