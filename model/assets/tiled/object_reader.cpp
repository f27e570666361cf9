#include "model/assets/tiled/reading.h"
#include "model/assets/tiled/tiles.h"
#include "model/yaml/scalars.h"

namespace b2scene::tiled {
namespace {

/// "0,0 16,-8 32,0".
Points parsePoints(const Element& element) {
    const std::string text = element.text("points").value_or("");
    Points points;
    for (std::size_t start = text.find_first_not_of(' '); start != std::string::npos;) {
        const std::size_t end = text.find(' ', start);
        const std::string_view pair = std::string_view(text).substr(start, end - start);
        const std::size_t comma = pair.find(',');
        const auto x = yaml::parseNumber(pair.substr(0, comma));
        const auto y = comma == std::string_view::npos ? std::nullopt : yaml::parseNumber(pair.substr(comma + 1));
        if (!x || !y || length({*x, *y}) > kFarthestPixel)
            throw element.error(concat(quote(pair), " is not a point of the map, as 16,-8 is."));
        points.push_back({*x, *y});
        start = text.find_first_not_of(' ', end);
    }
    return points;
}

Points readOutline(const Element& object, const char* key) {
    if (object.xml()) return parsePoints(object.child(key));
    Points points;
    for (const Element& point : object.children("", key))
        points.push_back({point.pixels("x").value_or(0), point.pixels("y").value_or(0)});
    return points;
}

void readForm(const Element& element, Object& object) {
    constexpr std::array<std::pair<const char*, Form>, 6> kForms{{{"ellipse", Form::Ellipse},
                                                                  {"capsule", Form::Capsule},
                                                                  {"polygon", Form::Polygon},
                                                                  {"polyline", Form::Polyline},
                                                                  {"point", Form::Point},
                                                                  {"text", Form::Text}}};
    for (const auto& [key, form] : kForms) {
        const Element mark = element.child(key);
        if (!mark || (mark.json() && mark.json()->kind() == JsonKind::Flag && !mark.json()->flag())) continue;
        object.form = form;
        if (form != Form::Polygon && form != Form::Polyline) continue;
        object.points = readOutline(element, key);
        Quota(form == Form::Polygon ? kMostPolygonPoints : kMostChainPoints, "points in one object")
            .add(object.points.size(), element.offset());
    }
}

/// Lays what the element states over `object`.
void readStated(const Element& element, const Tilesets& tilesets, Reading& reading, Object& object) {
    object.id = element.integer("id", 0, 0, std::numeric_limits<int>::max());
    object.name = element.text("name").value_or(object.name);
    object.type = element.className().value_or(object.type);
    object.position = {element.pixels("x").value_or(0), element.pixels("y").value_or(0)};
    object.size = {element.pixels("width").value_or(object.size.x), element.pixels("height").value_or(object.size.y)};
    object.rotation = element.number("rotation", -1e6, 1e6).value_or(object.rotation);
    object.opacity = element.number("opacity", 0, 1).value_or(object.opacity);
    object.visible = element.flag("visible").value_or(object.visible);
    readForm(element, object);
    if (const auto gid = element.wholeNumber("gid", 0, std::numeric_limits<std::uint32_t>::max()); gid > 0) {
        object.form = Form::Tile;
        object.tile = requireTile(tilesets, static_cast<std::uint32_t>(*gid), element);
    }
    PropertyMap own = readProperties(element, reading);
    reading.inherit(own, object.properties, element);
    object.properties = std::move(own);
    reading.propertyBytes.add(object.name.size() + object.type.size(), element.offset());
}

const Object& templateIn(const std::filesystem::path& file, Reading& reading) {
    const auto [entry, isNew] = reading.templates.try_emplace(file);
    Object& object = entry->second;
    if (!isNew) return object;
    reading.open(file, [&](const Element& root) {
        if (!root.child("object")) throw root.error("This is not a template of Tiled.", ProblemCode::NotAScene);
        readStated(root.child("object"), readTilesets(root, reading), reading, object);
    });
    return object;
}

}  // namespace

Object readObject(const Element& element, const Tilesets& tilesets, Reading& reading) {
    reading.objects.add(1, element.offset());
    reading.reportAt(element);
    const auto source = element.text("template");
    Object object = source ? templateIn(reading.resolve(*source), reading) : Object();
    readStated(element, tilesets, reading, object);
    reading.points.add(object.points.size(), element.offset());

    if (object.form == Form::Tile) {
        const Vec2 pixels = pixelsOf(object.tile);
        object.size = {object.size.x == 0 ? pixels.x : object.size.x, object.size.y == 0 ? pixels.y : object.size.y};
    }
    if (const Tile* tile = entryOf(object.tile)) {
        if (object.type.empty()) object.type = tile->type;
        reading.propertyBytes.add(object.type.size(), element.offset());
        reading.inherit(object.properties, tile->properties, element);
    }
    reading.inheritFromClass(object.properties, object.type, element);
    return object;
}

}  // namespace b2scene::tiled
