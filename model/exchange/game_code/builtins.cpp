#include "model/exchange/game_code/builtins.h"

namespace b2scene::exchange::code {
namespace {

std::optional<IntegerType> typeNamed(std::string_view word, Language language) {
    const Token token{.text = word};
    return integerTypeOf({&token, 1}, language);
}

/// Farseer's, and so Velcro's and Aether's.
std::optional<Integer> farseerCategory(std::string_view name) {
    constexpr int kFarseerCategories = 31;
    if (name == "None") return Integer{0};
    if (name == "All") return Integer{INT32_MAX};
    for (int bit = 0; bit < kFarseerCategories; ++bit) {
        if (name == "Cat" + std::to_string(bit + 1)) return Integer{std::int64_t{1} << bit};
    }
    return std::nullopt;
}

std::string_view signOfBitFunction(std::string_view name) {
    static const std::map<std::string_view, std::string_view> kSigns{
        {"bor", "|"},     {"band", "&"},     {"bxor", "^"},    {"bnot", "~"},
        {"lshift", "<<"}, {"rshift", ">>>"}, {"arshift", ">>"}};
    const auto found = kSigns.find(name);
    return found == kSigns.end() ? std::string_view() : found->second;
}

}  // namespace

std::optional<Integer> builtinConstant(Path path, Language language) {
    const std::string_view name = path.back();
    if (path.size() == 1) {
        if (isAmong(name, "UINT16_MAX USHRT_MAX")) return Integer{UINT16_MAX};
        if (isAmong(name, "UINT32_MAX UINT_MAX")) return Integer{UINT32_MAX, kUint32};
        if (isAmong(name, "UINT64_MAX ULLONG_MAX B2_DEFAULT_MASK_BITS")) return Integer{-1, kUint64};
        if (name == "B2_DEFAULT_CATEGORY_BITS") return Integer{1, kUint64};
        return std::nullopt;
    }
    const std::string_view owner = path[path.size() - 2];
    if (isAmong(owner, "Category CollisionCategory") && shareNames(language, Language::CSharp))
        return farseerCategory(name);
    const auto type = typeNamed(owner, language);
    if (!type || !isAmong(name, "MAX_VALUE MaxValue")) return std::nullopt;
    return Integer{static_cast<std::int64_t>(UINT64_MAX >> (64 - type->width + (type->isSigned ? 1 : 0))), *type};
}

bool isBuiltinFunction(Path path) {
    if (path.size() != 2) return false;
    return isAmong(path[0], "bit bit32") ? !signOfBitFunction(path[1]).empty()
                                         : isAmong(path[0], "math Math std") && isAmong(path[1], "pow Pow");
}

std::optional<Integer> callBuiltin(Path path, std::span<const Integer> arguments) {
    const std::string_view sign = signOfBitFunction(path[1]);
    if (sign.empty()) {
        return arguments.size() == 2 ? std::optional(calculate("**", arguments[0], arguments[1], Language::Lua))
                                     : std::nullopt;
    }
    const bool takesAnyNumber = isAmong(sign, "| & ^");
    if (arguments.empty() || (!takesAnyNumber && arguments.size() != (sign == "~" ? 1U : 2U))) return std::nullopt;
    // Both libraries work on 32 bits, as Java does. LuaJIT's gives a signed result.
    Integer result = converted(arguments[0].value, kInt32);
    if (sign == "~") result = calculate(sign, result, Language::Java);
    for (const Integer argument : arguments.subspan(1))
        result = calculate(sign, result, converted(argument.value, kInt32), Language::Java);
    return Integer{converted(result.value, path[0] == "bit" ? kInt32 : kUint32).value, kInt64};
}

std::string_view signOfInfix(std::string_view word) {
    static const std::map<std::string_view, std::string_view> kSigns{{"or", "|"},   {"and", "&"},  {"xor", "^"},
                                                                     {"shl", "<<"}, {"shr", ">>"}, {"ushr", ">>>"}};
    const auto found = kSigns.find(word);
    return found == kSigns.end() ? std::string_view() : found->second;
}

std::optional<IntegerType> typeOfConversion(std::string_view method) {
    return method.starts_with("to") ? typeNamed(method.substr(2), Language::Kotlin) : std::nullopt;
}

}  // namespace b2scene::exchange::code
