#include <algorithm>

#include "model/exchange/game_code/parser.h"

namespace b2scene::exchange::code {
namespace {

/// Lua needs no sign between statements: one ends where a word follows a whole expression.
const Token* endOfLuaStatement(Tokens rest) {
    const Token* end = after(rest.data());
    for (; end < endOf(rest) && !end->isAny("; ::"); end = after(end)) {
        const bool followsOperand = end[-1].endsOperand() && !end[-1].isAny("local return goto and or not until");
        if (followsOperand && end->isWord() && !end->isAny("and or")) break;
    }
    return std::min(end, endOf(rest));
}

}  // namespace

void Parser::takeLuaStatement(Tokens& rest, Scope& scope, std::vector<Statement>& into) {
    const Token* first = rest.data();
    if (first->is("local") && first[1].is("function")) ++first;
    const Token* end = after(first);
    if (first->is("function")) {
        parseLuaFunction(first, scope);
    } else if (first->is("if")) {
        into.push_back(parseLuaIf(first, scope));
    } else if (first->is("do")) {
        into.push_back(parseBlock(inside(first), scope));
    } else if (first->is("repeat")) {
        into.push_back({Statement::Kind::Loop, {first, end}, &scope, {parseBlock(inside(first), scope)}});
    } else if (const Token* body = first->isAny("for while") ? findOutside(rest, "do") : endOf(rest);
               body != endOf(rest)) {
        end = after(body);
        Scope& inner = declarer_.addScope(Scope::Kind::Block, &scope, {first, end});
        if (first->is("for")) declarer_.declareLoopVariables({first + 1, body}, inner);
        into.push_back({Statement::Kind::Loop, {first, end}, &scope, {parseBlock(inside(body), inner)}});
    } else {
        end = endOfLuaStatement(rest);
        declarer_.declareIn({first, end}, scope);
        into.push_back(parseSimple({first, end}, scope));
    }
    skipTo(rest, end);
}

Statement Parser::parseLuaIf(const Token* keyword, Scope& scope) {
    Statement choice{Statement::Kind::Choice, {keyword, after(keyword)}, &scope};
    for (Tokens rest = inside(keyword); !rest.empty();) {
        if (!choice.isComplete) skipTo(rest, findOutside(rest, "then") + 1);
        const Token* end = findOutside(rest, "elseif else");
        choice.children.push_back(parseBlock({rest.data(), end}, scope));
        if (rest.data()[-1].is("then") && rest.data()[-2].is("false") && rest.data()[-3].isAny("if elseif"))
            choice.children.pop_back();
        skipTo(rest, end + 1);
        choice.isComplete |= end->is("else") && !rest.empty();
    }
    return choice;
}

void Parser::parseLuaFunction(const Token* keyword, Scope& scope) {
    program_.bodies.emplace(keyword, after(keyword));
    const Tokens whole = inside(keyword);
    const Token* bracket = findOutside(whole, "(");
    if (bracket == endOf(whole)) return;
    const Token* name = bracket - 1;
    if (name == keyword) name = keyword[-1].is("=") && keyword[-2].isWord() ? keyword - 2 : nullptr;
    parseFunction(name, {}, inside(bracket), {after(bracket), endOf(whole)}, scope);
}

}  // namespace b2scene::exchange::code
