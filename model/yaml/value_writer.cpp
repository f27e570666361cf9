#include "model/yaml/value_writer.h"

#include "model/base/overloaded.h"

namespace b2scene::yaml {
namespace {

template <class Range, class Format>
std::string formatList(const Range& elements, Format format, std::string_view brackets = "[]") {
    std::string text(1, brackets[0]);
    for (const auto& element : elements) {
        if (text.size() > 1) text += ", ";
        text += format(element);
    }
    return text + brackets[1];
}

std::string formatVector(Vec2 v) {
    return concat("[", v.x, ", ", v.y, "]");
}
std::string formatName(const std::string& name) {
    return formatText(name, Context::Flow);
}
std::string formatQuotedColor(Color color) {
    return concat("\"", formatColor(color), "\"");
}

std::string formatCategorySet(const CategorySet& set, Role role, Context context) {
    return std::visit(Overloaded{
                          [](Bits bits) { return formatBits(bits); },
                          [](AllCategories /*all*/) { return std::string("all"); },
                          [=](const Names& names) {
                              // Other tools drop quotes, so only a list keeps the name `all` from the word.
                              const bool standsAlone =
                                  names.size() == 1 && (role != Role::Mask || lowercase(names[0]) != "all");
                              return standsAlone ? formatText(names[0], context) : formatList(names, formatName);
                          },
                      },
                      set);
}

}  // namespace

std::string formatValue(const FieldInfo& field, const Value& value, Context context) {
    return std::visit(
        Overloaded{
            [](Unset /*unset*/) { return std::string("~"); },
            [](bool flag) { return std::string(flag ? "true" : "false"); },
            [](int number) { return std::to_string(number); },
            [](double number) { return formatNumber(number); },
            [&](Choice choice) { return std::string(field.choices[static_cast<std::size_t>(choice)]); },
            [&](const std::string& text) { return formatText(text, context); },
            [](Vec2 vector) { return formatVector(vector); },
            [](const Segment& points) { return formatList(points, formatVector); },
            [](const Points& points) { return formatList(points, formatVector); },
            [](PixelRect rect) { return concat("[", rect.x, ", ", rect.y, ", ", rect.width, ", ", rect.height, "]"); },
            [](Color color) { return formatQuotedColor(color); },
            [](const Names& names) { return formatList(names, formatName); },
            [&](const CategorySet& set) { return formatCategorySet(set, field.role, context); },
            [&](const GroupChoice& group) {
                const int* index = std::get_if<int>(&group);
                return index ? std::to_string(*index) : formatText(std::get<std::string>(group), context);
            },
            [](const Properties& properties) {
                return formatList(
                    properties,
                    [](const Property& one) {
                        return concat(formatName(one.name), ": ", formatProperty(one.value, Context::Flow));
                    },
                    "{}");
            },
        },
        value);
}

std::string formatProperty(const PropertyValue& value, Context context) {
    return std::visit(Overloaded{
                          [](bool flag) { return std::string(flag ? "true" : "false"); },
                          [](std::int64_t number) { return std::to_string(number); },
                          [](double number) {
                              const std::string text = formatNumber(number);
                              return text.find('.') == std::string::npos ? text + ".0" : text;
                          },
                          [context](const std::string& text) { return formatText(text, context); },
                          [](Vec2 vector) { return formatVector(vector); },
                          [](Color color) { return concat("{color: ", formatQuotedColor(color), "}"); },
                          [](const BodyLink& link) { return concat("{body: ", formatName(link.body), "}"); },
                          [](const PropertyList& list) {
                              const auto format = [](const ListedValue& one) {
                                  return formatProperty(asProperty(one), Context::Flow);
                              };
                              return concat("{list: ", formatList(list, format), "}");
                          },
                      },
                      value);
}

}  // namespace b2scene::yaml
