#include <algorithm>

#include "model/base/text.h"
#include "model/exchange/game_code/filter_flow.h"

namespace b2scene::exchange::code {
namespace {

bool concernsFilters(Tokens tokens, Language language) {
    return std::ranges::any_of(tokens, [language](const Token& token) {
        return setsFilter(token, language) || token.is("b2Filter") ||
               (isFilterMember(token) && (&token)[1].is("=") && (&token)[2].is("{"));
    });
}

/// Follows the calls of functions whose parameters go into a filter.
class CallReader {
public:
    CallReader(Evaluator& evaluator, Habits& habits, Findings& findings)
        : evaluator_(evaluator), habits_(habits), findings_(findings) {}

    /// Again while that shows more functions to pass their parameters on.
    void read() {
        constexpr int kLongestChainOfCalls = 5;
        const std::deque<Function>& functions = evaluator_.program().functions;
        for (int round = 0; round < kLongestChainOfCalls; ++round) {
            names_.clear();
            for (const Function& function : functions) {
                if (isHelper(function) && helpers_.insert(&function).second) names_.insert(function.name);
            }
            for (const Function& function : functions) readIn(function.body);
        }
    }

private:
    static bool hasParameterIn(const Function& function, const std::set<const Symbol*>& parameters) {
        return std::ranges::any_of(function.parameters, [&](const Symbol* own) { return parameters.contains(own); });
    }

    bool isHelper(const Function& function) const {
        return hasParameterIn(function, habits_.followed) || hasParameterIn(function, habits_.passedOn);
    }

    void readIn(const Statement& statement) {
        if (names_.empty()) return;
        for (const Statement& child : statement.children) readIn(child);
        if (statement.kind != Statement::Kind::Simple) return;
        for (const Token* at = statement.tokens.data(); at < endOf(statement.tokens);) {
            const bool isDeclaration =
                !statement.scope->runs() && (at[-1].isAny("* & ~") || (at[-1].isWord() && !at[-1].is("new")));
            if (at[1].is("(") && names_.contains(at->text) && !isDeclaration) readCall(at, *statement.scope);
            at = evaluator_.program().bodies.contains(at) ? after(at) : at + 1;
        }
    }

    std::vector<const Function*> meaningsOf(const Token* callee, std::size_t count, Language language) const {
        std::vector<const Function*> all = valuesAt(evaluator_.program().functionsByName, callee->text);
        std::erase_if(all, [&](const Function* function) {
            return function->parameters.size() < count || !shareNames(function->body.scope->file->language, language);
        });
        std::vector<const Function*> owned = all;
        std::erase_if(owned, [callee](const Function* function) { return !callee[-2].is(ownerOf(*function)); });
        return owned.empty() || !callee[-1].isAny(". :: :") ? all : owned;
    }

    void readCall(const Token* callee, const Scope& scope) {
        const Language language = scope.file->language;
        std::vector<Outcome> arguments;
        if (language == Language::Lua && callee[-1].is(":"))
            arguments.emplace_back(Unevaluable("It is the object itself."));
        for (const Tokens argument : split(inside(callee + 1)))
            arguments.push_back(evaluator_.attempt(argument, scope));

        const std::vector<const Function*> meanings = meaningsOf(callee, arguments.size(), language);
        if (std::ranges::none_of(meanings, [this](const Function* function) { return isHelper(*function); })) return;
        const Function& helper = *meanings.front();
        const bool isExtension =
            !helper.parameters.empty() && helper.parameters[0] && holdsAny(helper.parameters[0]->type, "this");
        if (isExtension && !callee[-2].is(ownerOf(helper)))
            arguments.insert(arguments.begin(), Unevaluable("It is the object itself."));
        const bool namesConstant = std::ranges::any_of(arguments, [](const Outcome& argument) {
            return std::holds_alternative<Value>(argument) && !std::get<Value>(argument).constants.empty();
        });
        // `list.add(1, 2)` may be the method of any library.
        const bool isOnObject = callee[-1].isAny(". -> : ?.") && !callee[-2].isAny("this self super base") &&
                                !callee[-2].is(ownerOf(helper));
        Findings inner;
        const Call call = evaluator_.bind(helper, arguments);
        if (meanings.size() == 1) FilterFlow(evaluator_, habits_, inner, helper, &call).run();
        if (meanings.size() > 1 || (isOnObject && !namesConstant && !inner.filters.empty())) {
            findings_.failures.emplace(callee, concat("It is not certain which function ", quote(callee->text),
                                                      " is, and one of that name sets a filter."));
            return;
        }
        adopt(inner, callee, scope);
        if (hasParameterIn(helper, habits_.passedOn))
            findings_.failures.emplace(
                callee,
                concat(quote(callee->text), " passes an argument on to a filter in a way that is not followed."));
    }

    /// What the function did is put down to the call.
    void adopt(Findings& inner, const Token* callee, const Scope& scope) {
        for (FoundFilter& filter : inner.filters) {
            filter.file = scope.file;
            filter.at = callee;
            findings_.filters.push_back(std::move(filter));
        }
        findings_.usedAsBits.merge(inner.usedAsBits);
        findings_.usedAsCategory.merge(inner.usedAsCategory);
        findings_.usedAsGroup.merge(inner.usedAsGroup);
        findings_.understood.insert(callee);
        if (!inner.failures.empty())
            findings_.failures.emplace(callee,
                                       concat("In ", quote(callee->text), ": ", inner.failures.begin()->second));
    }

    Evaluator& evaluator_;
    Habits& habits_;
    Findings& findings_;
    std::set<const Function*> helpers_;
    std::set<std::string_view> names_;  // of the helpers whose calls are yet to be read
};

}  // namespace

void readAssignments(Evaluator& evaluator, Findings& findings) {
    const Program& program = evaluator.program();
    Habits habits;
    habits.usesBox2D3 = std::ranges::any_of(program.files, [](const SourceFile& file) {
        return file.language == Language::C && holdsAny(file.read.tokens, "b2ShapeDef b2DefaultFilter b2ShapeId");
    });
    for (const auto& [name, macro] : program.macros) {
        if (concernsFilters(macro->value, Language::C)) habits.changes[name];
    }
    std::vector<const Function*> functions;
    for (const Function& function : program.functions) {
        if (concernsFilters(function.body.tokens, function.body.scope->file->language)) functions.push_back(&function);
    }

    // The first pass only learns which functions change the filters of others.
    Findings trial;
    for (const Function* function : functions) FilterFlow(evaluator, habits, trial, *function).run();
    for (const Function* function : functions) FilterFlow(evaluator, habits, findings, *function).run();

    CallReader(evaluator, habits, findings).read();
}

}  // namespace b2scene::exchange::code
