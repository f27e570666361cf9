#include "model/edit/properties.h"

#include <algorithm>

#include "model/base/overloaded.h"
#include "model/base/refusal.h"
#include "model/yaml/scalars.h"
#include "model/yaml/scene_reader.h"
#include "model/yaml/value_writer.h"

namespace b2scene::edit {
namespace {

std::optional<ListedValue> asListed(const PropertyValue& value) {
    return std::visit(Overloaded{[](const PropertyList& /*list*/) { return std::optional<ListedValue>(); },
                                 [](const auto& single) { return std::optional<ListedValue>(single); }},
                      value);
}

}  // namespace

Properties withProperty(Properties properties, const std::string& name, PropertyValue value) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    (found == properties.end() ? properties.emplace_back(Property{name}) : *found).value = std::move(value);
    return properties;
}

Properties withoutProperty(Properties properties, const std::string& name) {
    std::erase_if(properties, [&name](const Property& property) { return property.name == name; });
    return properties;
}

Properties withPropertyRenamed(Properties properties, const std::string& name, const std::string& newName) {
    if (newName.empty()) throw Refusal("A property needs a name.");
    for (Property& property : properties) {
        if (property.name == name) {
            property.name = newName;
        } else if (property.name == newName) {
            throw Refusal(concat("There is a property named ", quote(newName), " already."));
        }
    }
    return properties;
}

PropertyList parsePropertyList(const std::string& text) {
    const ReadResult read = readScene(concat("b2scene: 2\nproperties: {value: {list: [", text, "]}}"));
    if (!read.scene || read.scene->settings.properties.size() != 1)
        throw Refusal("That is no list. Separate its values by commas, as in: gold, key, 3");
    return std::get<PropertyList>(read.scene->settings.properties.front().value);
}

std::string formatPropertyList(const PropertyList& list) {
    Names parts;
    for (const ListedValue& one : list) parts.push_back(yaml::formatProperty(asProperty(one), yaml::Context::Flow));
    return join(parts, ", ");
}

PropertyValue convertedLike(const PropertyValue& value, const PropertyValue& like) {
    if (value.index() == like.index()) return value;
    if (const auto* list = std::get_if<PropertyList>(&value); list && list->size() == 1)
        return convertedLike(asProperty(list->front()), like);
    const auto* link = std::get_if<BodyLink>(&value);
    const auto* given = link ? &link->body : std::get_if<std::string>(&value);
    const std::string text = given ? *given : yaml::formatProperty(value, yaml::Context::Block);
    const std::optional<bool> flag = yaml::parseFlag(text);
    const double number = flag ? static_cast<double>(*flag) : yaml::parseNumber(text).value_or(0);
    return std::visit(Overloaded{
                          [&](bool /*type*/) -> PropertyValue { return number != 0; },
                          [&](std::int64_t /*type*/) -> PropertyValue {
                              return std::int64_t{std::llround(std::clamp(number, -9e18, 9e18))};
                          },
                          [&](double /*type*/) -> PropertyValue { return number; },
                          [&](const std::string& /*type*/) -> PropertyValue { return text; },
                          [&](Vec2 vector) -> PropertyValue { return vector; },
                          [&](Color color) -> PropertyValue { return parseColor(text).value_or(color); },
                          [&](const BodyLink& /*type*/) -> PropertyValue { return BodyLink{given ? text : ""}; },
                          [&](const PropertyList& /*type*/) -> PropertyValue {
                              return text.empty() ? PropertyList() : PropertyList{*asListed(value)};
                          },
                      },
                      like);
}

}  // namespace b2scene::edit
