#include <algorithm>
#include <utility>

#include "model/base/box2d_math.h"
#include "model/loader/item_data.h"

namespace b2scene {
namespace {

const detail::ItemData& dataOrEmpty(const std::shared_ptr<const detail::ItemData>& data) {
    static const detail::ItemData kEmpty;
    return data ? *data : kEmpty;
}

template <class Wanted, class Held>
std::optional<Wanted> convertProperty(const Held& value) {
    constexpr bool kIsInteger = std::is_same_v<Held, std::int64_t>;
    if constexpr (std::is_same_v<Wanted, Held>) {
        return value;
    } else if constexpr (std::is_floating_point_v<Wanted> && (kIsInteger || std::is_same_v<Held, double>)) {
        if (std::abs(static_cast<double>(value)) <= std::numeric_limits<Wanted>::max())
            return static_cast<Wanted>(value);
    } else if constexpr (kIsInteger && std::is_integral_v<Wanted> && !std::is_same_v<Wanted, bool>) {
        if (std::in_range<Wanted>(value)) return static_cast<Wanted>(value);
    } else if constexpr (std::is_same_v<Wanted, b2Vec2> && std::is_same_v<Held, Vec2>) {
        return toBox2D(value);
    } else if constexpr (std::is_same_v<Wanted, Rgba> && std::is_same_v<Held, Color>) {
        return detail::toRgba(value);
    } else if constexpr (std::is_same_v<Wanted, BodyName> && std::is_same_v<Held, BodyLink>) {
        return BodyName{value.body};
    }
    return std::nullopt;
}

}  // namespace

const std::string& ItemInfo::name() const {
    return dataOrEmpty(data_).label.name;
}

const std::vector<std::string>& ItemInfo::tags() const {
    return dataOrEmpty(data_).label.tags;
}

bool ItemInfo::hasTag(std::string_view tag) const {
    return std::ranges::find(tags(), tag) != tags().end();
}

const std::string& ItemInfo::material() const {
    return dataOrEmpty(data_).material;
}

const std::string& ItemInfo::layer() const {
    return dataOrEmpty(data_).label.layer;
}

std::vector<std::string> ItemInfo::propertyNames() const {
    Names names;
    for (const Property& entry : dataOrEmpty(data_).label.properties) names.push_back(entry.name);
    return names;
}

template <class Type>
std::optional<Type> ItemInfo::convertedProperty(std::string_view name) const {
    const Properties& properties = dataOrEmpty(data_).label.properties;
    const auto found = std::ranges::find(properties, name, &Property::name);
    if (found == properties.end()) return std::nullopt;
    return std::visit([](const auto& value) { return convertProperty<Type>(value); }, found->value);
}

template <class Type>
std::optional<std::vector<Type>> ItemInfo::convertedList(std::string_view name) const {
    const Properties& properties = dataOrEmpty(data_).label.properties;
    const auto found = std::ranges::find(properties, name, &Property::name);
    const auto* listed = found == properties.end() ? nullptr : std::get_if<PropertyList>(&found->value);
    if (!listed) return std::nullopt;
    std::vector<Type> converted;
    for (const ListedValue& one : *listed) {
        auto element = std::visit([](const auto& value) { return convertProperty<Type>(value); }, one);
        if (!element) return std::nullopt;
        converted.push_back(std::move(*element));
    }
    return converted;
}

template std::optional<bool> ItemInfo::convertedProperty(std::string_view) const;
template std::optional<int> ItemInfo::convertedProperty(std::string_view) const;
template std::optional<long> ItemInfo::convertedProperty(std::string_view) const;
template std::optional<long long> ItemInfo::convertedProperty(std::string_view) const;
template std::optional<float> ItemInfo::convertedProperty(std::string_view) const;
template std::optional<double> ItemInfo::convertedProperty(std::string_view) const;
template std::optional<std::string> ItemInfo::convertedProperty(std::string_view) const;
template std::optional<b2Vec2> ItemInfo::convertedProperty(std::string_view) const;
template std::optional<Rgba> ItemInfo::convertedProperty(std::string_view) const;
template std::optional<BodyName> ItemInfo::convertedProperty(std::string_view) const;

template std::optional<std::vector<bool>> ItemInfo::convertedList(std::string_view) const;
template std::optional<std::vector<int>> ItemInfo::convertedList(std::string_view) const;
template std::optional<std::vector<long>> ItemInfo::convertedList(std::string_view) const;
template std::optional<std::vector<long long>> ItemInfo::convertedList(std::string_view) const;
template std::optional<std::vector<float>> ItemInfo::convertedList(std::string_view) const;
template std::optional<std::vector<double>> ItemInfo::convertedList(std::string_view) const;
template std::optional<std::vector<std::string>> ItemInfo::convertedList(std::string_view) const;
template std::optional<std::vector<b2Vec2>> ItemInfo::convertedList(std::string_view) const;
template std::optional<std::vector<Rgba>> ItemInfo::convertedList(std::string_view) const;
template std::optional<std::vector<BodyName>> ItemInfo::convertedList(std::string_view) const;

}  // namespace b2scene
