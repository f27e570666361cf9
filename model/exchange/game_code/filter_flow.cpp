#include "model/exchange/game_code/filter_flow.h"

#include <algorithm>
#include <utility>

#include "model/base/text.h"

namespace b2scene::exchange::code {
namespace {

bool changesFilter(const Statement& statement, Language language) {
    return std::ranges::any_of(statement.tokens, [language](const Token& token) {
        return setsFilter(token, language) || (isFilterMember(token) && (&token)[1].is("="));
    });
}

/// One of the arguments of the call that are numbers.
bool mentionsNumber(Tokens tokens, const Call& call) {
    return std::ranges::any_of(call.arguments, [tokens](const auto& argument) {
        const auto* value = std::get_if<Value>(&argument.second);
        return value && holdsAny(tokens, argument.first->name());
    });
}

/// Why a filter cannot be given as numbers; none if it can.
std::optional<std::string> flawOf(const Holding& holding, const FilterState& filter) {
    if (filter.holder == FilterState::Holder::Query) return "It is the filter of a query or a light, not of a fixture.";
    for (const Part part : kParts) {
        const PartState& state = filter[part];
        if (state.kind == PartState::Kind::Unknown && !state.reason.empty()) return state.reason;
        if (state.kind == PartState::Kind::Unknown)
            return concat("The ", nameOf(part), " that goes with it, in line ", state.writes.back()->line,
                          ", is not known.");
    }
    for (const Part part : {Part::Category, Part::Mask}) {
        if (filter[part].kind != PartState::Kind::Foreign) continue;
        const std::string subject = holding.path.empty() ? "the filter" : quote(holding.path);
        return concat("No ", nameOf(part), " is set with it, and ", subject, " may get one elsewhere.");
    }
    return std::nullopt;
}

}  // namespace

void FilterFlow::run() {
    walk(function_.body);
    for (auto& [holding, alternatives] : state_.filters) leave(holding, alternatives);
}

void FilterFlow::walk(const Statement& statement) {
    if (!state_.isReached) return;
    constexpr std::size_t kStepsOfCopy = 200;  // a branch copies all that is known
    evaluator_.spend(statement.tokens.size() +
                     state_.filters.size() * (statement.kind == Statement::Kind::Simple ? 1 : kStepsOfCopy));
    switch (statement.kind) {
        case Statement::Kind::Simple: return walkSimple(statement);
        case Statement::Kind::Block: return walkBlock(statement);
        case Statement::Kind::Choice:
        case Statement::Kind::Switch: return walkChoice(statement);
        case Statement::Kind::Loop: return walkLoop(statement);
    }
}

void FilterFlow::walkBlock(const Statement& block) {
    for (const Statement& child : block.children) walk(child);
    if (block.scope->kind != Scope::Kind::Block || block.tokens.empty()) return;
    for (auto at = state_.filters.begin(); at != state_.filters.end();) {
        const bool endsHere = at->first.root && at->first.root->scope == block.scope;
        if (endsHere) leave(at->first, at->second);
        at = endsHere ? state_.filters.erase(at) : std::next(at);
    }
}

void FilterFlow::walkChoice(const Statement& choice) {
    const FlowState before = state_;
    const bool changes = changesFilter(choice, language_);
    if (changes) state_.collapse();
    isCallInDoubt_ = isCallInDoubt_ || (call_ && (changes || mentionsNumber(choice.tokens, *call_)));
    const FlowState entry = state_;
    FlowState exit{.isReached = false};
    ++conditions_;
    walkCases(choice, entry, exit);
    --conditions_;

    if (!choice.isComplete) {
        // Several branches may well cover every case between them, so the way past them all is no sure filter.
        FlowState past = entry;
        if (changes && (choice.children.size() > 1 || choice.kind == Statement::Kind::Switch)) {
            past.join(exit);
            past.collapse();
            for (auto& [holding, alternatives] : past.filters) {
                const auto earlier = entry.filters.find(holding);
                alternatives[0].isUnused = earlier != entry.filters.end() && earlier->second[0].isUnused;
            }
        }
        exit.join(past);
    }
    for (const auto& [holding, alternatives] : before.filters) {
        const auto now = exit.filters.find(holding);
        if (now != exit.filters.end() && now->second == entry.filters.at(holding)) now->second = alternatives;
    }
    state_ = std::move(exit);
}

void FilterFlow::walkCases(const Statement& choice, const FlowState& entry, FlowState& exit) {
    const bool isSwitch = choice.tokens[0].is("switch");
    FlowState* const outer = std::exchange(afterBreak_, isSwitch ? &exit : afterBreak_);
    for (auto first = choice.children.begin(); first != choice.children.end(); ++first) {
        state_ = entry;
        const auto end = choice.kind == Statement::Kind::Switch ? choice.children.end() : std::next(first);
        for (auto branch = first; branch != end && state_.isReached; ++branch) walk(*branch);
        evaluator_.spend(choice.children.size() * (state_.filters.size() + 1));
        exit.join(state_);
    }
    afterBreak_ = outer;
}

void FilterFlow::walkLoop(const Statement& loop) {
    const bool changes = changesFilter(loop, language_);
    FlowState* const outerBreak = afterBreak_;
    FlowState* const outerContinue = afterContinue_;
    if (changes) state_.collapse();
    // The first round is exact. The second stands for all later ones, without what the first has changed.
    for (int round = 0; round < (changes ? 2 : 1); ++round) {
        const FlowState entry = state_;
        FlowState exit{.isReached = false};
        afterBreak_ = afterContinue_ = &exit;
        for (const Statement& child : loop.children) walk(child);
        state_.join(exit);
        for (auto& [holding, alternatives] : state_.filters) {
            if (!entry.filters.contains(holding)) leave(holding, alternatives);
        }
        state_.join(entry);
        if (changes) state_.collapse();
        if (state_ == entry) break;
    }
    afterBreak_ = outerBreak;
    afterContinue_ = outerContinue;
}

void FilterFlow::walkSimple(const Statement& statement) {
    interpret(statement);
    for (const Statement& lambda : statement.children) walkLambda(lambda, statement);

    const Token& first = statement.tokens[0];
    const bool isPlainJump = statement.tokens.size() == 1;
    FlowState* const target = first.is("break") ? afterBreak_ : afterContinue_;
    if (first.isAny("break continue") && isPlainJump && target) {
        target->join(state_);
        state_ = {.isReached = false};
    } else if (first.isAny("return throw") && !statement.tokens.data()[1].is("@")) {
        for (auto& [holding, alternatives] : state_.filters) leave(holding, alternatives);
        state_ = {.isReached = false};
    } else if (first.isAny("goto break continue")) {
        for (auto& [holding, alternatives] : state_.filters) {
            for (FilterState& filter : alternatives)
                filter.forget(concat("The jump in line ", first.line, " is not followed."));
        }
    }
}

void FilterFlow::walkLambda(const Statement& lambda, const Statement& statement) {
    const Token* brace = lambda.tokens.data() - 1;
    const Token* callee = brace[-1].is(")") ? brace - 2 + brace[-1].reach : brace - 1;
    const Token* sign = findOutside(statement.tokens, "=");
    Holding receiver{nullptr, concat("the block in line ", brace->line)};
    const bool isOwn = buildsFixture(*callee) || (callee[-2].is(")") && sign > callee);
    if (callee->is("with") && callee[1].is("(")) {
        receiver = holdingOf(inside(callee + 1), *statement.scope);
    } else if (callee->is("filter") && !callee[-1].isMemberSign() && !receivers_.empty()) {
        receiver = receivers_.back();
    } else if (!isOwn && sign < callee && callee[-2].is(")")) {
        const Token* name = findOutside({statement.tokens.data(), sign}, "val var");
        receiver =
            holdingOf(name == sign ? Tokens(statement.tokens.data(), sign) : Tokens(name + 1, 1), *statement.scope);
    } else if (!isOwn && callee[-1].isMemberSign()) {
        const Token* start = callee;
        while (start[-1].isMemberSign() && start[-2].isWord()) start -= 2;
        if (start != callee) receiver = holdingOf({start, callee - 1}, *statement.scope);
    }

    if (buildsFixture(*callee)) state_.filters[receiver] = {FilterState::fresh(FilterState::Holder::Fixture)};
    receivers_.push_back(receiver);
    walk(lambda);
    receivers_.pop_back();
    if (const auto own = state_.filters.find(receiver); isOwn && own != state_.filters.end()) {
        leave(receiver, own->second);
        state_.filters.erase(own);
    }
}

/// The function is done with it.
void FilterFlow::leave(const Holding& holding, Alternatives& alternatives) {
    // In a fragment that shows no use at all, each whole filter is meant as one.
    for (const Superseded& earlier : std::exchange(superseded_[holding], {})) {
        if (earlier.isWhollyReplaced) report(holding, earlier.filter);
    }
    const bool livesOn =
        !holding.root || !holding.root->scope->isLocal() || holding.root->kind == Symbol::Kind::Parameter;
    for (FilterState& filter : alternatives) {
        const bool isSettled =
            filter.holder == FilterState::Holder::Fixture ||
            (filter.holder == FilterState::Holder::Literal && !habits_.changedAnywhere.contains(holding.path));
        if (livesOn && !isSettled) filter.doubtDefaults();
        use(holding, filter);
    }
}

void FilterFlow::use(const Holding& holding, FilterState& filter) {
    superseded_.erase(holding);
    if (std::exchange(filter.isUnused, false)) report(holding, filter);
}

void FilterFlow::report(const Holding& holding, const FilterState& filter) {
    const std::optional<std::string> flaw =
        isCallInDoubt_ ? "What it does with its arguments depends on a condition." : flawOf(holding, filter);
    const Token* latest = nullptr;
    for (const PartState& part : filter.parts) {
        for (const Token* write : part.writes) {
            latest = std::max(latest, write);
            if (flaw) findings_.leftOver.emplace(write, *flaw);
            if (!flaw) findings_.understood.insert(write);
        }
    }
    if (!latest) return;
    if (flaw) {
        findings_.failures.emplace(latest, *flaw);
        return;
    }
    const auto valueOf = [&](Part part) {
        const bool isFarseers = language_ == Language::CSharp && filter.holder == FilterState::Holder::Fixture;
        if (isFarseers && part == Part::Mask && filter[part].kind != PartState::Kind::Known) return Value{{INT32_MAX}};
        return filter[part].kind == PartState::Kind::Known ? filter[part].value : defaultOf(part, language_);
    };
    findings_.filters.push_back({nameFor(holding, filter), valueOf(Part::Category), valueOf(Part::Mask),
                                 valueOf(Part::Group), function_.body.scope->file, latest});
}

std::string FilterFlow::nameFor(const Holding& holding, const FilterState& filter) const {
    const Value& category = filter[Part::Category].value;
    const auto isWhole = [&](const Symbol* constant) {
        if (constant->kind == Symbol::Kind::Entry) return true;
        try {
            return !constant->scope->runs() && evaluator_.valueOf(*constant).number.value == category.number.value;
        } catch (const Unevaluable&) {
            return false;
        }
    };
    for (auto constant = category.constants.rbegin(); constant != category.constants.rend(); ++constant) {
        std::string stem = roleOfName((*constant)->name()).stem;
        if (!stem.empty() && isWhole(*constant)) return stem;
    }
    const bool isDefault =
        category.number.value == 1 && (filter[Part::Mask].value.number.value & UINT16_MAX) == UINT16_MAX;
    if (isDefault && filter[Part::Group].value.number.value == 0) return "Default";
    std::string variable = holding.path.substr(0, holding.path.find_first_of(".[("));
    const std::string key = keyOfName(variable);
    const bool isTelling = key.size() > 2 && variable.find(' ') == std::string::npos && !key.ends_with("def") &&
                           !isAmong(key, "self this fixture filter body shape");
    if (isTelling) return variable;
    return std::string(ownerOf(function_).empty() ? function_.name : ownerOf(function_));
}

}  // namespace b2scene::exchange::code
