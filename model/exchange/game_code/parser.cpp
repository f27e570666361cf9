#include "model/exchange/game_code/parser.h"

#include "model/base/text.h"
#include "model/exchange/game_code/filter_words.h"
#include "model/exchange/game_code/limits.h"

namespace b2scene::exchange::code {
namespace {

/// What a table or a function is assigned to, or null.
const Token* nameGivenTo(const Token* start) {
    if (start[-1].is("(") && start[-2].is("freeze")) start -= 4;
    return start[-1].isAny("= :") && start[-2].isWord() ? start - 2 : nullptr;
}

/// The `(` of the lambda or method whose body starts at `brace`, or null. A result's type may lie between.
const Token* parametersBefore(const Token* brace) {
    constexpr int kLongestResultType = 12;
    const Token* at = brace - 1;
    for (int i = 0; i < kLongestResultType && !at->is(")"); ++i, --at) {
        if (!at->isWord() && !at->isAny("=> -> : :: . < > | & * [ ]")) return nullptr;
    }
    return at->is(")") ? at + at->reach : nullptr;
}

}  // namespace

void parse(Program& program, const SourceFile& file) {
    Parser(program, file).parseFile();
}

void Parser::parseFile() {
    const Tokens tokens = contentOf(file_.read.tokens);
    Scope& scope = declarer_.addScope(Scope::Kind::File, nullptr, tokens);
    declarer_.declareMacros(scope);
    Function& function = program_.functions.emplace_back();
    function.body = parseStatements(tokens, scope);
}

void Parser::takeStatement(Tokens& rest, Scope& scope, std::vector<Statement>& into) {
    if (++depth_ > kDeepestSource)
        throw SourceOverLimit(concat("Line ", rest[0].line, " is nested more than ", kDeepestSource, " deep."));
    if (rest[0].is(";")) {
        rest = rest.subspan(1);
    } else if (language_ == Language::Lua) {
        takeLuaStatement(rest, scope, into);
    } else {
        takeBraceStatement(rest, scope, into);
    }
    --depth_;
}

Statement Parser::takeBody(Tokens& rest, Scope& scope) {
    const Token* start = rest.data();
    Statement body{Statement::Kind::Block, {}, &declarer_.addScope(Scope::Kind::Block, &scope, rest)};
    if (!rest.empty()) takeStatement(rest, program_.scopes.back(), body.children);
    body.tokens = {start, rest.data()};
    return body;
}

Statement Parser::parseBlock(Tokens tokens, Scope& parent) {
    return parseStatements(tokens, declarer_.addScope(Scope::Kind::Block, &parent, tokens));
}

Statement Parser::parseStatements(Tokens tokens, Scope& scope) {
    Statement block{Statement::Kind::Block, tokens, &scope};
    while (!tokens.empty()) takeStatement(tokens, scope, block.children);
    return block;
}

Statement Parser::parseSimple(Tokens tokens, Scope& scope) {
    Statement statement{Statement::Kind::Simple, tokens, &scope};
    parseNested(tokens, scope, statement);
    return statement;
}

void Parser::parseFunction(const Token* name, Tokens resultType, Tokens parameters, Tokens body, Scope& parent) {
    const bool isQualified = name && (name[-1].isAny(":: .") || (language_ == Language::Lua && name[-1].is(":")));
    Scope& scope = declarer_.addScope(Scope::Kind::Function, &parent, body, isQualified ? name[-2].text : "");
    Function& function = program_.functions.emplace_back();
    function.resultType = resultType;
    function.parameters = declarer_.declareParameters(parameters, scope);
    if (name) {
        function.name = name->text;
        program_.functionsByName.emplace(name->text, &function);
        if (language_ == Language::Lua && name[-1].is(":"))
            function.parameters.insert(function.parameters.begin(), nullptr);
    }
    for (const Symbol* parameter : function.parameters) {
        if (parameter && holdsAny(parameter->type, "&") && !holdsAny(parameter->type, "const"))
            program_.takersOfReferences.insert(function.name);
    }
    function.body = parseStatements(body, scope);
}

void Parser::parseNested(Tokens tokens, Scope& scope, Statement& statement) {
    const bool hasArrows = language_ != Language::C && language_ != Language::Kotlin;
    for (const Token* at = tokens.data(); at < endOf(tokens);) {
        if (at->is("{")) {
            parseBraces(at, scope, statement);
        } else if (language_ == Language::Lua && at->is("function")) {
            parseLuaFunction(at, scope);
        } else {
            // A lambda that is one expression has no scope here, so its parameters hide names beyond it.
            if (hasArrows && at->isAny("=> ->") && !at[1].is("{") &&
                (scope.runs() || language_ == Language::JavaScript))
                declarer_.declareParameters(at[-1].is(")") ? inside(at - 1 + at[-1].reach) : Tokens(at - 1, 1), scope);
            ++at;
            continue;
        }
        at = after(at);
    }
}

bool Parser::opensBody(const Token* brace) const {
    if (language_ == Language::Lua) return false;
    if (brace[-1].isAny("=> ->")) return true;
    if (language_ != Language::JavaScript) return holdsAny(inside(brace), ";");
    return (brace[-1].endsOperand() || brace[-1].is(">")) &&
           !brace[-1].isAny("return default const let var import export");
}

void Parser::parseBraces(const Token* brace, Scope& scope, Statement& statement) {
    if (language_ == Language::Kotlin) return parseKotlinLambda(brace, scope, statement);
    if (!opensBody(brace)) return parseTable(brace, scope, statement);

    program_.bodies.emplace(brace, after(brace));
    const bool hasOneParameter = brace[-1].isAny("=> ->") && brace[-2].isWord() && !brace[-3].isAny(": .");
    const Token* bracket = hasOneParameter ? nullptr : parametersBefore(brace);
    const bool isClass =
        language_ == Language::Java ? brace[-1].is(")") : brace[-1].is("class") || brace[-2].isAny("class extends");
    if (isClass) {
        Scope& members = declarer_.addScope(Scope::Kind::Class, &scope, inside(brace));
        Function& function = program_.functions.emplace_back();
        function.body = parseStatements(inside(brace), members);
    } else if (bracket) {
        const bool isNamed = bracket[-1].isWord() && !bracket[-1].is("function");
        const Token* name = isNamed ? bracket - 1 : nameGivenTo(bracket[-1].isWord() ? bracket - 1 : bracket);
        parseFunction(name, {}, inside(bracket), inside(brace), scope);
    } else {
        parseFunction(nullptr, {}, hasOneParameter ? Tokens(brace - 2, 1) : Tokens(), inside(brace), scope);
    }
}

void Parser::parseTable(const Token* brace, Scope& scope, Statement& statement) {
    if (!isScript(language_)) return parseNested(inside(brace), scope, statement);
    const Token* name = nameGivenTo(brace);
    Scope& table = declarer_.addScope(Scope::Kind::Table, &scope, inside(brace), name ? name->text : "");
    const std::vector<Tokens> fields = split(inside(brace), ", ;");
    const Token* lastSpread = brace;
    for (const Tokens field : fields) lastSpread = field[0].is("...") ? field.data() : lastSpread;
    for (const Tokens field : fields) {
        declarer_.declareField(field, field.data() < lastSpread, table);
        parseNested(field, table, statement);
    }
}

void Parser::parseKotlinLambda(const Token* brace, Scope& scope, Statement& statement) {
    program_.bodies.emplace(brace, after(brace));
    Tokens body = inside(brace);
    const Token* arrow = findOutside(body, "-> = { ; .");
    const Token* callee = brace[-1].is(")") ? brace - 2 + brace[-1].reach : brace - 1;
    Tokens parameters;
    if (arrow != endOf(body) && arrow->is("->") && !callee->is("when")) {
        parameters = {body.data(), arrow};
        skipTo(body, arrow + 1);
    }
    if (parameters.empty() && (callee->isAny("apply run with filter body") || buildsFixture(*callee))) {
        statement.children.push_back(parseBlock(body, scope));
    } else {
        parseFunction(nullptr, {}, parameters, body, scope);
    }
}

}  // namespace b2scene::exchange::code
