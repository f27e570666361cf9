#pragma once

#include "model/exchange/game_code/evaluator.h"

namespace b2scene::exchange::code {

/// Replaces all other macros by their text, as the preprocessor does, and adds them to `used`.
/// Throws Unevaluable.
std::vector<Token> expandMacros(Evaluator& evaluator, Tokens expression, const SourceFile& file, Symbols& used);

/// The one text that the macros of a name have; null if there are none. Throws Unevaluable if they differ.
const Symbol* soleMacro(const Program& program, std::string_view name, const SourceFile& file);

}  // namespace b2scene::exchange::code
