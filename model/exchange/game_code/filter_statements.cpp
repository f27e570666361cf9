#include <algorithm>
#include <utility>

#include "model/base/text.h"
#include "model/exchange/game_code/filter_flow.h"

namespace b2scene::exchange::code {
namespace {

constexpr int kLoveCategories = 16;

/// Whether the tokens are `a.b[i]->c()` and nothing else.
bool isAccess(Tokens tokens) {
    for (const Token* at = tokens.data(); at < endOf(tokens); at = after(at)) {
        const bool isFirst = at == tokens.data();
        if (at->isWord() ? !isFirst && !at[-1].isMemberSign() && !at[-1].is(":")
                         : !at->isMemberSign() && !at->isAny("( [ ! :"))
            return false;
    }
    return !tokens.empty();
}

/// `def.filter` of `def.filter.maskBits`.
Tokens withoutLastMember(Tokens path) {
    return path.first(path.size() > 2 ? path.size() - 2 : 0);
}

/// `old |= added`
PartState compounded(PartState old, std::string_view sign, PartState added, Language language) {
    added.writes.insert(added.writes.begin(), old.writes.begin(), old.writes.end());
    if (added.kind != PartState::Kind::Known) return added;
    if (old.kind == PartState::Kind::Known && isAmong(sign, "|= &= ^= += -=")) {
        // Fields are narrower than the numbers here, but these operators carry nothing down.
        added.value.number = calculate(sign.substr(0, 1), converted(old.value.number.value, kInt64), added.value.number,
                                       language == Language::JavaScript ? Language::Java : language);
        added.value.constants.insert(added.value.constants.end(), old.value.constants.begin(),
                                     old.value.constants.end());
        return added;
    }
    return {
        PartState::Kind::Unknown, {}, concat(quote(sign), " changes a value that is not known here."), added.writes};
}

}  // namespace

Outcome FilterFlow::attempt(Tokens expression, const Scope& scope) {
    return call_ ? evaluator_.attempt(expression, scope, *call_) : evaluator_.attempt(expression, scope);
}

void FilterFlow::interpret(const Statement& statement) {
    if (!interpretAssignment(statement) && !interpretSetter(statement))
        scan(statement.tokens, statement.tokens[0].is("return") ? statement.tokens.data() : nullptr, statement);
    if (statement.children.empty()) distrustWithin(statement.tokens);
}

bool FilterFlow::interpretAssignment(const Statement& statement) {
    const Tokens tokens = statement.tokens;
    const Token* sign = tokens.data();
    const Symbol* declared = nullptr;
    for (; sign < endOf(tokens) && !sign->isAssignment(); sign = after(sign)) {
        const auto found = evaluator_.program().declarations.find(sign);
        if (!declared && found != evaluator_.program().declarations.end()) declared = found->second;
    }
    sign = std::min(sign, endOf(tokens));
    const Tokens target(tokens.data(), sign);
    const Tokens value = sign == endOf(tokens) ? Tokens() : Tokens(sign + 1, endOf(tokens));
    const bool isField = isAccess(target) && sign != endOf(tokens) && partOfField(target.back().text);
    if (declared && !isAccess(target))
        return assignWhole({declared->at, 1}, declared->type, declared->value, statement);
    if (!isField)
        return sign != endOf(tokens) && sign->is("=") && isAccess(target) && assignWhole(target, {}, value, statement);

    // A variable that merely has the name of a field.
    const Symbols variables =
        target.size() == 1 ? findLexically(target[0].text, {statement.scope, sign - 1}) : Symbols();
    if (!variables.empty() && (variables[0]->scope->runs() || isScript(language_))) return false;
    setPart(holdingOf(withoutLastMember(target), *statement.scope), *partOfField(target.back().text), &target.back(),
            sign->text, attempt(value, *statement.scope));
    return true;
}

bool FilterFlow::interpretSetter(const Statement& statement) {
    const Tokens tokens = statement.tokens;
    const Token* bracket = &tokens.back() + tokens.back().reach;
    if (bracket == &tokens.back() || bracket <= tokens.data() || !isAccess({tokens.data(), bracket})) return false;
    const Token* method = bracket - 1;
    const Scope& scope = *statement.scope;
    const Tokens receiver = withoutLastMember({tokens.data(), bracket});
    const Tokens list = bracket->is("{") ? Tokens(bracket, endOf(tokens)) : inside(bracket);
    const std::vector<Tokens> arguments = split(list);
    if (takesCategoryNumbers(*method, language_) && method[-1].is(":")) {
        const Part part = method->is("setMask") ? Part::Mask : Part::Category;
        setPart(holdingOf(receiver, scope), part, method, "=", categoryNumbers(list, part, scope));
    } else if (const auto part = partOfSetter(method->text); part && arguments.size() == 1) {
        setPart(holdingOf(receiver, scope), *part, method, "=", attempt(list, scope));
    } else if (language_ == Language::Lua && method->is("setFilterData") && arguments.size() == kParts.size()) {
        for (const Part each : kParts)
            setPart(holdingOf(receiver, scope), each, method, "=",
                    attempt(arguments[static_cast<std::size_t>(each)], scope));
    } else {
        return method->is("set") && !receiver.empty() && isFilterMember(receiver.back()) &&
               assignWhole(receiver, {}, list, statement);
    }
    return true;
}

Outcome FilterFlow::categoryNumbers(Tokens list, Part part, const Scope& scope) {
    if (!list.empty() && list[0].is("{") && after(list.data()) == endOf(list)) list = inside(list.data());
    Value bits;
    for (const Tokens argument : split(list)) {
        Outcome outcome = attempt(argument, scope);
        const auto* value = std::get_if<Value>(&outcome);
        if (!value) return outcome;
        if (value->number.value < 1 || value->number.value > kLoveCategories)
            return Unevaluable(
                concat("LÖVE numbers its categories from 1 to 16, and this is ", value->number.value, "."));
        evaluator_.bitNumbers.insert(value->constants.begin(), value->constants.end());
        bits.constants.insert(bits.constants.end(), value->constants.begin(), value->constants.end());
        bits.number.value |= std::int64_t{1} << (value->number.value - 1);
    }
    if (part == Part::Mask) bits.number.value ^= UINT16_MAX;  // it lists what the fixture does not touch
    return bits;
}

bool FilterFlow::assignWhole(Tokens target, Tokens type, Tokens value, const Statement& statement) {
    const Scope& scope = *statement.scope;
    const bool isMember =
        target.size() > 2 && isFilterMember(target.back()) && !target[target.size() - 3].isAny("this self");
    if (!isMember) aliases_.erase(Holding{holdingOf(target, scope).root, std::string(target.back().text)});
    const Holding holding = holdingOf(target, scope);
    if (const auto made = madeBy(isMember ? target.last(1) : type, value, scope)) {
        scan(value, nullptr, statement);
        assignOutright(holding, {*made}, isMember);
        return true;
    }

    const bool isAddress = !value.empty() && value[0].is("&");
    const Tokens source = value.subspan(isAddress ? 1 : 0);
    const auto known = isAccess(source) ? state_.filters.find(holdingOf(source, scope)) : state_.filters.end();
    if (known == state_.filters.end()) {
        scan(value, nullptr, statement);
        const bool hadFilter = state_.filters.contains(holding);
        if (hadFilter && isMember)
            findings_.failures.emplace(&target.back(), "The filter is taken from something that is not known here.");
        if (hadFilter) assignOutright(holding, Alternatives(1), isMember);
    } else if (isMember || (language_ == Language::C && !isAddress && !holdsAny(type, "& *"))) {
        const Alternatives copy = known->second;
        for (FilterState& filter : known->second) filter.isUnused &= !isMember;
        assignOutright(holding, copy, isMember);
    } else if (known->first != holding) {
        aliases_[holding] = known->first;
    }
    return true;
}

void FilterFlow::assignOutright(const Holding& holding, Alternatives alternatives, bool isMember) {
    Alternatives& current = state_.filters[holding];
    if (!isMember) leave(holding, current);
    if (isMember && current.empty()) noteForeignChange(holding, Part::Mask);
    for (FilterState& filter : alternatives) {
        filter.isUnused = std::ranges::any_of(filter.parts, [](const PartState& part) { return !part.writes.empty(); });
    }
    current = std::move(alternatives);
}

PartState FilterFlow::stateOf(Part part, const Token* at, const Outcome& outcome) {
    handled_.insert(at);
    std::string reason;
    if (const auto* failure = std::get_if<Unevaluable>(&outcome)) {
        reason = failure->what();
        if (const Symbol* parameter = failure->parameter())
            (parameter->scope == function_.body.scope && !call_ ? habits_.followed : habits_.passedOn)
                .insert(parameter);
    } else if (at->branch != function_.body.tokens.data()[-1].branch) {
        reason = "It depends on an #if.";

    } else {
        findings_.noteUse(part, std::get<Value>(outcome));
        return {PartState::Kind::Known, std::get<Value>(outcome), {}, {at}};
    }
    findings_.failures.insert_or_assign(at, reason);
    return {PartState::Kind::Unknown, {}, {}, {at}};
}

void FilterFlow::setPart(const Holding& holding, Part part, const Token* at, std::string_view sign,
                         const Outcome& outcome) {
    const PartState given = stateOf(part, at, outcome);
    Alternatives& alternatives = state_.filters.try_emplace(holding, 1).first->second;
    if (holding.root && std::ranges::any_of(holding.root->type, concernsQuery))
        alternatives[0].holder = FilterState::Holder::Query;
    if (alternatives[0][part].kind == PartState::Kind::Foreign) noteForeignChange(holding, part);

    std::vector<Superseded>& earlier = superseded_[holding];
    const bool isAmidReplacing = !earlier.empty() && !earlier.back().isWhollyReplaced;
    const bool replaces = sign == "=" && part != Part::Group && alternatives.size() == 1;
    if (replaces && isAmidReplacing) {
        earlier.back().isWhollyReplaced = earlier.back().filter[part] == alternatives[0][part];
    } else if (replaces && alternatives[0].isUnused && alternatives[0].isExplicit() && conditions_ == 0) {
        earlier.push_back({alternatives[0]});
    }

    for (FilterState& filter : alternatives) {
        PartState& state = filter[part];
        if (state.kind == PartState::Kind::Default) state = {PartState::Kind::Known, defaultOf(part, language_)};
        state = sign == "=" ? given : compounded(state, sign, given, language_);
        filter.isUnused = true;
    }
}

/// What is changed may be any fixture, also one that this function has made under another name.
void FilterFlow::noteForeignChange(const Holding& holding, Part part) {
    habits_.changes[function_.name].insert(holding.path);
    habits_.changedAnywhere.insert(holding.path);
    for (auto& [other, alternatives] : state_.filters) {
        for (FilterState& filter : alternatives) {
            if (filter.holder == FilterState::Holder::Fixture && filter[part].kind == PartState::Kind::Default)
                filter[part].kind = PartState::Kind::Foreign;
        }
    }
}

}  // namespace b2scene::exchange::code
