#include "model/exchange/tiled/physics_properties.h"

#include "model/base/overloaded.h"
#include "model/scene/fields.h"
#include "model/yaml/scalars.h"

namespace b2scene::tiled {
namespace {

/// A scene's key for a property's name, or nothing.
std::string_view sceneKeyOf(const std::string& name) {
    static const std::map<std::string, std::string_view> keys{{"bodytype", "type"},
                                                              {"static", "static"},
                                                              {"dynamic", "dynamic"},
                                                              {"kinematic", "kinematic"},
                                                              {"fixedrotation", "fixed_rotation"},
                                                              {"isfixedrotation", "fixed_rotation"},
                                                              {"bullet", "bullet"},
                                                              {"isbullet", "bullet"},
                                                              {"gravityscale", "gravity_scale"},
                                                              {"lineardamping", "linear_damping"},
                                                              {"angulardamping", "angular_damping"},
                                                              {"density", "density"},
                                                              {"friction", "friction"},
                                                              {"restitution", "restitution"},
                                                              {"bounce", "restitution"},
                                                              {"sensor", "sensor"},
                                                              {"issensor", "sensor"},
                                                              {"oneway", "one_way"},
                                                              {"surfacespeed", "surface_speed"},
                                                              {"collidable", "collidable"},
                                                              {"collides", "collidable"}};
    std::string word = lowercase(name.substr(name.rfind('.') + 1));  // also as a member of a class
    std::erase_if(word, [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
    const auto found = keys.find(word);
    return found == keys.end() ? "" : found->second;
}

std::string spelled(const PropertyValue& value) {
    return std::visit(Overloaded{
                          [](bool flag) { return std::string(flag ? "true" : "false"); },
                          [](std::int64_t number) { return concat(number); },
                          [](double number) { return concat(number); },
                          [](const std::string& text) {
                              const std::size_t first = text.find_first_not_of(' ');
                              return first == std::string::npos
                                         ? ""
                                         : lowercase(text.substr(first, text.find_last_not_of(' ') + 1 - first));
                          },
                          [](const auto& /*other*/) { return std::string("?"); },
                      },
                      value);
}

std::optional<bool> flagIn(const std::string& text) {
    return text == "0" || text == "1" ? text == "1" : yaml::parseFlag(text);
}

std::optional<Value> valueFor(const FieldInfo& field, const std::string& text) {
    if (std::holds_alternative<bool>(field.prototype)) return flagIn(text);
    if (std::holds_alternative<double>(field.prototype)) return yaml::parseNumber(text);
    // libGDX says DynamicBody, and Box2D b2_dynamicBody.
    const auto choice = std::ranges::find_if(field.choices, [&text](std::string_view key) {
        return text == key || text == concat(key, "body") || text == concat("b2_", key, "body");
    });
    if (choice == field.choices.end()) return std::nullopt;
    return static_cast<Choice>(choice - field.choices.begin());
}

template <class Item>
void applyToFields(Item& item, const PropertyMap& properties, const std::string& owner, exchange::Notes& notes) {
    for (const auto& [name, given] : properties) {
        std::string_view key = sceneKeyOf(name);
        std::string text = key.empty() ? "" : spelled(given);
        if (std::ranges::count(kBodyTypeKeys, key) > 0 && flagIn(text) == true) text = std::exchange(key, "type");
        const Field<Item>* field = text.empty() ? nullptr : findField(item, "", key);
        if (!field) continue;
        const auto value = valueFor(*field, text);
        if (const auto fault = value ? rangeError(*field, *value) : concat("cannot be ", quote(text))) {
            notes.add(concat("The property ", quote(name), " has no effect, since it ", *fault), owner);
        } else {
            field->set(item, *value);
        }
    }
}

}  // namespace

bool asksForPhysics(const PropertyMap& properties) {
    return isCollidable(properties).value_or(std::ranges::any_of(properties, [](const auto& property) {
        if (sceneKeyOf(property.first).empty()) return false;
        const std::string text = spelled(property.second);
        return !text.empty() && yaml::parseFlag(text) != false;
    }));
}

std::optional<bool> isCollidable(const PropertyMap& properties) {
    for (const auto& [name, value] : properties) {
        if (sceneKeyOf(name) == "collidable") return flagIn(spelled(value));
    }
    return std::nullopt;
}

void applyPhysics(Body& body, const PropertyMap& properties, const std::string& owner, exchange::Notes& notes) {
    applyToFields(body, properties, owner, notes);
}

void applyPhysics(Fixture& fixture, const PropertyMap& properties, const std::string& owner, exchange::Notes& notes) {
    applyToFields(fixture, properties, owner, notes);
}

}  // namespace b2scene::tiled
