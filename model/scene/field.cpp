#include "model/scene/field.h"

#include <algorithm>

#include "model/base/overloaded.h"

namespace b2scene {
namespace {

using RangeError = std::optional<std::string>;

RangeError checkNumber(const FieldInfo& field, double number) {
    const auto error = [number](std::string_view relation, double bound) {
        return concat("must be ", relation, " ", bound, ", not ", number);
    };
    if (std::isnan(number)) return "must be a number";
    if (field.excludesMinimum && number <= field.minimum) return error("greater than", field.minimum);
    if (number < field.minimum) return error("at least", field.minimum);
    if (number > field.maximum) return error("at most", field.maximum);
    return std::nullopt;
}

RangeError checkPoints(const FieldInfo& field, std::span<const Vec2> points) {
    for (const Vec2 point : points) {
        if (RangeError error = checkNumber(field, point.x)) return error;
        if (RangeError error = checkNumber(field, point.y)) return error;
    }
    return std::nullopt;
}

RangeError checkRect(const FieldInfo& field, PixelRect rect) {
    if (rect.width < 1 || rect.height < 1) return "must be at least 1 pixel wide and high";
    return checkPoints(field, std::array{Vec2{1.0 * rect.x, 1.0 * rect.y}, rect.size()});
}

}  // namespace

std::span<std::string> namesIn(Value& value) {
    auto* set = std::get_if<CategorySet>(&value);
    auto* group = std::get_if<GroupChoice>(&value);
    if (Names* list = set ? std::get_if<Names>(set) : std::get_if<Names>(&value)) return *list;
    if (auto* one = group ? std::get_if<std::string>(group) : std::get_if<std::string>(&value)) return {one, 1};
    return {};
}

int formatOf(const FieldInfo& field, const Value& value) {
    const auto* properties = std::get_if<Properties>(&value);
    const bool linksOrLists = properties && std::ranges::any_of(*properties, [](const Property& property) {
                                  return std::holds_alternative<BodyLink>(property.value) ||
                                         std::holds_alternative<PropertyList>(property.value);
                              });
    return std::max(field.since, linksOrLists ? 2 : 1);
}

std::optional<std::string> rangeError(const FieldInfo& field, const Value& value) {
    return std::visit(Overloaded{
                          [&](int number) { return checkNumber(field, number); },
                          [&](double number) { return checkNumber(field, number); },
                          [&](const Vec2& point) {
                              return checkPoints(field, {&point, 1});
                          },
                          [&](const Segment& points) { return checkPoints(field, points); },
                          [&](const Points& points) { return checkPoints(field, points); },
                          [&](PixelRect rect) { return checkRect(field, rect); },
                          [&](const GroupChoice& group) {
                              const int* index = std::get_if<int>(&group);
                              return index ? checkNumber(field, *index) : std::nullopt;
                          },
                          [](const auto& /*unbounded*/) { return RangeError(); },
                      },
                      value);
}

std::string labelFor(std::string_view key) {
    const auto capitalise = [](char& letter) { letter = static_cast<char>(letter - 'a' + 'A'); };
    std::string label(key);
    std::ranges::replace(label, '_', ' ');
    capitalise(label.front());
    if (label.size() > 2 && label[label.size() - 2] == ' ') capitalise(label.back());
    return label;
}

}  // namespace b2scene
