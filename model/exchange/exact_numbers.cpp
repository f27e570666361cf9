#include "model/exchange/exact_numbers.h"

#include <charconv>
#include <limits>

#include "model/base/box2d_math.h"
#include "model/base/text.h"

namespace b2scene::exchange {
namespace {

template <class... Format>
double throughText(Format... format) {
    std::array<char, 32> text{};
    const char* end = std::to_chars(text.data(), text.data() + text.size(), format...).ptr;
    double value = 0;
    readNumber({text.data(), static_cast<std::size_t>(end - text.data())}, value);
    return value;
}

}  // namespace

double shortest(float value) {
    const double brief = throughText(value, std::chars_format::scientific);
    // The digits of the largest float lie above it, and rounding twice moves a few others.
    return std::abs(brief) <= std::numeric_limits<float>::max() && toFloat(brief) == value ? brief : value;
}

Vec2 shortest(const b2Vec2& vector) {
    return {shortest(vector.x), shortest(vector.y)};
}

double shortestDegrees(float radians) {
    const double exact = toDegrees(radians);
    for (int digits = 1; digits <= std::numeric_limits<float>::max_digits10; ++digits) {
        const double brief = withDigits(exact, digits);
        if (toFloatRadians(brief) == radians) return brief;
    }
    return exact;
}

double withDigits(double value, int digits) {
    return throughText(value, std::chars_format::scientific, digits - 1);
}

}  // namespace b2scene::exchange
