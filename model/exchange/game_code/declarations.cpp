#include "model/exchange/game_code/declarations.h"

#include <algorithm>

#include "model/exchange/game_code/lookup.h"

namespace b2scene::exchange::code {
namespace {

/// From after `sign` to the end; nothing if `sign` is the end.
Tokens restAfter(const Token* sign, Tokens whole) {
    return sign < endOf(whole) ? Tokens(sign + 1, endOf(whole)) : Tokens();
}

/// As split(), but the comma of `Map<A, B>` divides nothing.
std::vector<Tokens> splitOutsideOfGenerics(Tokens list) {
    std::vector<Tokens> parts;
    std::ptrdiff_t depth = 0;
    for (const Tokens part : split(list)) {
        if (depth > 0) {
            parts.back() = {parts.back().data(), endOf(part)};
        } else {
            parts.push_back(part);
        }
        for (const Token& token : part) {
            if (token.is("<")) ++depth;
            if (token.isAny("> >> >>>")) depth = std::max<std::ptrdiff_t>(0, depth - std::ssize(token.text));
        }
    }
    return parts;
}

/// In `const Kind& kind`, only the last word.
bool isDeclaredName(const Token* at, const Token* end) {
    const bool isLast = at + 1 == end;
    return at->isWord() && !at[-1].isMemberSign() && (isLast || (!at[1].isWord() && !at[1].isAny(". :: < & && * ...")));
}

/// The file that `require("a.b")` or `from "./a/b.js"` names, without its folders and its ending.
std::string_view moduleNamed(const Token& text, Language language) {
    std::string_view name = text.unquoted();
    if (language != Language::Lua && languageOfFile(name)) name = name.substr(0, name.rfind('.'));
    return name.substr(name.find_last_of(language == Language::Lua ? "./" : "/") + 1);
}

const Token* requiredModule(Tokens value) {
    if (value.size() < 2 || !value[0].is("require")) return nullptr;
    const Token* text = &value[value.size() == 4 ? 2 : 1];
    return text->kind == Token::Kind::Text && (value.size() == 2 || value.size() == 4) ? text : nullptr;
}

std::string_view declaringKeywords(Language language) {
    if (language == Language::JavaScript) return "let var const";
    return language == Language::Kotlin || language == Language::Plain ? "val var let" : "";
}

Symbol::Kind kindOfTyped(Tokens type) {
    const bool isFixed = holdsAny(type, "const constexpr final val") && !holdsAny(type, "open &");
    return isFixed ? Symbol::Kind::Constant : Symbol::Kind::Variable;
}

/// Whether something other than the source gives it its value, or may.
bool isOverridable(Tokens type) {
    return holdsAny(type, "open virtual SerializeField");
}

}  // namespace

Scope& Declarer::addScope(Scope::Kind kind, Scope* parent, Tokens extent, std::string_view name) {
    Scope& scope = program_.scopes.emplace_back(Scope{kind, &file_, parent, extent, name});
    if (kind == Scope::Kind::Class || kind == Scope::Kind::Enum) program_.classes.emplace(name, &scope);
    return scope;
}

const Symbol& Declarer::declare(Symbol symbol, Scope& scope) {
    symbol.scope = &scope;
    if (const Token* module = requiredModule(symbol.value)) {
        symbol.kind = Symbol::Kind::Import;
        symbol.module = moduleNamed(*module, file_.language);
        symbol.value = {};
    }
    // A name that one scope defines so often has no one value, and looking it up must stay quick.
    constexpr std::size_t kMostNamesakes = 32;
    const std::size_t namesakes = symbol.owner.empty() ? scope.symbols.count(symbol.name()) : 0;
    if (isOverridable(symbol.type) || namesakes >= kMostNamesakes) symbol.value = {};
    const Symbol& added = program_.symbols.emplace_back(symbol);
    program_.declarations.emplace(added.at, &added);
    if (added.kind == Symbol::Kind::Macro) {
        program_.macros.emplace(added.name(), &added);
        return added;
    }
    if (namesakes > kMostNamesakes) return added;
    if (!scope.runs()) program_.members.emplace(added.name(), &added);
    for (Scope* home = &scope; home && added.owner.empty(); home = home->isOpen ? home->parent : nullptr)
        home->symbols.emplace(added.name(), &added);
    return added;
}

void Declarer::declareMacros(Scope& scope) {
    for (const MacroText& macro : file_.read.macros) {
        const Tokens tokens = contentOf(macro.tokens);
        const Token* parameters = macro.takesArguments ? &tokens[1] : nullptr;
        const Tokens value(after(parameters ? parameters : tokens.data()), endOf(tokens));
        declare({.kind = Symbol::Kind::Macro, .at = tokens.data(), .value = value, .parameters = parameters}, scope);
    }
}

void Declarer::declareIn(Tokens statement, Scope& scope) {
    const Language language = file_.language;
    if (language == Language::Lua) return declareInLua(statement, scope);
    if (statement[0].is("import")) return declareImports(statement, scope);
    if (statement[0].isAny("return throw delete goto new package case yield await else")) return;

    const Token* sign = findOutside(statement, "=");
    if (sign == endOf(statement) && statement[0].isAny("using friend")) return;
    const Token* keyword = findOutside({statement.data(), sign}, declaringKeywords(language));
    if (keyword + 1 < sign && (keyword[1].isWord() || keyword[1].reach > 0))
        return declareAfterKeyword(statement, keyword, scope);
    if (language == Language::JavaScript && scope.kind == Scope::Kind::Class) {
        const Token* name = findOutside(statement, ": = ? !") - 1;
        if (name >= statement.data() && name->isWord())
            declare({.at = name, .value = restAfter(sign, statement)}, scope);
        return;
    }
    if (language != Language::JavaScript && language != Language::Kotlin && declareTyped(statement, scope)) return;
    if (isScript(language) && sign != endOf(statement))
        define({statement.data(), sign}, restAfter(sign, statement), scope);
}

void Declarer::declareImports(Tokens statement, Scope& scope) {
    const Token& last = statement.back();
    if (last.kind != Token::Kind::Text) {
        // Kotlin's `import a.B as C`.
        if (statement.size() > 3 && (&last)[-1].is("as"))
            declare({.at = &last, .value = statement.subspan(1, statement.size() - 3), .isPrivate = true}, scope);
        return;
    }
    bool isInBraces = false;
    for (const Token& token : statement) {
        if (token.isAny("{ }")) isInBraces = token.is("{");
        if (!token.isWord() || !(&token)[1].isAny(", } from")) continue;
        const Token* original = (&token)[-1].is("as") ? &token - 2 : &token;
        declare({.kind = Symbol::Kind::Import,
                 .at = &token,
                 .value = isInBraces ? Tokens(original, 1) : Tokens(),
                 .module = moduleNamed(last, file_.language),
                 .isPrivate = true},
                scope);
    }
}

void Declarer::declareAfterKeyword(Tokens statement, const Token* keyword, Scope& scope) {
    const Tokens modifiers(statement.data(), keyword + 1);
    Scope* home = &scope;
    if (file_.language == Language::JavaScript && keyword->is("var")) {
        while (home->kind == Scope::Kind::Block) home = home->parent;
    }
    for (const Tokens part : split(restAfter(keyword, statement))) {
        const Token* sign = findOutside(part, "=");
        const Tokens value = isOverridable(modifiers) ? Tokens() : restAfter(sign, part);
        if (part[0].isWord() && !part.data()[1].isMemberSign()) {
            const Tokens head(part.data(), sign);
            declare({.kind = kindOfTyped(modifiers),
                     .at = part.data(),
                     .type = restAfter(findOutside(head, ":"), head),
                     .value = value,
                     .isPrivate = holdsAny(modifiers, "private")},
                    *home);
            continue;
        }
        // Destructuring is followed only where it is an import.
        const Token* module = requiredModule(value);
        for (const Tokens name : split(inside(part.data()))) {
            if (!module) declareLoopVariables(name.last(1), *home);
            if (module && name.back().isWord())
                declare({Symbol::Kind::Import,
                         &name.back(),
                         nullptr,
                         {},
                         name.first(1),
                         {},
                         moduleNamed(*module, file_.language),
                         -1,
                         true},
                        *home);
        }
    }
}

void Declarer::declareInLua(Tokens statement, Scope& scope) {
    const bool isLocal = statement[0].is("local");
    const Token* sign = findOutside(statement, "=");
    if (!isLocal && sign == endOf(statement)) return;
    const std::vector<Tokens> targets = split({statement.data() + (isLocal ? 1 : 0), sign});
    const std::vector<Tokens> values = split(restAfter(sign, statement));
    for (std::size_t i = 0; i < targets.size(); ++i) {
        const Tokens value = i < values.size() ? values[i] : Tokens();
        const Token* name = &targets[i].back();
        if (isLocal) {
            declare({.at = targets[i].data(), .value = value, .isPrivate = true}, scope);
            continue;
        }
        define(targets[i], value, scope);
        if (name[1].is(",") && !program_.declarations.contains(name))
            program_.mutations.emplace(name->text, Mutation{name, &file_});
    }
}

bool Declarer::declareTyped(Tokens statement, Scope& scope) {
    const auto nameOf = [](Tokens part) {
        const Token* start = part[0].is("[") ? after(part.data()) : part.data();
        return findOutside({std::min(start, endOf(part)), endOf(part)}, "= => ( { [ :") - 1;
    };
    const Token* first = nameOf(statement);
    while (first >= statement.data() && first[1].is("[") && first[1].reach == 1 && first[3].isWord()) first += 3;
    const Token* comma = findOutside({statement.data(), first + 1}, ", <");
    if (comma <= first && comma->is(",")) first = comma - 1;
    const Token* start = first;
    while (start - 2 >= statement.data() && start[-1].is("::")) start -= 2;
    if (start <= statement.data() || !first->isWord() || !(start[-1].isWord() || start[-1].isAny("* & > >> ]")))
        return false;

    if (start[-1].isAny("class struct enum union")) return false;  // it announces a type

    const Tokens type(statement.data(), start);
    const bool isPrivate = file_.language == Language::C && scope.kind == Scope::Kind::File &&
                           holdsAny(type, "static") && file_.name.substr(file_.name.rfind('.') + 1).starts_with('c');
    // `const uint16 Bits::SOLID = WALL | DOOR;` stands among the members of Bits.
    Scope& home = start == first ? scope : addScope(Scope::Kind::Class, &scope, statement, first[-2].text);
    for (Tokens part : split({first, endOf(statement)})) {
        while (part.size() > 1 && part[0].isAny("* &")) part = part.subspan(1);
        if (!part[0].isWord()) continue;
        Tokens value = restAfter(findOutside(part, "= =>"), part);
        if (value.empty() && part.size() > 1 && part[1].isAny("( {") && after(&part[1]) == endOf(part))
            value = part.subspan(1);
        declare({.kind = kindOfTyped(type), .at = part.data(), .type = type, .value = value, .isPrivate = isPrivate},
                home);
    }
    return true;
}

void Declarer::define(Tokens target, Tokens value, Scope& scope) {
    const std::vector<std::string_view> path = pathOf(target);
    if (path.empty() || isAmong(path[0], "self this")) return;
    const Symbols roots = findLexically(path[0], {&scope, target.data()});
    const auto isMutated = [&](const Symbol* root) {
        return path.size() > 1 ? root->scope->isLocal() : !definitions_.contains(root);
    };
    if (!roots.empty() && isMutated(roots.front())) return;
    Scope* file = &scope;
    while (file->parent) file = file->parent;
    // Within a function the value may name locals, which a definition for the whole game cannot see.
    const bool namesLocals = std::ranges::any_of(value, [&](const Token& token) {
        const Symbols found =
            token.isWord() && scope.isLocal() ? findLexically(token.text, {&scope, &token}) : Symbols();
        return !found.empty() && found[0]->scope->isLocal();
    });
    const std::string_view owner = path.size() > 1 ? path[path.size() - 2] : std::string_view();
    definitions_.insert(&declare({.at = &target.back(),
                                  .value = namesLocals ? Tokens() : value,
                                  .owner = isAmong(owner, "window globalThis global _G") ? std::string_view() : owner},
                                 *file));
}

std::vector<const Symbol*> Declarer::declareParameters(Tokens list, Scope& scope) {
    std::vector<const Symbol*> parameters;
    for (const Tokens part : splitOutsideOfGenerics(list)) {
        const Token* end = findOutside(part, "= :");
        const Token* sign = findOutside(part, "=");
        const Symbol* parameter = nullptr;
        for (const Token* at = part.data(); at < end; ++at) {
            if (!isDeclaredName(at, end)) continue;
            const Tokens type = end == sign ? Tokens(part.data(), at) : Tokens(end + 1, sign);
            parameter = &declare({Symbol::Kind::Parameter, at, nullptr, type, restAfter(sign, part)}, scope);
        }
        const bool isOneName = end > part.data() && parameter && parameter->at + 2 >= end && !end[-1].isAny("} ]");
        parameters.push_back(isOneName ? parameter : nullptr);
    }
    return parameters;
}

void Declarer::declareLoopVariables(Tokens head, Scope& scope) {
    const Token* end = findOutside(head, "= : ; in of");
    for (const Token* at = head.data(); at < end; ++at) {
        if (isDeclaredName(at, end)) declare({.at = at}, scope);
    }
    // The further ones of `for (int i = 0, bit = 1; ...)`.
    for (const Token* at = end; at < findOutside(head, ";") && end->is("="); at = after(at)) {
        if (at[-1].is(",") && at[1].is("=")) declare({.at = at}, scope);
    }
}

void Declarer::declareEntries(Tokens list, Tokens type, Scope& scope) {
    const bool areObjects = file_.language == Language::Java || file_.language == Language::Kotlin;
    Tokens base;
    int ordinal = 0;
    bool isCounted = true;  // no #if has hidden or added an entry since the last value
    for (Tokens entry : split(list)) {
        while (entry.size() > 2 && entry[0].isAny("[ @"))
            entry = {std::min(entry[0].is("[") ? after(entry.data()) : &entry[2], &entry.back()), endOf(entry)};
        isCounted = isCounted && entry[0].branch == list.data()[-1].branch;
        const Tokens value = restAfter(findOutside(entry, "="), entry);
        Symbol symbol{.kind = Symbol::Kind::Constant, .at = entry.data(), .type = type};
        if (areObjects) {
            symbol.kind = Symbol::Kind::Entry;
            symbol.value = entry.data()[1].is("(") ? inside(entry.data() + 1) : Tokens();
            symbol.ordinal = ordinal;
        } else if (!value.empty()) {
            symbol.value = base = value;
            ordinal = 0;
            isCounted = entry[0].branch == list.data()[-1].branch;
        } else if (entry.size() > 1) {
            isCounted = false;  // a macro that stands for any number of entries
        } else if (isCounted) {
            symbol.value = base;
            symbol.ordinal = ordinal;
        }
        ++ordinal;
        if (entry[0].isWord()) declare(symbol, scope);
    }
}

void Declarer::declareField(Tokens field, bool mayBeReplaced, Scope& table) {
    if (field.size() < 3 || !field[0].isWord() || !field[1].isAny("= :")) return;
    declare({.at = field.data(), .value = mayBeReplaced ? Tokens() : field.subspan(2)}, table);
}

}  // namespace b2scene::exchange::code
