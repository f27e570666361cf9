#include "model/base/color.h"

#include <charconv>

#include "model/base/text.h"

namespace b2scene {

std::optional<Color> parseColor(std::string_view text) {
    if (!text.starts_with('#')) return std::nullopt;
    std::string digits(text.substr(1));
    if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    if (digits.size() == 6) digits += "ff";

    std::uint32_t rgba = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 8 || std::from_chars(digits.data(), end, rgba, 16).ptr != end) return std::nullopt;
    Color color = Color::fromRgb(rgba >> 8);
    color.alpha = static_cast<std::uint8_t>(rgba);
    return color;
}

std::string formatColor(Color color) {
    std::string text = concat("#", hexDigits(color.red, 2), hexDigits(color.green, 2), hexDigits(color.blue, 2));
    if (color.alpha != 255) text += hexDigits(color.alpha, 2);
    return lowercase(text);
}

}  // namespace b2scene
