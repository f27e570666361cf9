#pragma once

#include <optional>
#include <string_view>

namespace b2scene::edit {

/// What was typed into a number's field: a new value, or what to do with the old one.
struct TypedNumber {
    enum class Operation { Set, Add, Multiply, Divide };

    double operand = 0;
    Operation operation = Operation::Set;

    /// Without the noise of arithmetic: 0.1 + 0.2 gives 0.3.
    double appliedTo(double old) const;
};

/// Takes + - * / and brackets. After *, /, +=, -=, *= or /= the rest acts on the old value. Nothing if it is not all
/// that, or comes to no finite number.
std::optional<TypedNumber> parseArithmetic(std::string_view text);

}  // namespace b2scene::edit
