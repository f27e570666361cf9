#include "model/edit/arithmetic.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "model/base/text.h"
#include "model/yaml/scalars.h"

namespace b2scene::edit {
namespace {

constexpr double kLargestResult = 1e308;  // finite, so that a file can hold it

double withoutNoise(double value) {
    const std::string digits = fmt::format("{:.13g}", value);
    readNumber(digits, value);
    return value + 0.0;
}

/// What it cannot read comes to NaN.
class Calculator {
public:
    explicit Calculator(std::string_view text) : rest_(text) {}

    bool take(std::string_view sign) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
        if (!rest_.starts_with(sign)) return false;
        rest_.remove_prefix(sign.size());
        return true;
    }

    double whole() {
        const double value = sum();
        return rest_.empty() ? value : NAN;
    }

private:
    double sum() {
        for (double value = product();;) {
            if (take("+")) {
                value += product();
            } else if (take("-")) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    double product() {
        for (double value = factor();;) {
            if (take("*")) {
                value *= factor();
            } else if (take("/")) {
                value /= factor();
            } else {
                return value;
            }
        }
    }

    double factor() {
        if (take("-")) return -factor();
        if (take("+")) return factor();
        if (take("(")) {
            const double value = sum();
            return take(")") ? value : NAN;
        }
        double value = NAN;
        rest_.remove_prefix(static_cast<std::size_t>(readNumber(rest_, value).ptr - rest_.data()));
        return value;
    }

    std::string_view rest_;
};

}  // namespace

double TypedNumber::appliedTo(double old) const {
    double result = operand;
    if (operation == Operation::Set) return result;
    if (operation == Operation::Add) result = old + operand;
    if (operation == Operation::Multiply) result = old * operand;
    if (operation == Operation::Divide) result = old / operand;
    return withoutNoise(std::clamp(result, -kLargestResult, kLargestResult));
}

std::optional<TypedNumber> parseArithmetic(std::string_view text) {
    using Operation = TypedNumber::Operation;
    constexpr std::size_t kLongestFormula = 1000;  // bytes, and so levels of brackets
    if (const auto plain = yaml::parseNumber(text)) return TypedNumber{*plain};
    if (text.size() > kLongestFormula) return std::nullopt;

    Calculator calculator(text);
    TypedNumber typed;
    const bool subtracts = calculator.take("-=");
    if (subtracts || calculator.take("+=")) {
        typed.operation = Operation::Add;
    } else if (calculator.take("*=") || calculator.take("*")) {
        typed.operation = Operation::Multiply;
    } else if (calculator.take("/=") || calculator.take("/")) {
        typed.operation = Operation::Divide;
    }
    const double value = calculator.whole();
    if (!std::isfinite(value) || (typed.operation == Operation::Divide && value == 0)) return std::nullopt;
    typed.operand = withoutNoise(subtracts ? -value : value);
    return typed;
}

}  // namespace b2scene::edit
