#include "model/exchange/game_code/integer.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "model/base/text.h"

namespace b2scene::exchange::code {
namespace {

constexpr std::int64_t kLargestExactDouble = std::int64_t{1} << 53;

std::uint64_t bitsOf(Integer number) {
    return static_cast<std::uint64_t>(number.value);
}

Integer wrapped(std::uint64_t bits, IntegerType type) {
    return converted(static_cast<std::int64_t>(bits), type);
}

IntegerType promoted(IntegerType type) {
    return type.width < kInt32.width ? kInt32 : type;
}

IntegerType commonType(IntegerType a, IntegerType b) {
    a = promoted(a);
    b = promoted(b);
    if (a.width != b.width) return a.width > b.width ? a : b;
    return {a.width, a.isSigned && b.isSigned};
}

/// JavaScript's bit operators work on 32 bits. A BigInt is held as unsigned.
Integer forBitOperator(Integer number, Language language) {
    const bool isBigInt = number.type.width == 64 && !number.type.isSigned;
    return language == Language::JavaScript && !isBigInt ? converted(number.value, kInt32) : number;
}

Integer shifted(std::string_view sign, Integer left, std::int64_t count, Language language) {
    const IntegerType type = promoted(left.type);
    if (count < 0 || count >= type.width)
        throw Unevaluable(concat("A number of ", type.width, " bits has no bit ", count, "."));
    if (sign == "<<") return wrapped(bitsOf(left) << count, type);
    if (sign == ">>" && type.isSigned && language != Language::Lua) return {left.value >> count, type};
    const std::uint64_t bits = bitsOf(converted(left.value, {type.width, false})) >> count;
    return wrapped(bits, language == Language::JavaScript ? kInt64 : type);
}

Integer power(Integer base, std::int64_t exponent) {
    if (exponent < 0 || exponent > 64) throw Unevaluable("The power is not a whole number of up to 53 bits.");
    std::int64_t result = 1;
    for (; exponent > 0; --exponent) {
        if (base.value < 0 || (base.value > 0 && result > kLargestExactDouble / base.value))
            throw Unevaluable("The power is not a whole number of up to 53 bits.");
        result *= base.value;
    }
    return {result, kInt64};
}

Integer divided(std::string_view sign, Integer left, Integer right, Language language) {
    // The languages round these differently, or not at all.
    if (left.value < 0 || right.value <= 0 || (sign == "/" && isScript(language) && left.value % right.value != 0))
        throw Unevaluable("The division does not give a plain whole number.");
    return {sign == "%" ? left.value % right.value : left.value / right.value, commonType(left.type, right.type)};
}

int baseOf(std::string& digits, std::string_view literal, Language language) {
    if (digits.size() < 2 || digits[0] != '0') return 10;
    if (const std::size_t letter = std::string_view("xbo").find(digits[1]); letter != std::string_view::npos) {
        digits.erase(0, 2);
        constexpr std::array kBases{16, 2, 8};
        return kBases.at(letter);
    }
    if (language == Language::Lua || language == Language::CSharp) return 10;
    const bool isOctal = language == Language::C || language == Language::Java || language == Language::JavaScript;
    if (!isOctal && digits.find_first_not_of('0') < digits.size() - 1)
        throw Unevaluable(
            concat(quote(literal), " could be octal, decimal or hex. Start it with 0x, or leave out the 0."));
    return isOctal ? 8 : 10;
}

}  // namespace

std::optional<IntegerType> integerTypeOf(Tokens words, Language language) {
    if (language == Language::JavaScript || language == Language::Lua) return std::nullopt;
    const bool isSigned = !holdsAny(words, "unsigned");
    if (holdsAny(words, "byte")) return IntegerType{8, language == Language::Java};
    if (holdsAny(words, "uint8 uint8_t Uint8 u8 UByte")) return IntegerType{8, false};
    if (holdsAny(words, "int8 int8_t sbyte Byte")) return IntegerType{8, true};
    if (holdsAny(words, "char")) return language == Language::C ? IntegerType{8, isSigned} : IntegerType{16, false};
    if (holdsAny(words, "uint16 uint16_t Uint16 UInt16 u16 ushort UShort")) return IntegerType{16, false};
    if (holdsAny(words, "short Short int16 int16_t Int16 Sint16 i16")) return IntegerType{16, isSigned};
    if (holdsAny(words, "uint64 uint64_t Uint64 UInt64 u64 ulong ULong size_t")) return kUint64;
    if (holdsAny(words, "long Long int64 int64_t Int64 i64")) return IntegerType{64, isSigned};
    if (holdsAny(words, "uint32 uint32_t Uint32 UInt32 u32 uint UInt")) return kUint32;
    if (holdsAny(words, "int Int Integer int32 int32_t Int32 i32 unsigned signed")) return IntegerType{32, isSigned};
    return std::nullopt;
}

Integer converted(std::int64_t value, IntegerType type) {
    const int spare = 64 - type.width;
    const std::uint64_t raised = static_cast<std::uint64_t>(value) << spare;
    return {type.isSigned ? static_cast<std::int64_t>(raised) >> spare : static_cast<std::int64_t>(raised >> spare),
            type};
}

Integer readDigits(std::string_view digits, int base) {
    std::uint64_t bits = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), bits, base);
    if (error != std::errc() || end != digits.data() + digits.size())
        throw Unevaluable(concat(quote(digits), " is not a whole number of up to 64 bits."));
    return wrapped(bits, kInt64);
}

Integer readLiteral(std::string_view literal, Language language) {
    std::string digits = lowercase(literal);
    std::erase_if(digits, [](char letter) { return letter == '_' || letter == '\''; });
    const std::string suffix = digits.substr(digits.find_last_not_of("uln") + 1);
    digits.resize(digits.size() - suffix.size());
    const int base = baseOf(digits, literal, language);
    std::uint64_t bits = 0;
    try {
        bits = bitsOf(readDigits(digits, base));
    } catch (const Unevaluable&) {
        throw Unevaluable(concat(quote(literal), " is not a whole number of up to 64 bits."));
    }

    if (isScript(language)) return wrapped(bits, suffix == "n" ? kUint64 : kInt64);
    const bool isUnsigned = suffix.find('u') != std::string::npos;
    if (suffix.find('l') != std::string::npos || bits > UINT32_MAX)
        return wrapped(bits, {64, !isUnsigned && bits <= INT64_MAX});
    if (isUnsigned) return wrapped(bits, kUint32);
    if (bits <= INT32_MAX || language == Language::Java) return wrapped(bits, kInt32);
    return wrapped(bits, language == Language::CSharp || (language == Language::C && base != 10) ? kUint32 : kInt64);
}

Integer calculate(std::string_view sign, Integer left, Integer right, Language language) {
    if (sign == "**") return power(left, right.value);
    if (isAmong(sign, "/ // %")) return divided(sign, left, right, language);
    if (isAmong(sign, "+ - *")) {
        const bool isDouble = language == Language::JavaScript;
        const IntegerType type = isDouble ? kInt64 : commonType(left.type, right.type);
        const double scale = static_cast<double>(left.value) * (sign == "*" ? static_cast<double>(right.value) : 1.0);
        if (isDouble && std::max(std::abs(scale), std::abs(static_cast<double>(right.value))) > 0x1p52)
            throw Unevaluable("The result is too large to be exact.");
        if (sign == "*") return wrapped(bitsOf(left) * bitsOf(right), type);
        return wrapped(sign == "+" ? bitsOf(left) + bitsOf(right) : bitsOf(left) - bitsOf(right), type);
    }
    left = forBitOperator(left, language);
    if (isAmong(sign, "<< >> >>>")) return shifted(sign, left, right.value, language);
    const IntegerType type = commonType(left.type, forBitOperator(right, language).type);
    if (sign == "|") return converted(left.value | right.value, type);
    return converted(sign == "&" ? left.value & right.value : left.value ^ right.value, type);
}

Integer calculate(std::string_view sign, Integer operand, Language language) {
    if (sign == "~") return converted(~operand.value, promoted(forBitOperator(operand, language).type));
    return sign == "-" ? calculate(sign, {0, operand.type}, operand, language) : operand;
}

}  // namespace b2scene::exchange::code
