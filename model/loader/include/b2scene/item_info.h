#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <box2d/b2_math.h>

namespace b2scene {

namespace detail {
struct ItemData;
}

/// A colour, not premultiplied.
struct Rgba {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;
};

/// What a property such as `opens: {body: door}` holds.
struct BodyName {
    std::string name;  ///< for Instance::body() of the whole spawning; empty if it names none
};

/// What a file says of a scene, body, fixture, joint or image. It is cheap to copy, and stays valid when the item is
/// destroyed. That of something which was not loaded is empty: it has no name, tag or property.
class ItemInfo {
public:
    ItemInfo() = default;
    /// For the library's own use.
    explicit ItemInfo(std::shared_ptr<const detail::ItemData> data) : data_(std::move(data)) {}

    /// Whether it describes something that was loaded.
    explicit operator bool() const { return data_ != nullptr; }

    const std::string& name() const;
    const std::vector<std::string>& tags() const;
    bool hasTag(std::string_view tag) const;

    /// The present name of a fixture's material, also where the file uses an old one. Empty if it has none.
    const std::string& material() const;

    /// That of a body, of its fixtures and images, or of a backdrop. Empty if it is on none.
    const std::string& layer() const;

    /// In file order.
    std::vector<std::string> propertyNames() const;

    /// Nothing if there is no such property or it has another type. An integer can be had as any of these numeric
    /// types that holds it.
    template <class Type>
    std::optional<Type> property(std::string_view name) const {
        requirePropertyType<Type>();
        return convertedProperty<Type>(name);
    }

    /// A property such as `loot: {list: [gold, key]}`. Nothing unless it is a list, and all that it holds has this
    /// type.
    template <class Type>
    std::optional<std::vector<Type>> list(std::string_view name) const {
        requirePropertyType<Type>();
        return convertedList<Type>(name);
    }

private:
    template <class Type, class... Types>
    static constexpr bool kIsOneOf = (std::is_same_v<Type, Types> || ...);

    template <class Type>
    static constexpr void requirePropertyType() {
        static_assert(kIsOneOf<Type, bool, int, long, long long, float, double, std::string, b2Vec2, Rgba, BodyName>,
                      "A property is a bool, int, std::int64_t, float, double, std::string, b2Vec2, b2scene::Rgba or "
                      "b2scene::BodyName.");
    }

    template <class Type>
    std::optional<Type> convertedProperty(std::string_view name) const;
    template <class Type>
    std::optional<std::vector<Type>> convertedList(std::string_view name) const;

    std::shared_ptr<const detail::ItemData> data_;
};

}  // namespace b2scene
