#pragma once

#include <optional>
#include <stdexcept>

#include "model/exchange/game_code/tokens.h"

// Whole numbers as each language has them.
namespace b2scene::exchange::code {

struct Symbol;

/// Why an expression has no value that the source alone settles.
class Unevaluable : public std::runtime_error {
public:
    explicit Unevaluable(const std::string& reason, const Symbol* parameter = nullptr)
        : std::runtime_error(reason), parameter_(parameter) {}

    /// The one that it depends on, if that is the reason; a call may then settle it.
    const Symbol* parameter() const { return parameter_; }

private:
    const Symbol* parameter_;
};

struct IntegerType {
    int width = 32;  // bits
    bool isSigned = true;
};

constexpr IntegerType kInt32{32, true};
constexpr IntegerType kUint32{32, false};
constexpr IntegerType kInt64{64, true};
constexpr IntegerType kUint64{64, false};

struct Integer {
    std::int64_t value = 0;  // an unsigned 64-bit one wraps
    IntegerType type;
};

/// The type that these words name, among any modifiers.
std::optional<IntegerType> integerTypeOf(Tokens words, Language language);

/// Wraps as a cast does.
Integer converted(std::int64_t value, IntegerType type);

// These throw Unevaluable.
Integer readLiteral(std::string_view literal, Language language);
Integer readDigits(std::string_view digits, int base);
/// `sign` is as in C, with `>>>` as in Java and `**` for a power.
Integer calculate(std::string_view sign, Integer left, Integer right, Language language);
Integer calculate(std::string_view sign, Integer operand, Language language);

}  // namespace b2scene::exchange::code
