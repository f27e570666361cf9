#include <algorithm>

#include "model/exchange/game_code/parser.h"

namespace b2scene::exchange::code {
namespace {

/// The `(` of the function that `head` declares, or null.
const Token* parameterListIn(Tokens head) {
    for (const Token* at = head.data(); at < endOf(head); at = after(at)) {
        if (at->is("(") && at > head.data() && !at[-2].is("@") && !at[-1].isAny("__attribute__ __declspec")) return at;
    }
    return nullptr;
}

/// The word that makes `head` that of a class, an enum or a namespace, or null.
const Token* containerKeywordIn(Tokens head, Language language) {
    const char* keywords = "class struct union interface namespace enum";
    if (language == Language::Kotlin) keywords = "class interface enum object";
    const Token* start = head.data();
    if (!head.empty() && head[0].is("template")) start = std::min(findOutside(head, "> >>") + 1, endOf(head));
    const Token* keyword = findOutside({start, endOf(head)}, keywords);
    if (keyword == endOf(head) || keyword[-1].isMemberSign() || findOutside(head, "= where return") < keyword)
        return nullptr;
    // `struct Hero* make() {` and `struct Hero hero = {`
    if (language == Language::C && findOutside({keyword, endOf(head)}, "( =") != endOf(head)) return nullptr;
    return keyword;
}

/// The `x` of a C# property that is only `get { return x; }` or `get => x;`, or nothing.
Tokens soleGetterIn(Tokens accessors) {
    if (accessors.size() < 4 || !accessors[0].is("get")) return {};
    Tokens body = accessors.subspan(1);
    if (body[0].is("{") && after(body.data()) == endOf(body)) body = inside(body.data());
    const bool isOneResult = body.size() > 2 && body[0].isAny("return =>") && findOutside(body, ";") == &body.back();
    return isOneResult ? body.subspan(1, body.size() - 2) : Tokens();
}

/// Of a function without `function` or `fun`: whether the brace after `head` opens its body.
bool leadsBody(Tokens head, const Token* bracket, const Scope& scope) {
    const Language language = scope.file->language;
    const bool isMember = scope.kind == Scope::Kind::Class || scope.kind == Scope::Kind::Enum;
    if (language == Language::Kotlin || (language == Language::JavaScript && !isMember) ||
        head[0].isAny("return new throw"))
        return false;
    const Token* next = after(endOf(head));
    // In C++ a brace may also hold a first value, of a variable or within a constructor's head.
    if (language == Language::C) return bracket && !next->isAny(", {");
    return bracket || (isMember && !next->is("="));
}

bool startsCase(const Token& token) {
    return token.is("case") || (token.is("default") && (&token)[1].isAny(": ->"));
}

}  // namespace

void Parser::takeBraceStatement(Tokens& rest, Scope& scope, std::vector<Statement>& into) {
    const Token* first = rest.data();
    const bool hasHead = first[1].is("(");
    if (first->is("{")) {
        into.push_back(parseBlock(inside(first), scope));
        skipTo(rest, after(first));
    } else if (first->isAny("if catch") && (hasHead || first[1].isAny("constexpr {"))) {
        takeIf(rest, scope, into);
    } else if ((first->isAny("for foreach while") && hasHead) || first->is("do")) {
        takeLoop(rest, scope, into);
    } else if (first->is("switch") && hasHead && after(first + 1)->is("{")) {
        takeSwitch(rest, scope, into);
    } else if (first->is("when") && language_ == Language::Kotlin &&
               (hasHead ? after(first + 1) : first + 1)->is("{")) {
        takeWhen(rest, scope, into);
    } else if (first->isAny("try finally else unsafe unchecked") ||
               (first->isAny("using lock synchronized") && hasHead)) {
        takeHead(rest, scope, into);
    } else if (first->isAny("public private protected") && first[1].is(":")) {
        skipTo(rest, first + 2);
    } else {
        takeSimpleOrDefinition(rest, scope, into);
    }
}

/// Takes a keyword, and the bracket after it as a statement of its own.
Tokens Parser::takeHead(Tokens& rest, Scope& scope, std::vector<Statement>& into) {
    skipTo(rest, rest.data() + (rest.data()[1].is("constexpr") ? 2 : 1));
    if (rest.empty() || !rest[0].is("(")) return {};
    const Tokens head = inside(rest.data());
    skipTo(rest, after(rest.data()));
    if (!head.empty()) into.push_back(parseSimple(head, scope));
    return head;
}

void Parser::takeIf(Tokens& rest, Scope& scope, std::vector<Statement>& into) {
    const Token* start = rest.data();
    Statement choice{Statement::Kind::Choice, {}, &scope};
    Scope& inner = declarer_.addScope(Scope::Kind::Block, &scope, rest);
    while (true) {
        const Tokens head = takeHead(rest, inner, into);
        if (start->is("catch") || findOutside(head, "=") != endOf(head)) declarer_.declareLoopVariables(head, inner);
        choice.children.push_back(takeBody(rest, inner));
        if (head.size() == 1 && head[0].isAny("false 0")) choice.children.pop_back();
        if (rest.empty() || !rest[0].is("else") || rest.data()[1].is("->")) break;
        rest = rest.subspan(1);
        if (!rest.empty() && rest[0].is("if")) continue;
        choice.children.push_back(takeBody(rest, inner));
        choice.isComplete = true;
        break;
    }
    choice.tokens = {start, rest.data()};
    into.push_back(std::move(choice));
}

void Parser::takeLoop(Tokens& rest, Scope& scope, std::vector<Statement>& into) {
    const Token* start = rest.data();
    Scope& inner = declarer_.addScope(Scope::Kind::Block, &scope, rest);
    Statement loop{Statement::Kind::Loop, {}, &scope};
    const Tokens head = takeHead(rest, inner, loop.children);
    if (!start->is("while")) declarer_.declareLoopVariables(head, inner);
    loop.children.push_back(takeBody(rest, inner));
    if (start->is("do") && !rest.empty() && rest[0].is("while")) takeHead(rest, inner, loop.children);
    loop.tokens = {start, rest.data()};
    into.push_back(std::move(loop));
}

void Parser::takeSwitch(Tokens& rest, Scope& scope, std::vector<Statement>& into) {
    const Token* brace = after(rest.data() + 1);
    Statement choice{Statement::Kind::Switch, {rest.data(), after(brace)}, &scope};
    takeHead(rest, scope, into);
    Tokens cases = inside(brace);
    Scope& inner = declarer_.addScope(Scope::Kind::Block, &scope, cases);
    while (!cases.empty()) {
        const bool isLabel = startsCase(cases[0]);
        if (isLabel || choice.children.empty()) choice.children.push_back({Statement::Kind::Block, {}, &scope});
        if (!isLabel) {
            takeStatement(cases, inner, choice.children.back().children);
            continue;
        }
        choice.isComplete |= cases[0].is("default");
        const Token* end = findOutside(cases, ": ->");
        if (end->is("->")) choice.kind = Statement::Kind::Choice;
        skipTo(cases, end + 1);
    }
    into.push_back(std::move(choice));
    skipTo(rest, after(brace));
}

void Parser::takeWhen(Tokens& rest, Scope& scope, std::vector<Statement>& into) {
    const Token* start = rest.data();
    takeHead(rest, scope, into);
    if (rest.empty()) return;
    Statement choice{Statement::Kind::Choice, {start, after(rest.data())}, &scope};
    for (Tokens cases = inside(rest.data()); !cases.empty();) {
        choice.isComplete |= cases[0].is("else");
        skipTo(cases, findOutside(cases, "->") + 1);
        if (!cases.empty()) choice.children.push_back(takeBody(cases, scope));
    }
    into.push_back(std::move(choice));
    skipTo(rest, after(rest.data()));
}

bool Parser::endsAtLineBreak(const Token* next) const {
    if (language_ != Language::Kotlin && !isScript(language_)) return false;
    if (next->is("else")) return true;
    if (!next->startsLine || !(next[-1].endsOperand() || next[-1].isAny("++ -- ! > ?") || next[-2].is(".")))
        return false;
    if (language_ == Language::Kotlin) {
        return !next[-1].isAny("or and xor shl shr ushr") && !next->isAny(". ?. ?: && || : = { as");
    }
    if (next[-1].isAny("const let var new")) return false;
    return next->kind == Token::Kind::Sign ? next->isAny("++ -- @ # !") : !next->isAny("extends implements as");
}

void Parser::takeSimpleOrDefinition(Tokens& rest, Scope& scope, std::vector<Statement>& into) {
    const Token* start = rest.data();
    const Token* end = start;
    int openIfs = 0;  // Kotlin's `if` is an expression, whose `else` does not end the statement
    bool isExpression = false;
    do {
        if (end->is("{") && !isExpression && parseDefinition({start, end}, scope)) return skipTo(rest, after(end));
        isExpression |= end->is("=") && !end[-1].is("operator");
        openIfs += static_cast<int>(end->is("if")) - static_cast<int>(end->is("else"));
        end = after(end);
    } while (end < endOf(rest) && !end->is(";") && (openIfs > 0 || end[-1].is("else") || !endsAtLineBreak(end)));

    const Tokens tokens(start, std::min(end, endOf(rest)));
    skipTo(rest, end->is(";") ? end + 1 : end);
    if (parseShortFunction(tokens, scope)) return;
    declarer_.declareIn(tokens, scope);
    into.push_back(parseSimple(tokens, scope));
}

/// Of a class or a function, if `head` and the brace after it are one.
bool Parser::parseDefinition(Tokens head, Scope& scope) {
    const Token* brace = endOf(head);
    if (const Token* keyword = containerKeywordIn(head, language_)) {
        parseContainer(head, keyword, scope);
        return true;
    }
    if (head.empty()) return false;
    const Token* bracket = parameterListIn(head);
    if (language_ == Language::C && head[0].is("extern") && !bracket && brace[-1].kind == Token::Kind::Text) {
        parseContainer(head, &head.back(), scope);
        return true;
    }
    const bool hasKeyword =
        findOutside(head, language_ == Language::Kotlin ? "fun init constructor" : "function") != brace;
    if (!hasKeyword && !leadsBody(head, bracket, scope)) return false;
    if (!bracket) {
        if (language_ == Language::CSharp && head.back().isWord())
            declarer_.declare(
                {.at = &head.back(), .type = head.first(head.size() - 1), .value = soleGetterIn(inside(brace))}, scope);
        parseFunction(nullptr, {}, {}, inside(brace), scope);
        return true;
    }
    const Token* name = bracket[-1].isWord() ? bracket - 1 : nullptr;
    parseFunction(name, {head.data(), bracket - 1}, inside(bracket), inside(brace), scope);
    return true;
}

/// Kotlin's `fun bit(n: Int) = 1 shl n`, and the same with `=>` in C#.
bool Parser::parseShortFunction(Tokens statement, Scope& scope) {
    if (language_ != Language::Kotlin && (language_ != Language::CSharp || scope.runs())) return false;
    const Token* sign = findOutside(statement, "= =>");
    const Tokens head(statement.data(), sign);
    const Token* bracket = parameterListIn(head);
    if (!bracket || sign == endOf(statement) ||
        !(language_ == Language::Kotlin ? holdsAny(head, "fun") : sign->is("=>")))
        return false;
    parseFunction(bracket - 1, {head.data(), bracket - 1}, inside(bracket), {sign + 1, endOf(statement)}, scope);
    return true;
}

void Parser::parseContainer(Tokens head, const Token* keyword, Scope& scope) {
    const Token* brace = endOf(head);
    const Tokens rest(keyword + 1, brace);
    const Token* nameEnd = findOutside(rest, ": ( < extends implements final where private constructor");
    const bool isNamed = nameEnd > rest.data() && nameEnd[-1].isWord();
    std::string_view name = isNamed ? nameEnd[-1].text : "";
    if (head[0].is("typedef") && after(brace)->isWord()) name = after(brace)->text;

    const bool isEnum = keyword->is("enum");
    const bool isNamespace = keyword->is("namespace") || keyword->kind == Token::Kind::Text;
    const Scope::Kind kind = isNamespace ? Scope::Kind::Namespace : Scope::Kind::Class;
    Tokens body = inside(brace);
    Scope& members = declarer_.addScope(isEnum ? Scope::Kind::Enum : kind, &scope, body, name);
    const bool hasOpenEnums = language_ == Language::C || language_ == Language::Plain;
    members.isOpen =
        name.empty() || keyword[-1].is("companion") || (isEnum && hasOpenEnums && !keyword[1].isAny("class struct"));
    for (const Token* at = nameEnd; at < brace && !isEnum; at = after(at)) {
        if (at->isWord()) members.bases.push_back(at->text);
    }

    Function& function = program_.functions.emplace_back();
    if (const Token* bracket = parameterListIn(rest)) {
        function.name = name;
        function.parameters = declarer_.declareParameters(inside(bracket), members);
        program_.functionsByName.emplace(name, &function);
    }
    if (isEnum) {
        const Token* end = findOutside(body, ";");
        declarer_.declareEntries({body.data(), end}, nameEnd->is(":") ? Tokens(nameEnd + 1, brace) : Tokens(), members);
        skipTo(body, end);
    }
    function.body = parseStatements(body, members);
}

}  // namespace b2scene::exchange::code
