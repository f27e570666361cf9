#pragma once

#include "model/exchange/game_code/filter_state.h"

namespace b2scene::exchange::code {

/// What one pass over the functions tells the next.
struct Habits {
    /// By function, the filters that it changes and did not make.
    std::map<std::string_view, std::set<std::string>> changes;
    std::set<std::string> changedAnywhere;
    /// The parameters that go into a filter: within their own function, and by way of a lambda or another call.
    std::set<const Symbol*> followed;
    std::set<const Symbol*> passedOn;
    /// `b2Filter` is then a plain struct, without defaults.
    bool usesBox2D3 = false;
};

/// Runs through one function, and reports each filter as it is when the function uses it or ends.
class FilterFlow {
public:
    /// `call` is given where the function is followed from one of its calls.
    FilterFlow(Evaluator& evaluator, Habits& habits, Findings& findings, const Function& function,
               const Call* call = nullptr)
        : evaluator_(evaluator),
          habits_(habits),
          findings_(findings),
          function_(function),
          call_(call),
          language_(function.body.scope->file->language) {}

    void run();

private:
    // The order of statements: filter_flow.cpp.
    void walk(const Statement& statement);
    void walkBlock(const Statement& block);
    void walkChoice(const Statement& choice);
    void walkCases(const Statement& choice, const FlowState& entry, FlowState& exit);
    void walkLoop(const Statement& loop);
    void walkSimple(const Statement& statement);
    void walkLambda(const Statement& lambda, const Statement& statement);
    void leave(const Holding& holding, Alternatives& alternatives);
    void use(const Holding& holding, FilterState& filter);
    void report(const Holding& holding, const FilterState& filter);
    std::string nameFor(const Holding& holding, const FilterState& filter) const;

    // What one statement does: filter_statements.cpp.
    void interpret(const Statement& statement);
    bool interpretAssignment(const Statement& statement);
    bool interpretSetter(const Statement& statement);
    bool assignWhole(Tokens target, Tokens type, Tokens value, const Statement& statement);
    void assignOutright(const Holding& holding, Alternatives alternatives, bool isMember);
    void setPart(const Holding& holding, Part part, const Token* at, std::string_view sign, const Outcome& outcome);
    PartState stateOf(Part part, const Token* at, const Outcome& outcome);
    void noteForeignChange(const Holding& holding, Part part);
    Outcome categoryNumbers(Tokens list, Part part, const Scope& scope);
    Outcome attempt(Tokens expression, const Scope& scope);

    // Filters within expressions: filter_expressions.cpp.
    std::optional<FilterState> madeBy(Tokens type, Tokens value, const Scope& scope);
    std::optional<FilterState> literalIn(Tokens type, Tokens value, const Scope& scope);
    std::optional<FilterState> readLiteral(const Token* brace, bool isFilter, const Scope& scope);
    void readFields(const Token* brace, bool isFilter, const Scope& scope, FilterState& filter);
    void scan(Tokens tokens, const Token* callee, const Statement& statement);
    void scanLambda(Tokens body, const Statement& statement);
    void scanLiteral(const Token* brace, const Token* callee, const Statement& statement);
    void pass(const Holding& holding, const Token* callee);
    void noteCall(const Token& callee);
    void distrustWithin(Tokens tokens);
    Holding holdingOf(Tokens path, const Scope& scope) const;

    /// A whole filter that was partly set anew before anything used it.
    struct Superseded {
        FilterState filter;
        bool isWhollyReplaced = false;
    };

    Evaluator& evaluator_;
    Habits& habits_;
    Findings& findings_;
    const Function& function_;
    const Call* call_;
    Language language_;

    FlowState state_;
    std::map<Holding, Holding> aliases_;
    std::map<Holding, std::vector<Superseded>> superseded_;
    std::set<const Token*> handled_;
    std::vector<Holding> receivers_;  // of the Kotlin lambdas around
    FlowState* afterBreak_ = nullptr;
    FlowState* afterContinue_ = nullptr;
    bool isCallInDoubt_ = false;  // the arguments may decide a branch, and which one they take is not worked out
    int conditions_ = 0;          // how many lie around the statement
};

}  // namespace b2scene::exchange::code
