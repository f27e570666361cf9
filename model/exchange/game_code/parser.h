#pragma once

#include "model/exchange/game_code/declarations.h"

namespace b2scene::exchange::code {

/// Finds the statements of one file. It refuses nothing: what it does not know is a simple statement.
class Parser {
public:
    Parser(Program& program, const SourceFile& file)
        : program_(program), file_(file), language_(file.language), declarer_(program, file) {}

    void parseFile();

private:
    // Each of these takes what it reads off the front of `rest`.
    void takeStatement(Tokens& rest, Scope& scope, std::vector<Statement>& into);
    Statement takeBody(Tokens& rest, Scope& scope);

    // The languages with braces: brace_statements.cpp.
    void takeBraceStatement(Tokens& rest, Scope& scope, std::vector<Statement>& into);
    void takeIf(Tokens& rest, Scope& scope, std::vector<Statement>& into);
    void takeLoop(Tokens& rest, Scope& scope, std::vector<Statement>& into);
    void takeSwitch(Tokens& rest, Scope& scope, std::vector<Statement>& into);
    void takeWhen(Tokens& rest, Scope& scope, std::vector<Statement>& into);
    void takeSimpleOrDefinition(Tokens& rest, Scope& scope, std::vector<Statement>& into);
    Tokens takeHead(Tokens& rest, Scope& scope, std::vector<Statement>& into);
    bool endsAtLineBreak(const Token* next) const;
    bool parseDefinition(Tokens head, Scope& scope);
    void parseContainer(Tokens head, const Token* keyword, Scope& scope);
    bool parseShortFunction(Tokens statement, Scope& scope);

    // lua_statements.cpp
    void takeLuaStatement(Tokens& rest, Scope& scope, std::vector<Statement>& into);
    Statement parseLuaIf(const Token* keyword, Scope& scope);
    void parseLuaFunction(const Token* keyword, Scope& scope);

    Statement parseBlock(Tokens tokens, Scope& parent);
    Statement parseStatements(Tokens tokens, Scope& scope);
    Statement parseSimple(Tokens tokens, Scope& scope);
    /// `name` may be null.
    void parseFunction(const Token* name, Tokens resultType, Tokens parameters, Tokens body, Scope& parent);
    /// The tables and lambdas within an expression.
    void parseNested(Tokens tokens, Scope& scope, Statement& statement);
    void parseBraces(const Token* brace, Scope& scope, Statement& statement);
    void parseTable(const Token* brace, Scope& scope, Statement& statement);
    void parseKotlinLambda(const Token* brace, Scope& scope, Statement& statement);
    bool opensBody(const Token* brace) const;

    Program& program_;
    const SourceFile& file_;
    Language language_;
    Declarer declarer_;
    int depth_ = 0;
};

/// Leaves of `rest` what starts at `next`.
inline void skipTo(Tokens& rest, const Token* next) {
    rest = next < endOf(rest) ? Tokens(next, endOf(rest)) : Tokens(endOf(rest), endOf(rest));
}

}  // namespace b2scene::exchange::code
