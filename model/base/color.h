#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace b2scene {

struct Color {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    static constexpr Color fromRgb(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                static_cast<std::uint8_t>(rgb)};
    }
    constexpr Color withOpacity(double opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(alpha * opacity)};
    }
    /// As a tint does it.
    constexpr Color operator*(Color other) const {
        const auto product = [](int a, int b) { return static_cast<std::uint8_t>(a * b / 255); };
        return {product(red, other.red), product(green, other.green), product(blue, other.blue),
                product(alpha, other.alpha)};
    }
    bool operator==(const Color&) const = default;
};

/// Takes #rgb, #rrggbb and #rrggbbaa.
std::optional<Color> parseColor(std::string_view text);
std::string formatColor(Color color);

}  // namespace b2scene
