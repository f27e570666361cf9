#include "tests/support/any_value.h"

#include <algorithm>

#include "model/base/overloaded.h"
#include "tests/support/property.h"

namespace b2scene::test {
namespace {

double anyMagnitude(double lowestPower, double highestPower) {
    return (oneIn(2) ? -1 : 1) * std::pow(10.0, anyNumber(lowestPower, highestPower));
}

double anyNumberFor(const FieldInfo& field, Flavor flavor) {
    if (flavor == Flavor::Awkward) return oneIn(2) ? anyInt(-9999, 9999) / 100.0 : anyMagnitude(-20, anyOf({20, 308}));
    const double lowest = field.excludesMinimum ? 0.1 : std::max(field.minimum, -4.0);
    if (flavor == Flavor::Everyday || !oneIn(3))
        return std::round(anyNumber(lowest, std::min(field.maximum, lowest + 8)) * 100) / 100;
    const double number = anyOf({anyMagnitude(-46, 39), anyMagnitude(-6, 9), field.maximum, field.minimum});
    return std::clamp(field.minimum >= 0 ? std::abs(number) : number, field.minimum, field.maximum);
}

int anyIntFor(const FieldInfo& field, Flavor flavor) {
    if (flavor == Flavor::Awkward) return anyInt(-2'000'000'000, 2'000'000'000) / anyOf({1, 100'000'000});
    return anyInt(static_cast<int>(std::max(field.minimum, -2.0)), static_cast<int>(std::min(field.maximum, 9.0)));
}

Vec2 anyVector(const FieldInfo& field, Flavor flavor) {
    return {anyNumberFor(field, flavor), anyNumberFor(field, flavor)};
}

Points anyPoints(const FieldInfo& field, Flavor flavor) {
    Points points = anyStar(anyInt(3, 12), 0.5, 2);
    if (flavor == Flavor::Everyday || oneIn(2)) return points;
    const Vec2 scale = anyVector(field, flavor);
    const Pose pose = Pose::at(anyVector(field, flavor), anyNumber(0, 360));
    for (Vec2& point : points) point = pose.toWorld(Vec2{point.x * scale.x, point.y * scale.y} / 4) / 2;
    if (oneIn(4)) points.resize(static_cast<std::size_t>(anyInt(0, 3)));
    return points;
}

std::string anyName(Role role, Flavor flavor) {
    if (flavor == Flavor::Awkward) return anyText();
    switch (role) {
        case Role::BodyName: return concat("b", anyInt(0, kNamesInUse - 1));
        case Role::Side: return concat(oneIn(2) ? "b" : "C", anyInt(0, kNamesInUse - 1));
        case Role::JointName: return concat("j", anyInt(0, kNamesInUse - 1));
        case Role::LayerName: return concat("L", anyInt(0, 1));
        case Role::PresetName: return "P0";
        case Role::MaterialName: return "M0";
        case Role::KeyName: return anyOf({"Left", "Space", "A"});
        default: return anyOf({"crate", "coin", "door"});
    }
}

Names anyNames(Flavor flavor) {
    Names names(static_cast<std::size_t>(anyInt(flavor == Flavor::Awkward ? 0 : 1, 3)));
    for (std::string& name : names)
        name = flavor == Flavor::Awkward ? anyText() : concat("C", anyInt(0, kNamesInUse - 1));
    return names;
}

Color anyColor() {
    Color color = Color::fromRgb(static_cast<std::uint32_t>(anyInt(0, 0xFFFFFF)));
    color.alpha = static_cast<std::uint8_t>(anyOf({255, anyInt(0, 255)}));
    return color;
}

CategorySet anyCategorySet(const FieldInfo& field, Flavor flavor) {
    if (field.role == Role::Mask && oneIn(3)) return AllCategories{};
    if (oneIn(3)) return static_cast<Bits>(anyInt(0, 0xFFFF)) << (flavor == Flavor::Everyday ? 0 : anyOf({0, 48}));
    return anyNames(flavor);
}

ListedValue anySingleValue(Flavor flavor) {
    switch (anyInt(0, 6)) {
        case 0: return oneIn(2);
        case 1: return anyOf<std::int64_t>({anyInt(-99, 99), INT64_MIN, INT64_MAX});
        case 2: return anyOf({1.0, anyNumberFor({}, flavor)});
        case 3: return anyName(Role::Plain, flavor);
        case 4: return anyVector({}, flavor);
        case 5: return BodyLink{anyName(Role::BodyName, flavor)};
        default: return anyColor();
    }
}

PropertyValue anyPropertyValue(Flavor flavor) {
    if (!oneIn(8)) return asProperty(anySingleValue(flavor));
    PropertyList list(static_cast<std::size_t>(anyInt(0, 3)));
    for (ListedValue& one : list) one = anySingleValue(flavor);
    return list;
}

Properties anyProperties(Flavor flavor) {
    Properties properties;
    for (const std::string& name : anyNames(flavor)) {
        if (std::ranges::count(properties, name, &Property::name) == 0)
            properties.push_back({name, anyPropertyValue(flavor), anyComments(flavor)});
    }
    return properties;
}

}  // namespace

Value anyValue(const FieldInfo& field, Flavor flavor) {
    return std::visit(
        Overloaded{
            [](Unset unset) -> Value { return unset; },
            [](bool /*type*/) -> Value { return oneIn(2); },
            [&](int /*type*/) -> Value { return anyIntFor(field, flavor); },
            [&](double /*type*/) -> Value { return anyNumberFor(field, flavor); },
            [&](Choice /*type*/) -> Value { return Choice{anyInt(0, static_cast<int>(field.choices.size()) - 1)}; },
            [&](const std::string& /*type*/) -> Value { return anyName(field.role, flavor); },
            [&](Vec2 /*type*/) -> Value { return anyVector(field, flavor); },
            [&](const Segment& /*type*/) -> Value {
                return Segment{anyVector(field, flavor), anyVector(field, flavor)};
            },
            [&](const Points& /*type*/) -> Value { return anyPoints(field, flavor); },
            [](PixelRect /*type*/) -> Value {
                return PixelRect{anyInt(0, 64), anyInt(0, 64), anyInt(1, 64), anyInt(1, 64)};
            },
            [](Color /*type*/) -> Value { return anyColor(); },
            [&](const Names& /*type*/) -> Value {
                return field.role == Role::Side ? Names{anyName(field.role, flavor), anyName(field.role, flavor)}
                                                : anyNames(flavor);
            },
            [&](const CategorySet& /*type*/) -> Value { return anyCategorySet(field, flavor); },
            [&](const GroupChoice& /*type*/) -> Value {
                if (oneIn(2)) return GroupChoice(anyIntFor(field, flavor));
                return GroupChoice(flavor == Flavor::Awkward ? anyText() : "G0");
            },
            [&](const Properties& /*type*/) -> Value { return anyProperties(flavor); },
        },
        field.prototype);
}

std::string anyText() {
    static const Names parts{"hero",
                             "Герой",
                             "🙂",
                             "no",
                             "Y",
                             "on",
                             "null",
                             "NULL",
                             "~",
                             "all",
                             "true",
                             "010",
                             "0x1F",
                             "1e3",
                             "1,5",
                             "-1",
                             "inf",
                             ".nan",
                             " ",
                             "  ",
                             "\t",
                             "\n",
                             "\n\n",
                             "\r",
                             "#",
                             " #",
                             ":",
                             ": ",
                             "-",
                             "- ",
                             "?",
                             ",",
                             "[",
                             "]",
                             "{",
                             "}",
                             "&a",
                             "*a",
                             "!",
                             "|",
                             ">",
                             "'",
                             "\"",
                             "\\",
                             "%",
                             "@",
                             "`",
                             "<<",
                             "---",
                             "...",
                             "/",
                             "../",
                             "=",
                             "\x01",
                             "\x04",
                             "\x7F",
                             "\u0085",
                             "\u00A0",
                             "\u2028",
                             "\uFEFF",
                             std::string(1, '\0')};
    std::string text;
    for (int count = anyOf({1, 1, 0, 2, 3, 6}); count > 0; --count) text += anyOf(parts);
    return text;
}

Comments anyComments(Flavor flavor) {
    Comments comments;
    while (flavor == Flavor::Awkward && oneIn(4))
        comments.push_back({"", anyOf({" note", "", "# title", " it's \"odd: [", "name: x", " Герой"})});
    return comments;
}

Points anyStar(int count, double nearest, double farthest) {
    Points points;
    for (int index = 0; index < count; ++index)
        points.push_back(direction((index + anyNumber(0, 0.45)) * 360 / count) * anyNumber(nearest, farthest));
    if (oneIn(2)) std::ranges::reverse(points);
    return points;
}

}  // namespace b2scene::test
