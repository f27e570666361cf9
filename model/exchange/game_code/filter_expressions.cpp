#include <algorithm>

#include "model/base/text.h"
#include "model/exchange/game_code/filter_flow.h"

namespace b2scene::exchange::code {
namespace {

/// The end of `a.b[i]->c`, which starts at a word.
const Token* endOfAccess(const Token* at, const Token* limit) {
    for (++at; at < limit;) {
        if (at->isMemberSign() && at[1].isWord()) {
            at += 2;
        } else if (at->isAny("[ !")) {
            at = after(at);
        } else {
            break;
        }
    }
    return std::min(at, limit);
}

/// The name in `new a.B(...)`, `a.b(...)` or `new B`; null if the value does not end in such a call.
const Token* makerIn(Tokens value) {
    if (value.empty() || findOutside(value, "? || ?? ?: or and") != endOf(value)) return nullptr;
    const Token* last = &value.back();
    if (last->is("}") && (last + last->reach)[-1].is("apply")) last += last->reach - 3;
    if (last > value.data() && last->is(")")) return last + last->reach - 1;
    return value[0].is("new") ? last : nullptr;
}

bool isFilterType(Tokens type) {
    return std::ranges::any_of(type, [](const Token& token) { return token.is("b2Filter") || isFilterMember(token); });
}

/// Where the value of a filter's field in a literal starts, and which field it is.
struct LiteralField {
    const Token* name = nullptr;
    Tokens value;
};

LiteralField fieldIn(Tokens field) {
    const Token* sign = findOutside(field, "= :");
    if (sign == endOf(field)) return {field.size() == 1 && partOfField(field[0].text) ? field.data() : nullptr, field};
    return {sign[-1].is("]") ? sign - 2 : sign - 1, {sign + 1, endOf(field)}};
}

}  // namespace

Holding FilterFlow::holdingOf(Tokens path, const Scope& scope) const {
    if (path.size() > 2 && path[0].is("this") && language_ != Language::JavaScript) path = path.subspan(2);
    const bool isOwnFilter = path.size() == 1 && isFilterMember(path[0]);
    if (path.size() > 2 && isFilterMember(path.back())) path = path.first(path.size() - 2);

    Holding holding;
    if (const Symbols roots = path.empty() ? Symbols() : findLexically(path[0].text, {&scope, path.data()});
        !roots.empty())
        holding.root = roots.back();
    if (!receivers_.empty() &&
        (path.empty() || path[0].is("this") || (isOwnFilter && !(holding.root && holding.root->scope->runs()))))
        return receivers_.back();
    for (const Token& token : path) {
        if (!token.is("!")) holding.path += token.isMemberSign() ? "." : token.text;
    }
    const auto alias = aliases_.find(holding);
    return alias == aliases_.end() ? holding : alias->second;
}

std::optional<FilterState> FilterFlow::literalIn(Tokens type, Tokens value, const Scope& scope) {
    if (value.empty() || !value.back().is("}") || language_ == Language::Kotlin) return std::nullopt;
    const Token* brace = &value.back() + value.back().reach;
    const Tokens lead(value.data(), brace);
    if (findOutside(lead, "? || ?? or and =>") != brace) return std::nullopt;
    std::optional<FilterState> literal = readLiteral(brace, isFilterType(type) || isFilterType(lead), scope);
    if (!literal) return std::nullopt;
    handled_.insert(brace);
    if (std::ranges::any_of(type, concernsQuery) || std::ranges::any_of(lead, concernsQuery))
        literal->holder = FilterState::Holder::Query;
    return literal;
}

std::optional<FilterState> FilterFlow::madeBy(Tokens type, Tokens value, const Scope& scope) {
    using Holder = FilterState::Holder;
    if (auto literal = literalIn(type, value, scope)) return literal;
    const bool hasDefaults = holdsAny(type, habits_.usesBox2D3 ? "b2FixtureDef" : "b2FixtureDef b2Filter");
    if (value.size() <= 2 && (value.empty() || value[0].is("{")) && hasDefaults && language_ == Language::C &&
        !holdsAny(type, "* & static extern"))
        return FilterState::fresh(Holder::Definition);

    const Token* maker = makerIn(value);
    if (!maker) return std::nullopt;
    if (concernsQuery(*maker)) return FilterState::fresh(Holder::Query);
    const bool isFarseers = language_ == Language::CSharp &&
                            (maker[-2].isAny("BodyFactory FixtureFactory") ||
                             maker->isAny("CreateFixture CreateRectangle CreateCircle CreatePolygon CreateEdge"));
    const bool isLoves = maker[-2].is("physics") && (maker->is("newFixture") || maker->text.ends_with("Shape"));
    if ((isFarseers && !maker->is("CreateBody")) || isLoves) return FilterState::fresh(Holder::Fixture);
    // In C#, a filter is a struct that starts as zeros.
    const bool isDefinition =
        maker->isAny("FixtureDef b2FixtureDef b2FilterData b2DefaultShapeDef b2DefaultChainDef b2DefaultFilter") ||
        (maker->isAny("Filter b2Filter") && language_ != Language::CSharp && !habits_.usesBox2D3);
    return isDefinition && maker[1].reach <= 1 ? std::optional(FilterState::fresh(Holder::Definition)) : std::nullopt;
}

std::optional<FilterState> FilterFlow::readLiteral(const Token* brace, bool isFilter, const Scope& scope) {
    if (evaluator_.program().bodies.contains(brace)) return std::nullopt;
    FilterState filter = FilterState::fresh(FilterState::Holder::Literal);
    // What a compiled language leaves out is zero or the default, by the type.
    if (!isScript(language_)) filter.doubtDefaults();
    readFields(brace, isFilter, scope, filter);
    return filter.isUnused ? std::optional(filter) : std::nullopt;
}

void FilterFlow::readFields(const Token* brace, bool isFilter, const Scope& scope, FilterState& filter) {
    const std::vector<Tokens> fields = split(inside(brace), ", ;");
    const bool isInOrder = isFilter && language_ == Language::C && fields.size() > 1 &&
                           fields.size() <= kParts.size() && !holdsAny(inside(brace), "= {");
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const LiteralField field = isInOrder ? LiteralField{brace, fields[i]} : fieldIn(fields[i]);
        if (fields[i][0].is("...")) {
            if (filter.isUnused) filter.forget("A spread after it may replace it.");
            filter.doubtDefaults();
        }
        if (!field.name || field.value.empty()) continue;
        if (const auto part = isInOrder ? kParts.at(i) : partOfField(field.name->unquoted());
            part && !field.value[0].is("number")) {
            filter[*part] = stateOf(*part, field.name, attempt(field.value, scope));
            filter.isUnused = true;
        } else if (isFilterMember(*field.name) && field.value.back().is("}")) {
            const Token* inner = &field.value.back() + field.value.back().reach;
            handled_.insert(inner);
            readFields(inner, true, scope, filter);
        }
    }
}

void FilterFlow::scan(Tokens tokens, const Token* callee, const Statement& statement) {
    for (const Token* at = tokens.data(); at < endOf(tokens);) {
        const Token* next = after(at);
        if (evaluator_.program().bodies.contains(at)) {
            scanLambda(inside(at), statement);
        } else if (at->is("{")) {
            scanLiteral(at, callee, statement);
        } else if (at->reach > 0) {
            const bool isCall = at->is("(") && at[-1].isWord();
            if (isCall) noteCall(at[-1]);
            scan(inside(at), isCall ? at - 1 : callee, statement);
        } else if (at->isWord() && !at[-1].isMemberSign()) {
            next = endOfAccess(at, endOf(tokens));
            if (!next->isAny("( :") && !next->isAssignment())
                pass(holdingOf({at, next}, *statement.scope), at[-1].is("...") ? nullptr : callee);
        }
        at = next;
    }
}

/// One that does not run at once may use what it mentions at any time, or never.
void FilterFlow::scanLambda(Tokens body, const Statement& statement) {
    if (!statement.children.empty()) return;
    for (const Token& token : body) {
        if (token.isWord() && !(&token)[-1].isMemberSign()) pass(holdingOf({&token, 1}, *statement.scope), nullptr);
    }
}

void FilterFlow::scanLiteral(const Token* brace, const Token* callee, const Statement& statement) {
    const bool isFilter = brace[-1].is("b2Filter") || (brace[-1].is(")") && brace[-2].is("b2Filter")) ||
                          (brace[-1].is("return") && holdsAny(function_.resultType, "b2Filter"));
    std::optional<FilterState> literal =
        handled_.contains(brace) ? std::nullopt : readLiteral(brace, isFilter, *statement.scope);
    scan(inside(brace), callee, statement);
    if (!literal) return;
    if (!callee || !callee->isAny("createFixture addBody")) literal->doubtDefaults();
    if (concernsQuery(brace[-1]) || concernsQuery(brace[-2])) literal->holder = FilterState::Holder::Query;
    report({nullptr, std::string(brace[-1].isAny("= :") && brace[-2].isWord() ? brace[-2].text : "")}, *literal);
}

/// The holder of a filter is handed to a function, returned or stored.
void FilterFlow::pass(const Holding& holding, const Token* callee) {
    const auto found = state_.filters.find(holding);
    if (found == state_.filters.end()) return;
    const bool mayChange = callee && habits_.changes.contains(callee->text);
    for (FilterState& filter : found->second) {
        if (callee && concernsQuery(*callee)) filter.holder = FilterState::Holder::Query;
        if (mayChange && !(appliesFilter(*callee) && callee[-1].isMemberSign())) {
            filter.forget(concat(quote(callee->text), " in line ", callee->line, " may change the filter."));
        } else if (callee && appliesFilter(*callee)) {
            use(holding, filter);
        } else if (filter.holder != FilterState::Holder::Fixture && filter.isUnused) {
            filter.doubtDefaults();
            if (filter.isExplicit()) use(holding, filter);
        }
    }
}

/// A function may change a filter that it is not handed, if it has a name for it.
void FilterFlow::noteCall(const Token& callee) {
    const auto changes = habits_.changes.find(callee.text);
    if (changes == habits_.changes.end()) return;
    const bool isOnOther =
        ((&callee)[-1].isMemberSign() || (&callee)[-1].is(":")) && !(&callee)[-2].isAny("this self super base");
    for (auto& [holding, alternatives] : state_.filters) {
        const bool isLocal = holding.root && holding.root->scope->runs() && holding.root->name() != "self";
        if (isOnOther || isLocal || !changes->second.contains(holding.path)) continue;
        for (FilterState& filter : alternatives)
            filter.forget(concat(quote(callee.text), " in line ", callee.line, " may change the filter."));
    }
}

/// Where a part is set in a way that was not followed, nothing is known of the filters that are mentioned with it.
void FilterFlow::distrustWithin(Tokens tokens) {
    const auto stray = std::ranges::find_if(tokens, [this](const Token& token) {
        return setsFilter(token, language_) && !handled_.contains(&token) &&
               !evaluator_.program().declarations.contains(&token);
    });
    if (stray == tokens.end()) return;
    for (auto& [holding, alternatives] : state_.filters) {
        const std::string root = holding.path.substr(0, holding.path.find_first_of(".[("));
        const bool isReceiver = !receivers_.empty() && receivers_.back() == holding;
        if (!isReceiver && !holdsAny(tokens, root)) continue;
        for (FilterState& filter : alternatives)
            filter.forget(concat("Line ", stray->line, " may change the filter in a way that is not followed."));
    }
}

}  // namespace b2scene::exchange::code
