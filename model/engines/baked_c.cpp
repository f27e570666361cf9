#include <cmath>
#include <limits>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "model/codegen/identifiers.h"
#include "model/codegen/source_text.h"
#include "model/engines/baking.h"

// The initialisers follow the structs of resources/runtimes/box2d-3/b2scene.h, member by member: C++11 has no others.
namespace b2scene::engines {
namespace {

constexpr std::string_view kCSource = R"(// @signature@
#pragma once

#include "b2scene.h"

#if B2S_BAKED_VERSION != @version@
#error "This level was baked for another release of the b2scene runtime."
#endif
@arrays@
static const b2sLevel @name@ = @level@;
)";

/// What the item has under that key, or else null, which is written as zero.
const Tree& part(const Tree& item, const char* key) {
    static const Tree kNothing;
    return item.contains(key) ? item[key] : kNothing;
}

std::string cFloat(const Tree& number) {
    const std::string digits = fmt::format("{}", number.is_null() ? 0 : number.get<float>());
    return digits + (digits.find_first_of(".e") == std::string::npos ? ".0f" : "f");
}

std::string cBool(const Tree& flag) {
    return flag == true ? "true" : "false";
}

std::string cText(const Tree& text) {
    return codegen::cLiteral(text.get_ref<const std::string&>());
}

std::string braced(const Names& members) {
    return concat("{", join(members, ", "), "}");
}

std::string cVector(const Tree& vector) {
    return braced({cFloat(part(vector, "x")), cFloat(part(vector, "y"))});
}

std::string cColor(const Tree& color) {
    return fmt::format("0x{:02X}{:02X}{:02X}{:02X}", color.at("r").get<int>(), color.at("g").get<int>(),
                       color.at("b").get<int>(), color.at("a").get<int>());
}

std::string cFilter(const Tree& filter) {
    const auto bits = [&filter](const std::string& key) {
        return filter.at(key + "_high").get<Bits>() << 32 | filter.at(key).get<Bits>();
    };
    const bool isAll = filter.at("mask_is_all");
    return fmt::format("{{UINT64_C({:#x}), {}, {}}}", bits("category"),
                       isAll ? "UINT64_MAX" : fmt::format("UINT64_C({:#x})", bits("mask")),
                       filter.at("group").get<int>());
}

class CWriter {
public:
    explicit CWriter(std::string name) : name_(std::move(name)) {}

    std::string write(BakedLevel& level, const Progress& progress) {
        Names bodies;
        for (std::size_t index = 0; index < level.bodyCount(); ++index) {
            progress.report(index, level.bodyCount());
            const Tree body = level.body(index);
            bodyIndexes_[body.at("name")] = index;
            bodies.push_back(bodyOf(body));
        }
        Names byName;
        for (const auto& [name, index] : bodyIndexes_) byName.push_back(concat(index));
        Names joints;
        for (std::size_t index = 0; index < level.jointCount(); ++index) joints.push_back(jointOf(level.joint(index)));

        const Tree head = level.head();
        const Tree& world = head.at("world");
        const std::string whole =
            braced({labelOf(head), cText(head.at("description")), cText(head.at("follow")),
                    cFloat(head.at("pixels_per_meter")), cVector(world.at("gravity")), cFloat(world.at("hertz")),
                    cBool(world.at("allow_sleep")), cBool(world.at("continuous")),
                    listOf(Array::Numbers, head.at("own_groups"), [](const Tree& group) { return group.dump(); }),
                    listOf(Array::Layers, head.at("layers"),
                           [](const Tree& layer) { return braced({cText(layer.at("name"))}); }),
                    imagesOf(head), store(Array::Bodies, bodies), placeOf(Array::Numbers, byName),
                    store(Array::Joints, joints)});
        return codegen::fill(kCSource, {{"signature", std::string(codegen::kBakedSignature)},
                                        {"version", concat(kBakedVersion)},
                                        {"arrays", arrays()},
                                        {"name", name_},
                                        {"level", whole}});
    }

private:
    /// Each refers only to those before it.
    enum class Array {
        Numbers,
        Texts,
        Points,
        Items,
        Properties,
        Pieces,
        Keyframes,
        Layers,
        Images,
        Fixtures,
        Bodies,
        Joints
    };
    struct Declaration {
        std::string_view type;
        std::string_view name;
    };
    static constexpr std::array<Declaration, 12> kDeclarations{{{"const int", "numbers"},
                                                                {"const char* const", "texts"},
                                                                {"const b2Vec2", "points"},
                                                                {"const b2sProperty", "items"},
                                                                {"const b2sProperty", "properties"},
                                                                {"const b2sShape", "pieces"},
                                                                {"const b2sKeyframe", "keyframes"},
                                                                {"const b2sLayer", "layers"},
                                                                {"const b2sImage", "images"},
                                                                {"const b2sFixture", "fixtures"},
                                                                {"const b2sBody", "bodies"},
                                                                {"const b2sJoint", "joints"}}};
    struct Content {
        std::string text;
        std::size_t count = 0;
    };

    /// Names that end in an underscore and a word cannot be those of another level, which end in a letter or a digit.
    std::string nameOf(Array array) const {
        return concat(name_, "_", kDeclarations.at(static_cast<std::size_t>(array)).name, "_");
    }

    /// Adds elements to an array, and gives a pointer to the first.
    std::string placeOf(Array array, const Names& elements) {
        if (elements.empty()) return "NULL";
        Content& content = contents_[array];
        for (const std::string& element : elements) content.text += concat("    ", element, ",\n");
        return concat(nameOf(array), " + ", std::exchange(content.count, content.count + elements.size()));
    }

    /// The same with their count.
    std::string store(Array array, const Names& elements) {
        return concat(placeOf(array, elements), ", ", elements.size());
    }

    template <class Write>
    std::string listOf(Array array, const Tree& list, Write writeElement) {
        Names elements;
        for (const Tree& element : list) elements.push_back(writeElement(element));
        return store(array, elements);
    }

    std::string arrays() const {
        std::string text;
        for (const auto& [array, content] : contents_)
            text += concat("\nstatic ", kDeclarations.at(static_cast<std::size_t>(array)).type, " ", nameOf(array),
                           "[] = {\n", content.text, "};\n");
        return text;
    }

    std::string propertyOf(const std::string& name, const Tree& value) {
        const auto typed = [&](const char* type, const std::string& integer = "0", const std::string& text = "NULL") {
            return braced({codegen::cLiteral(name), type, integer,
                           value.is_number() ? Tree(value.get<double>()).dump() : "0", text, cVector(value),
                           value.is_array()
                               ? listOf(Array::Items, value, [this](const Tree& item) { return propertyOf("", item); })
                               : "NULL, 0"});
        };
        if (value.is_boolean()) return typed("b2s_bool", value == true ? "1" : "0");
        if (value.is_number_float()) return typed("b2s_float");
        if (value.is_number())
            return typed("b2s_int", value == std::numeric_limits<std::int64_t>::min() ? "INT64_MIN" : value.dump());
        if (value.is_string()) return typed("b2s_text", "0", cText(value));
        if (value.is_array()) return typed("b2s_list");
        if (value.contains("body")) return typed("b2s_body", "0", cText(value["body"]));
        return value.contains("x") ? typed("b2s_vector") : typed("b2s_color", cColor(value));
    }

    std::string labelOf(const Tree& item) {
        Names properties;
        for (const auto& entry : item.at("properties").items())
            properties.push_back(propertyOf(entry.key(), entry.value()));
        return braced({cText(item.at("name")), listOf(Array::Texts, part(item, "tags"), cText),
                       store(Array::Properties, properties)});
    }

    std::string shapeOf(const Tree& shape) {
        const Tree& numbers = part(shape, "points");
        Names points;
        for (std::size_t at = 0; at < numbers.size(); at += 2)
            points.push_back(braced({cFloat(numbers[at]), cFloat(numbers[at + 1])}));
        return braced({"b2s_" + shape.at("type").get<std::string>(), store(Array::Points, points),
                       cVector(part(shape, "center")), cFloat(part(shape, "radius")), cVector(part(shape, "size")),
                       cFloat(part(shape, "angle")), cBool(part(shape, "loop")), cBool(part(shape, "two_sided")),
                       cVector(part(shape, "previous")), cVector(part(shape, "next")), cFloat(part(shape, "density"))});
    }

    std::string fixtureOf(const Tree& fixture) {
        return braced(
            {labelOf(fixture), cText(fixture.at("material")), cFloat(fixture.at("density")),
             cFloat(fixture.at("friction")), cFloat(fixture.at("restitution")), cBool(fixture.at("sensor")),
             cBool(fixture.at("one_way")), cFloat(fixture.at("surface_speed")), cFilter(fixture.at("filter")),
             shapeOf(fixture.at("shape")),
             listOf(Array::Pieces, fixture.at("pieces"), [this](const Tree& piece) { return shapeOf(piece); })});
    }

    std::string imagesOf(const Tree& owner) {
        return listOf(Array::Images, owner.at("images"), [this](const Tree& image) {
            Names source;
            for (const char* key : {"x", "y", "width", "height"})
                source.push_back(image.contains("source") ? image["source"].at(key).dump() : "0");
            return braced({labelOf(image), cText(image.at("file")), cText(image.at("layer")), image.at("order").dump(),
                           cVector(image.at("center")), cVector(image.at("size")), cFloat(image.at("angle")),
                           cBool(image.at("flip")), cFloat(image.at("opacity")), cColor(image.at("tint")),
                           cBool(image.at("smooth")), braced(source), cVector(part(image, "repeat_size")),
                           cText(image.value("map_layer", ""))});
        });
    }

    std::string bodyOf(const Tree& body) {
        const double angle = body.at("angle");
        const Tree& mass = body.at("mass_data");
        const Tree& path = part(body, "path");
        const auto keyframeOf = [](const Tree& keyframe) {
            return braced({keyframe.at("time").dump(), cVector(keyframe.at("offset"))});
        };
        return braced(
            {labelOf(body),
             cText(body.at("layer")),
             concat("b2_", body.at("type").get<std::string>(), "Body"),
             braced({cVector(body.at("position")), braced({cFloat(std::cos(angle)), cFloat(std::sin(angle))})}),
             cVector(body.at("linear_velocity")),
             cFloat(body.at("angular_velocity")),
             cFloat(body.at("linear_damping")),
             cFloat(body.at("angular_damping")),
             cFloat(body.at("gravity_scale")),
             cBool(body.at("fixed_rotation")),
             cBool(body.at("bullet")),
             cBool(body.at("allow_sleep")),
             cBool(body.at("awake")),
             cBool(body.at("enabled")),
             braced({cFloat(mass.at("mass")), cVector(mass.at("center")), cFloat(mass.at("inertia"))}),
             cBool(mass.at("overridden")),
             listOf(Array::Keyframes, part(path, "keyframes"), keyframeOf),
             cBool(part(path, "repeats")),
             listOf(Array::Fixtures, body.at("fixtures"), [this](const Tree& fixture) { return fixtureOf(fixture); }),
             imagesOf(body)});
    }

    std::string jointOf(const Tree& joint) {
        const Tree& limit = part(joint, "limit");
        const Tree& motor = part(joint, "motor");
        const Tree& spring = part(joint, "spring");
        const bool isUnbounded = joint.contains("length") && !joint.contains("max_length");
        return braced({labelOf(joint),
                       concat("b2_", joint.at("type").get<std::string>(), "Joint"),
                       concat(bodyIndexes_.at(joint.at("body_a"))),
                       concat(bodyIndexes_.at(joint.at("body_b"))),
                       cBool(joint.at("collide_connected")),
                       cVector(part(joint, "anchor_a")),
                       cVector(part(joint, "anchor_b")),
                       cVector(part(joint, "axis")),
                       cFloat(part(joint, "reference_angle")),
                       cBool(part(limit, "enabled")),
                       cFloat(part(limit, "lower")),
                       cFloat(part(limit, "upper")),
                       cBool(part(motor, "enabled")),
                       cFloat(part(motor, "speed")),
                       cFloat(part(motor, "strength")),
                       cFloat(part(spring, "frequency")),
                       cFloat(part(spring, "damping_ratio")),
                       cFloat(part(joint, "length")),
                       cFloat(part(joint, "min_length")),
                       isUnbounded ? "1e38f" : cFloat(part(joint, "max_length")),
                       cVector(part(joint, "linear_offset")),
                       cFloat(part(joint, "angular_offset")),
                       cFloat(part(joint, "max_force")),
                       cFloat(part(joint, "max_torque")),
                       cFloat(part(joint, "correction_factor"))});
    }

    std::string name_;
    std::map<Array, Content> contents_;
    std::map<std::string, std::size_t> bodyIndexes_;
};

}  // namespace

std::string bakeC(BakedLevel& level, const std::string& stem, const Progress& progress) {
    const std::string name = "baked_" + stem;
    return CWriter(codegen::isIdentifier(name) && !name.ends_with('_') ? name
                                                                       : lowercase(codegen::upperSnakeCase(name)))
        .write(level, progress);
}

}  // namespace b2scene::engines
