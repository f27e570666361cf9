#pragma once

#include "model/exchange/game_code/program.h"

namespace b2scene::exchange::code {

using Symbols = std::vector<const Symbol*>;
using Path = std::span<const std::string_view>;

/// Where a name is used.
struct Place {
    const Scope* scope = nullptr;
    const Token* at = nullptr;

    const SourceFile& file() const { return *scope->file; }
};

/// The declarations of the innermost scope around `place` that has the name.
Symbols findLexically(std::string_view name, Place place);

/// All that `a.b.c` may mean there. Where the rules of the language would choose among several, all are given, and
/// the name has a value only if they agree.
Symbols findSymbols(const Program& program, Path path, Place place);

/// The macros of this name in the file, or else in all others.
Symbols findMacros(const Program& program, std::string_view name, const SourceFile& file);

/// The name of the class, namespace or table that holds it; empty if there is none.
std::string_view ownerOf(const Symbol& symbol);
std::string_view ownerOf(const Function& function);

/// The places that may give a variable a new value.
std::vector<Mutation> mutationsOf(const Program& program, const Symbol& symbol);

}  // namespace b2scene::exchange::code
