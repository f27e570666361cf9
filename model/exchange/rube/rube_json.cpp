#include "model/exchange/rube/rube_json.h"

#include <utility>

#include "model/base/box2d_math.h"
#include "model/base/overloaded.h"
#include "model/edit/properties.h"
#include "model/exchange/exact_numbers.h"
#include "model/scene/field.h"

namespace b2scene::exchange::rube {
namespace {

float nearestFloat(double value) {
    return toFloat(std::clamp(value, -kLargestNumber, kLargestNumber));
}

}  // namespace

Json floatJson(float value) {
    return shortest(value);
}

Json vectorJson(const b2Vec2& vector) {
    return {{"x", floatJson(vector.x)}, {"y", floatJson(vector.y)}};
}

Json verticesJson(std::span<const b2Vec2> points) {
    Json xs = Json::array();
    Json ys = Json::array();
    for (const b2Vec2& point : points) {
        xs.push_back(floatJson(point.x));
        ys.push_back(floatJson(point.y));
    }
    return {{"x", std::move(xs)}, {"y", std::move(ys)}};
}

Json colorJson(Color color) {
    return {color.red, color.green, color.blue, color.alpha};
}

void addProperties(Json& item, const Properties& properties, std::string_view label, Notes& notes) {
    for (const Property& property : properties) {
        Json entry{{"name", property.name}};
        std::visit(Overloaded{
                       [&](bool flag) { entry["bool"] = flag; },
                       [&](std::int64_t number) {
                           if (std::in_range<std::int32_t>(number)) {
                               entry["int"] = number;
                           } else {
                               entry["string"] = concat(number);
                               notes.add("Whole-number properties beyond 32 bits become strings", label);
                           }
                       },
                       [&](double number) { entry["float"] = floatJson(nearestFloat(number)); },
                       [&](const std::string& text) { entry["string"] = text; },
                       [&](Vec2 v) {
                           entry["vec2"] = vectorJson({nearestFloat(v.x), nearestFloat(v.y)});
                       },
                       [&](Color color) { entry["color"] = colorJson(color); },
                       [&](const BodyLink& link) {
                           entry["string"] = link.body;
                           notes.add("Properties that name a body become strings", label);
                       },
                       [&](const PropertyList& list) {
                           entry["string"] = edit::formatPropertyList(list);
                           notes.add("Properties that are lists become strings, with commas", label);
                       },
                   },
                   property.value);
        item["customProperties"].push_back(std::move(entry));
    }
}

void addMetadata(Json& item, const Metadata& metadata, std::string_view label, Notes& notes) {
    addProperties(item, metadata.properties, label, notes);
    if (!metadata.tags.empty()) notes.add("The format has no tags", label);
}

}  // namespace b2scene::exchange::rube
