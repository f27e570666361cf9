#include "model/motion/rounding.h"

#include "model/base/refusal.h"

namespace b2scene::edit {
namespace {

constexpr double kArithmeticNoise = 1e-9;

/// Dividing gives the double nearest to the decimal, and adding 0 turns -0 into 0.
double roundToParts(double value, double partsInOne) {
    if (!std::isfinite(value)) throw Refusal("The numbers are too large to work with.");
    const double parts = value * partsInOne;
    return std::isfinite(parts) ? std::round(parts) / partsInOne + 0.0 : value;
}

void updateUnlessSame(double& value, double computed, double rounded) {
    if (std::abs(computed - value) < kArithmeticNoise) return;
    value = std::abs(computed + value) < kArithmeticNoise ? -value : rounded;
}

}  // namespace

double roundLength(double metres) {
    return roundToParts(metres, 10'000);
}

Vec2 roundLength(Vec2 metres) {
    return {roundLength(metres.x), roundLength(metres.y)};
}

double roundAngle(double degrees) {
    return roundToParts(degrees, 100);
}

double roundToDigits(double value, int significantDigits) {
    if (!std::isnormal(value)) return roundToParts(value, 1);
    const double decimals = significantDigits - 1 - std::floor(std::log10(std::abs(value)));
    const double power = std::pow(10, std::abs(decimals));
    return decimals > 0 ? roundToParts(value, power) : roundToParts(std::round(value / power) * power, 1);
}

void updateLength(double& value, double computed) {
    updateUnlessSame(value, computed, roundLength(computed));
}

void updateLength(Vec2& value, Vec2 computed) {
    updateLength(value.x, computed.x);
    updateLength(value.y, computed.y);
}

void updateAngle(double& value, double computed) {
    updateUnlessSame(value, computed, roundAngle(computed));
}

void updateRatio(double& value, double computed) {
    updateUnlessSame(value, computed, roundToDigits(computed, 6));
}

}  // namespace b2scene::edit
