#include "model/exchange/game_code/evaluator.h"

#include <algorithm>

#include "model/base/text.h"
#include "model/exchange/game_code/limits.h"
#include "model/scene/collision.h"

namespace b2scene::exchange::code {
namespace {

constexpr int kLongestChainOfConstants = 100;
constexpr int kMostConstantsOfValue = 2 * kCategoryLimit;  // they serve only to name things

template <class Work>
Outcome outcomeOf(Work work) {
    try {
        return work();
    } catch (const Unevaluable& reason) {
        return reason;
    }
}

Value valueIn(const Outcome& outcome) {
    if (const auto* reason = std::get_if<Unevaluable>(&outcome)) throw Unevaluable(*reason);
    return std::get<Value>(outcome);
}

Value asType(Value value, std::optional<IntegerType> type) {
    if (type) value.number = converted(value.number.value, *type);
    return value;
}

/// The expression of a function that has only one, or nothing.
Tokens soleResultOf(const Function& function) {
    const std::vector<Statement>& statements = function.body.children;
    if (statements.size() != 1 || statements[0].kind != Statement::Kind::Simple) return {};
    const Tokens tokens = statements[0].tokens;
    if (tokens[0].is("return")) return tokens.subspan(1);
    return tokens.data()[-1].isAny("= =>") ? tokens : Tokens();
}

}  // namespace

void Evaluator::spend(std::size_t steps) {
    steps_ += steps;
    if (steps_ > kMostSourceSteps)
        throw SourceOverLimit(concat("Following the filters takes more than ", kMostSourceSteps, " steps."));
}

Value Evaluator::evaluate(Tokens expression, Place place, const Call& call) {
    constexpr std::size_t kStepsOfToken = 20;
    spend((expression.size() + 1) * kStepsOfToken);
    if (depth_ >= kLongestChainOfConstants)
        throw Unevaluable(
            concat("It is defined by itself, or through more than ", kLongestChainOfConstants, " names."));
    if (std::ranges::any_of(expression, [&](const Token& token) { return token.branch != expression[0].branch; }))
        throw Unevaluable("Its value depends on an #if.");
    ++depth_;
    const Outcome outcome = outcomeOf([&] { return readExpression(*this, expression, place, call); });
    --depth_;
    return valueIn(outcome);
}

Outcome Evaluator::attempt(Tokens expression, const Scope& scope, const Call& call) {
    return outcomeOf([&] { return evaluate(expression, {&scope, expression.data()}, call); });
}

void Evaluator::requireUnchanged(const Symbol& symbol) {
    if (symbol.kind != Symbol::Kind::Constant) spend(program_.mutations.count(symbol.name()));
    const std::vector<Mutation> mutations = mutationsOf(program_, symbol);
    if (mutations.empty()) return;
    const Mutation& first = mutations.front();
    const std::string file = first.file == symbol.scope->file ? "" : concat(" of ", first.file->name);
    throw Unevaluable(concat(quote(symbol.name()), " is a variable that line ", first.at->line, file, " may change."));
}

Value Evaluator::valueOf(const Symbol& symbol, const Call& call) {
    if (symbol.kind == Symbol::Kind::Parameter) {
        const auto argument = call.arguments.find(&symbol);
        if (argument == call.arguments.end())
            throw Unevaluable(concat(quote(symbol.name()), " is a parameter."), &symbol);
        if (symbol.scope->runs()) requireUnchanged(symbol);
        return valueIn(argument->second);
    }
    if (call.entry && symbol.scope == call.entry->scope && symbol.kind != Symbol::Kind::Entry &&
        !holdsAny(symbol.type, "static"))
        return fieldOf(symbol, *call.entry);
    if (symbol.scope->isLocal() && !call.arguments.empty()) return workOut(symbol, call);
    auto found = known_.find(&symbol);
    if (found == known_.end()) found = known_.emplace(&symbol, outcomeOf([&] { return workOut(symbol, {}); })).first;
    return valueIn(found->second);
}

Value Evaluator::workOut(const Symbol& symbol, const Call& call) {
    const bool isNumber = symbol.kind != Symbol::Kind::Entry && symbol.kind != Symbol::Kind::Import &&
                          !symbol.parameters && !holdsAny(symbol.type, "float double Float Double bool boolean *");
    if (!isNumber) throw Unevaluable(concat(quote(symbol.name()), " is not a whole number."));
    if (symbol.kind != Symbol::Kind::Macro) requireUnchanged(symbol);
    if (symbol.value.empty() && symbol.ordinal < 0)
        throw Unevaluable(concat(quote(symbol.name()), " has no one value that the source settles."));

    const Place place{symbol.scope, symbol.kind == Symbol::Kind::Macro ? symbol.scope->extent.data() : symbol.at - 1};
    Tokens expression = symbol.value;
    if (expression.size() > 2 && expression[0].is("{") && !isScript(place.file().language) &&
        after(expression.data()) == endOf(expression))
        expression = inside(expression.data());
    Value value = expression.empty() ? Value() : evaluate(expression, place, call);
    if (symbol.ordinal > 0) value = {calculate("+", value.number, {symbol.ordinal}, Language::C)};
    if (value.constants.size() > kMostConstantsOfValue)
        value.constants.erase(value.constants.begin(), value.constants.end() - kMostConstantsOfValue);
    value.constants.push_back(&symbol);
    return asType(value, typeOf(symbol.type, place));
}

Value Evaluator::valueOf(const Symbols& meanings, std::string_view name, const Call& call) {
    if (meanings.empty()) throw Unevaluable(concat(quote(name), " is not a constant that the source defines."));
    spend(meanings.size());
    // A Kotlin property may have the name of the constructor's parameter that it is made from.
    if (call.entry && call.arguments.contains(meanings.front())) return valueOf(*meanings.front(), call);
    Value value = valueOf(*meanings.front(), call);
    for (const Symbol* other : std::span(meanings).subspan(1)) {
        if (valueOf(*other, call).number.value == value.number.value) continue;
        const auto placeOf = [](const Symbol& symbol) {
            return concat("line ", symbol.at->line, symbol.scope->file->name.empty() ? "" : " of ",
                          symbol.scope->file->name);
        };
        throw Unevaluable(concat(quote(name), " has one value in ", placeOf(*meanings.front()), " and another in ",
                                 placeOf(*other), "."));
    }
    return value;
}

Call Evaluator::bind(const Function& function, std::span<const Outcome> arguments) {
    Call call;
    for (std::size_t i = 0; i < function.parameters.size(); ++i) {
        const Symbol* parameter = function.parameters[i];
        if (!parameter) continue;
        Outcome argument = Unevaluable(concat("The call gives no ", quote(parameter->name()), "."));
        if (i < arguments.size()) {
            argument = arguments[i];
        } else if (!parameter->value.empty()) {
            argument = attempt(parameter->value, *parameter->scope);
        }
        if (auto* value = std::get_if<Value>(&argument))
            *value = asType(*value, typeOf(parameter->type, {parameter->scope, parameter->at}));
        call.arguments.emplace(parameter, std::move(argument));
    }
    return call;
}

Value Evaluator::resultOf(const Function& function, std::span<const Outcome> arguments, const Symbol* entry) {
    const Tokens result = soleResultOf(function);
    if (result.empty() || arguments.size() > function.parameters.size())
        throw Unevaluable(concat("It depends on what ", quote(function.name), " returns."));
    Call call = bind(function, arguments);
    if (entry) call.arguments.merge(constructorCallOf(*entry).arguments);
    call.entry = entry;
    const Place place{function.body.scope, result.data()};
    return asType(evaluate(result, place, call), typeOf(function.resultType, place));
}

Call Evaluator::constructorCallOf(const Symbol& entry, const Function** constructor) {
    std::vector<Outcome> arguments;
    for (const Tokens argument : split(entry.value)) arguments.push_back(attempt(argument, *entry.scope));
    std::vector<const Function*> constructors = valuesAt(program_.functionsByName, entry.scope->name);
    std::erase_if(constructors, [&entry](const Function* function) {
        return function->body.scope != entry.scope && function->body.scope->parent != entry.scope;
    });
    if (constructors.size() > 1) throw Unevaluable(concat(quote(entry.scope->name), " has several constructors."));
    Call call = constructors.empty() ? Call() : bind(*constructors[0], arguments);
    call.entry = &entry;
    if (constructor && !constructors.empty()) *constructor = constructors[0];
    return call;
}

Value Evaluator::fieldOf(const Symbol& field, const Symbol& entry) {
    const Function* constructor = nullptr;
    const Call call = constructorCallOf(entry, &constructor);
    if (field.kind == Symbol::Kind::Parameter || !field.value.empty()) {
        if (!field.at[-1].is("val")) requireUnchanged(field);
        return field.kind == Symbol::Kind::Parameter ? valueOf(field, call) : workOut(field, call);
    }
    std::vector<Mutation> mutations = mutationsOf(program_, field);
    if (field.kind == Symbol::Kind::Constant || holdsAny(field.type, "private")) {
        std::erase_if(mutations, [&](const Mutation& mutation) {
            return mutation.file != field.scope->file || mutation.at < field.scope->extent.data() ||
                   mutation.at > endOf(field.scope->extent);
        });
    }
    if (constructor && mutations.size() == 1 && mutations[0].at[1].is("=")) {
        for (const Statement& statement : constructor->body.children) {
            if (statement.kind != Statement::Kind::Simple || findOutside(statement.tokens, "=") != mutations[0].at + 1)
                continue;
            const Place place{statement.scope, mutations[0].at};
            return asType(evaluate({place.at + 2, endOf(statement.tokens)}, place, call), typeOf(field.type, place));
        }
    }
    throw Unevaluable(concat(quote(field.name()), " has no one value that the source settles."));
}

Value Evaluator::memberOf(const Symbol& entry, std::string_view name, bool isMethod) {
    if (name == "ordinal") return {{entry.ordinal}};
    const bool hasBody = (entry.at[1].is("(") ? after(entry.at + 1) : entry.at + 1)->is("{");
    Symbols fields = valuesAt(entry.scope->symbols, name);
    std::vector<const Function*> methods = valuesAt(program_.functionsByName, name);
    std::erase_if(methods, [&entry](const Function* method) { return method->body.scope->parent != entry.scope; });
    if (hasBody || (isMethod ? methods.size() != 1 : fields.empty()))
        throw Unevaluable(concat("It depends on the ", quote(name), " of ", quote(entry.name()), "."));
    // In Kotlin a property may have the name of the constructor's parameter, and comes after it.
    Value value = isMethod ? resultOf(*methods[0], {}, &entry) : fieldOf(*fields.back(), entry);
    std::erase_if(value.constants, [&entry](const Symbol* symbol) {
        return symbol->scope == entry.scope && symbol->kind != Symbol::Kind::Entry;
    });
    value.constants.push_back(&entry);
    return value;
}

std::optional<IntegerType> Evaluator::typeOf(Tokens words, Place place) const {
    const Language language = place.file().language;
    const auto type = integerTypeOf(words, language);
    if (type || words.empty() || language != Language::C) return type;
    for (const Symbol* alias : valuesAt(program_.members, words.back().text)) {
        if (holdsAny(alias->type, "typedef")) return integerTypeOf(alias->type, language);
        if (holdsAny(alias->type, "using")) return integerTypeOf(alias->value, language);
    }
    return std::nullopt;
}

}  // namespace b2scene::exchange::code
