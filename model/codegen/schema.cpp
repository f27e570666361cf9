#include "model/codegen/schema.h"

#include <nlohmann/json.hpp>

#include "model/base/overloaded.h"
#include "model/scene/fields.h"
#include "model/scene/keys.h"
#include "model/scene/overrides.h"
#include "model/scene/scene.h"

namespace b2scene::codegen {
namespace schema {
namespace {

using Json = nlohmann::ordered_json;

Json either(std::initializer_list<Json> schemas) {
    return {{"anyOf", Json::array_t(schemas)}};
}

Json reference(std::string_view name) {
    return {{"$ref", concat("#/definitions/", name)}};
}

/// A section may be left empty.
Json listOf(Json item, std::string_view description) {
    return {{"description", description}, {"type", {"array", "null"}}, {"items", std::move(item)}};
}

Json twoOf(Json item) {
    return {{"type", "array"}, {"items", std::move(item)}, {"minItems", 2}, {"maxItems", 2}};
}

/// A YAML parser takes a name such as 7 or true for something else.
Json anyText() {
    return {{"type", {"string", "number", "boolean"}}};
}

Json anyColor() {
    return {{"type", "string"}, {"pattern", "^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$"}};
}

Json emptyMapping() {
    return {{"type", "object"}, {"properties", Json::object()}, {"additionalProperties", false}};
}

Json numberIn(const FieldInfo& field, std::string_view type) {
    Json number{{"type", type}};
    if (field.minimum > -kLargestNumber) number[field.excludesMinimum ? "exclusiveMinimum" : "minimum"] = field.minimum;
    if (field.maximum < kLargestNumber) number["maximum"] = field.maximum;
    return number;
}

Json gameData() {
    const auto under = [](const char* key, Json value) {
        Json mapping = emptyMapping();
        mapping["properties"][key] = std::move(value);
        mapping["required"] = {key};
        return mapping;
    };
    const Json single =
        either({anyText(), twoOf({{"type", "number"}}), under("color", anyColor()), under("body", anyText())});
    return {{"type", {"object", "null"}},
            {"additionalProperties", either({single, under("list", listOf(single, "Since format 2."))})}};
}

Json valuesOf(const FieldInfo& field) {
    const Json point = twoOf(numberIn(field, "number"));
    const Json names = either({anyText(), {{"type", {"array", "null"}}, {"items", anyText()}}});
    return std::visit(
        Overloaded{
            [](Unset) { return Json::object(); },
            [](bool) {
                return Json{{"type", "boolean"}};
            },
            [&](int) { return numberIn(field, "integer"); },
            [&](double) { return numberIn(field, "number"); },
            [&](Choice) {
                return Json{{"enum", Names(field.choices.begin(), field.choices.end())}};
            },
            [](const std::string&) { return anyText(); },
            [&](const Vec2&) { return Json(point); },
            [&](const Segment&) { return twoOf(point); },
            [&](const Points&) {
                return Json{{"type", "array"}, {"items", point}};
            },
            [&](const PixelRect&) {
                return Json{{"type", "array"}, {"items", numberIn(field, "integer")}, {"minItems", 4}, {"maxItems", 4}};
            },
            [](const Color&) { return anyColor(); },
            [&](const Names&) { return field.role == Role::Side ? twoOf(anyText()) : names; },
            [&](const CategorySet&) { return Json(names); },
            [&](const GroupChoice&) {
                return either({numberIn(field, "integer"), {{"type", "string"}}});
            },
            [](const Properties&) { return gameData(); },
        },
        field.prototype);
}

Json describeField(const FieldInfo& field) {
    Json result{
        {"description", field.unit.empty() ? std::string(field.help) : concat(field.help, " (", field.unit, ")")}};
    if (field.since > 1)
        result["description"] = concat(result["description"].get<std::string>(), ". Since format ", field.since, ".");
    result.update(valuesOf(field));
    if (field.role == Role::KeyName) result["examples"] = namedKeys();
    if (field.role == Role::Mask) result["examples"] = {"all"};
    if (field.required || field.alwaysWritten) return result;
    std::visit(Overloaded{
                   [&](Choice choice) { result["default"] = field.choices[static_cast<std::size_t>(choice)]; },
                   [&](const Vec2& point) {
                       result["default"] = {point.x, point.y};
                   },
                   [&]<class Type>(const Type& value) {
                       if constexpr (std::is_arithmetic_v<Type>) result["default"] = value;
                   },
               },
               field.defaultValue);
    return result;
}

/// The keys that such an item can have. A shape or another nested mapping is a key too.
template <class Item>
Json mappingOf(const Item& item = {}) {
    Json mapping = emptyMapping();
    for (const Section<Item>& section : tableOf<Item>()) {
        if (section.key.empty() && !section.appliesTo(item)) continue;
        Json& home = section.key.empty() ? mapping : mapping["properties"][std::string(section.key)];
        if (home.is_null()) {
            home = emptyMapping();
            home["description"] = section.label;
            if (!section.open) home["type"] = {"object", "null"};
        }
        for (const Field<Item>& field : section.fields) {
            home["properties"][std::string(field.key)] = describeField(field);
            if (field.required) home["required"].push_back(field.key);
        }
    }
    return mapping;
}

Json fixtureMapping() {
    Json fixture = mappingOf<Fixture>();
    for (const std::string_view shape : kShapeKeys) fixture["oneOf"].push_back({{"required", {shape}}});
    return fixture;
}

Json bodyMapping() {
    Json body = mappingOf<Body>();
    body["properties"]["fixtures"] = listOf(reference("fixture"), "Its shapes, each with a material and a filter");
    body["properties"]["images"] = listOf(reference("image"), "Pictures that move with it");
    return body;
}

/// A joint's type decides which other keys it has.
Json jointMapping() {
    Json joint{{"type", "object"}, {"required", {"type"}}};
    joint["properties"]["type"] = describeField(*findField(Joint{}, "", "type"));
    for (std::size_t index = 0; index < kJointTypeKeys.size(); ++index) {
        Json condition{{"required", {"type"}}};
        condition["properties"]["type"]["const"] = kJointTypeKeys[index];
        joint["allOf"].push_back(
            {{"if", condition}, {"then", mappingOf(Joint{.kind = defaultJointKind(static_cast<JointType>(index))})}});
    }
    return joint;
}

/// It takes the keys of any item of its kind, and needs none of them.
Json overrideMapping() {
    Json kinds = Json::array();
    for (std::size_t index = 0; index < kOverrideKeys.size(); ++index) {
        Json& mapping = kinds.emplace_back(emptyMapping());
        mapping["required"] = {kOverrideKeys[index]};
        mapping["properties"][std::string(kOverrideKeys[index])] = anyText();
        visitKind(static_cast<OverrideKind>(index), [&mapping]<class Item>(std::type_identity<Item> /*type*/) {
            for (const Section<Item>& section : tableOf<Item>()) {
                Json& home =
                    section.key.empty() ? mapping : mapping["properties"][std::string(section.key)] = emptyMapping();
                for (const Field<Item>& field : section.fields) {
                    const Json values = valuesOf(field);
                    home["properties"][std::string(field.key)] =
                        field.inherits || field.isOptional() ? either({values, {{"type", "null"}}}) : values;
                }
            }
        });
        mapping["properties"].erase("name");
    }
    return {{"anyOf", std::move(kinds)}};
}

Json instanceMapping() {
    Json instance = mappingOf<SceneInstance>();
    instance["properties"]["overrides"] = listOf(overrideMapping(), "Where its items differ from the prefab's");
    return instance;
}

Json testMapping() {
    Json test = mappingOf<LevelTest>();
    test["properties"]["keys"] = listOf(mappingOf<KeyHold>(), "What is held down, and when");
    test["properties"]["expect"] = listOf(mappingOf<Expectation>(), "What must hold");
    return test;
}

Json collisionSection() {
    Json matrix = mappingOf<Collision>();
    matrix["type"] = {"object", "string", "null"};
    matrix["description"] = "What collides with what, or the path of another scene that says so";
    matrix["properties"].update(Json{
        {"categories", listOf(mappingOf<Category>(), "The matrix's rows and columns")},
        {"pairs", listOf(twoOf(anyText()), "The ticked cells")},
        {"presets", listOf(mappingOf<Preset>(), "Named filters that the grid cannot express")},
        {"groups", listOf(mappingOf<Group>(), "Named group indexes")},
        {"materials", listOf(mappingOf<Material>(), "Named values that fixtures share")},
        {"exports", listOf(mappingOf<Export>(), "Where the matrix was last exported")},
    });
    matrix["properties"]["categories"]["maxItems"] = kCategoryLimit;
    return matrix;
}

Json wholeScene() {
    Json scene{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", concat("b2scene, format ", kFormat)}};
    scene.update(mappingOf<Settings>());
    scene["required"] = {"b2scene"};
    scene["properties"].update(Json{
        {"b2scene",
         {{"description", "The format's number"}, {"type", "integer"}, {"minimum", 1}, {"maximum", kFormat}}},
        {"collision", collisionSection()},
        {"bodies", listOf(reference("body"), "Created in this order")},
        {"joints", listOf(reference("joint"), "Created in this order, after the bodies")},
        {"layers", listOf(mappingOf<Layer>(), "From back to front")},
        {"instances", listOf(instanceMapping(), "Other scenes, placed in this order after its own items")},
        {"images", listOf(reference("image"), "Backdrops")},
        {"controls", listOf(mappingOf<Control>(), "Keys that drive the scene in Play")},
        {"rules", listOf(mappingOf<Rule>(), "What a touch does in Play")},
        {"tests", listOf(testMapping(), "Playings of the scene, and what must come of them")},
        {"converted",
         {{"description", "Digests of what the Tiled map last gave. Since format 2."}, {"type", "string"}}},
    });
    scene["definitions"] = {{"body", bodyMapping()},
                            {"fixture", fixtureMapping()},
                            {"joint", jointMapping()},
                            {"image", mappingOf<Image>()}};
    return scene;
}

}  // namespace
}  // namespace schema

std::string sceneSchema() {
    return schema::wholeScene().dump(2) + "\n";
}

}  // namespace b2scene::codegen
