#pragma once

#include <variant>

#include "model/exchange/game_code/integer.h"
#include "model/exchange/game_code/lookup.h"

namespace b2scene::exchange::code {

struct Value {
    Integer number;
    Symbols constants;  // those whose bits it is made of, the outermost last; not the count of a shift
};

using Outcome = std::variant<Value, Unevaluable>;

/// What is known within one call of a function.
struct Call {
    std::map<const Symbol*, Outcome> arguments;
    const Symbol* entry = nullptr;  // of an enum, if the call is on one
};

/// Works out expressions. Whatever is not exactly known throws Unevaluable; past its limit it throws SourceOverLimit.
class Evaluator {
public:
    explicit Evaluator(const Program& program) : program_(program) {}

    Value evaluate(Tokens expression, Place place, const Call& call = {});
    Outcome attempt(Tokens expression, const Scope& scope, const Call& call = {});
    Value valueOf(const Symbol& symbol, const Call& call = {});
    /// That of all that a name may mean.
    Value valueOf(const Symbols& meanings, std::string_view name, const Call& call);
    Value resultOf(const Function& function, std::span<const Outcome> arguments, const Symbol* entry = nullptr);
    /// `PLAYER.bits` or `PLAYER.getBits()`.
    Value memberOf(const Symbol& entry, std::string_view name, bool isMethod);

    /// Converts to the parameters' types, and fills in their defaults.
    Call bind(const Function& function, std::span<const Outcome> arguments);
    /// Follows a typedef or an enum.
    std::optional<IntegerType> typeOf(Tokens words, Place place) const;

    /// Counts work against the limit.
    void spend(std::size_t steps);

    const Program& program() const { return program_; }
    /// The constants that have been read as the number of a bit and not as its value.
    std::set<const Symbol*> bitNumbers;

private:
    Value workOut(const Symbol& symbol, const Call& call);
    Call constructorCallOf(const Symbol& entry, const Function** constructor = nullptr);
    Value fieldOf(const Symbol& field, const Symbol& entry);
    void requireUnchanged(const Symbol& symbol);

    const Program& program_;
    std::map<const Symbol*, Outcome> known_;
    int depth_ = 0;
    std::size_t steps_ = 0;
};

/// Reads one expression, all of it.
Value readExpression(Evaluator& evaluator, Tokens expression, Place place, const Call& call);

}  // namespace b2scene::exchange::code
