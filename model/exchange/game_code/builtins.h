#pragma once

#include "model/exchange/game_code/integer.h"
#include "model/exchange/game_code/lookup.h"

// What the languages' libraries and the engines define, and a game's source therefore does not.
namespace b2scene::exchange::code {

std::optional<Integer> builtinConstant(Path path, Language language);

/// `bit.bor(a, b)`, `math.pow(2, 3)` and their like. Throws Unevaluable.
std::optional<Integer> callBuiltin(Path path, std::span<const Integer> arguments);
bool isBuiltinFunction(Path path);

/// The sign for which one of Kotlin's infix functions stands; empty for any other word.
std::string_view signOfInfix(std::string_view word);

/// What Kotlin's `toShort` and its like convert to.
std::optional<IntegerType> typeOfConversion(std::string_view method);

}  // namespace b2scene::exchange::code
