#pragma once

#include "model/exchange/game_code/program.h"

namespace b2scene::exchange::code {

/// Enters what the statements of one file declare into the program.
class Declarer {
public:
    Declarer(Program& program, const SourceFile& file) : program_(program), file_(file) {}

    Scope& addScope(Scope::Kind kind, Scope* parent, Tokens extent, std::string_view name = {});

    void declareMacros(Scope& scope);
    /// Whatever a statement without a body declares, if anything.
    void declareIn(Tokens statement, Scope& scope);
    std::vector<const Symbol*> declareParameters(Tokens list, Scope& scope);
    /// The variables of a loop or a catch, which have no one value.
    void declareLoopVariables(Tokens head, Scope& scope);
    void declareEntries(Tokens list, Tokens type, Scope& scope);
    /// One `name = value` or `name: value` of a table.
    void declareField(Tokens field, bool mayBeReplaced, Scope& table);
    const Symbol& declare(Symbol symbol, Scope& scope);

private:
    void declareImports(Tokens statement, Scope& scope);
    void declareAfterKeyword(Tokens statement, const Token* keyword, Scope& scope);
    void declareInLua(Tokens statement, Scope& scope);
    bool declareTyped(Tokens statement, Scope& scope);
    void define(Tokens target, Tokens value, Scope& scope);

    Program& program_;
    const SourceFile& file_;
    std::set<const Symbol*> definitions_;  // globals that an assignment made; a further one is another definition
};

}  // namespace b2scene::exchange::code
