#include <algorithm>
#include <utility>

#include "model/base/text.h"
#include "model/exchange/game_code/builtins.h"
#include "model/exchange/game_code/evaluator.h"
#include "model/exchange/game_code/macros.h"

namespace b2scene::exchange::code {
namespace {

constexpr int kDeepestExpression = 50;

/// From the loosest to the tightest. Kotlin's infix functions all bind as a shift does.
enum class Binding { None, Or, Xor, And, Shift, Sum, Product, Prefix, Power };

struct Operator {
    std::string_view sign;  // as calculate() takes it
    Binding binding = Binding::None;
};

Operator operatorOf(const Token& token, Language language) {
    if (token.isAny("+ -")) return {token.text, Binding::Sum};
    if (token.isAny("* / % //")) return {token.text, Binding::Product};
    if (language == Language::Kotlin || (language == Language::Plain && token.isAny("shl shr ushr xor"))) {
        const std::string_view sign = signOfInfix(token.text);
        return {sign, sign.empty() ? Binding::None : Binding::Shift};
    }
    if (token.is("|")) return {"|", Binding::Or};
    if (token.is("&")) return {"&", Binding::And};
    if (token.isAny("<< >> >>>")) return {token.text, Binding::Shift};
    if (token.is(language == Language::Lua ? "~" : "^")) return {"^", Binding::Xor};
    if (token.is(language == Language::Lua ? "^" : "**") && isScript(language)) return {"**", Binding::Power};
    return {};
}

void addConstants(Symbols& to, const Symbols& constants) {
    if (to.empty()) {
        to = constants;
        return;
    }
    for (const Symbol* constant : constants) {
        if (std::ranges::find(to, constant) == to.end()) to.push_back(constant);
    }
}

class ExpressionReader {
public:
    ExpressionReader(Evaluator& evaluator, Tokens tokens, Place place, const Call& call, int depth)
        : evaluator_(evaluator),
          at_(tokens.data()),
          end_(endOf(tokens)),
          place_(place),
          call_(call),
          language_(place.file().language),
          depth_(depth) {}

    Value readAll() {
        if (findOutside({at_, end_}, "? ?: ?? && || if when") != end_ ||
            (language_ == Language::Lua && findOutside({at_, end_}, "and or") != end_))
            throw Unevaluable("Its value depends on a condition.");
        Value value = readOperation(Binding::None);
        if (at_ < end_) refuseNext();
        return value;
    }

private:
    bool sees(std::string_view words) const { return at_ < end_ && at_->isAny(words); }

    [[noreturn]] void refuseNext() const {
        if (at_ >= end_) throw Unevaluable("A number is missing at the end.");
        if (at_->is("[")) throw Unevaluable("It is taken from an array or a table by an index.");
        throw Unevaluable(concat(quote(at_->text), " is not part of a constant expression."));
    }

    Value read(Tokens tokens) const {
        return ExpressionReader(evaluator_, tokens, place_, call_, depth_ + 1).readAll();
    }

    Tokens takeBracket() {
        if (!sees("(")) refuseNext();
        return inside(std::exchange(at_, after(at_)));
    }

    Value combine(std::string_view sign, Value left, const Value& right) const {
        if (language_ == Language::Plain && sign == "^" && left.number.value == 2 && left.constants.empty())
            throw Unevaluable("'^' is a power in Lua and an exclusive or elsewhere. Write the number itself.");
        left.number = calculate(sign, left.number, right.number, language_);
        if (isAmong(sign, "| & ^ + -")) {
            addConstants(left.constants, right.constants);
        } else {
            if (isAmong(sign, "<< **")) evaluator_.bitNumbers.insert(right.constants.begin(), right.constants.end());
            left.constants.clear();
        }
        return left;
    }

    /// Takes the operators that bind more tightly than `floor`.
    Value readOperation(Binding floor) {
        if (++depth_ > kDeepestExpression) throw Unevaluable("The expression is nested too deeply.");
        Value value = readPrefixed();
        while (at_ < end_) {
            const Operator next = operatorOf(*at_, language_);
            if (next.binding <= floor) break;
            ++at_;
            value = combine(next.sign, value, readOperation(std::min(next.binding, Binding::Prefix)));
        }
        --depth_;
        return value;
    }

    Value readPrefixed() {
        if (sees("~ - +")) {
            const std::string_view sign = at_++->text;
            Value value = readOperation(Binding::Prefix);
            value.number = calculate(sign, value.number, language_);
            return value;
        }
        if (sees("(") && after(at_) < end_ && isType(inside(at_))) {
            const Tokens type = takeBracket();
            return cast(readOperation(Binding::Prefix), type);
        }
        Value value = readOperand();
        while (sees(". as")) value = readPostfix(value);
        return value;
    }

    bool isType(Tokens words) const {
        const auto isPartOfName = [](const Token& token) { return token.isWord() || token.isAny(". ::"); };
        if (words.empty() || !std::ranges::all_of(words, isPartOfName) || language_ == Language::Lua) return false;
        if (evaluator_.typeOf(pathOf(words).empty() ? words : words.last(1), place_)) return true;
        const auto scopes = valuesAt(evaluator_.program().classes, words.back().text);
        return language_ != Language::JavaScript &&
               (words.back().is("Category") ||
                std::ranges::any_of(scopes, [](const Scope* scope) { return scope->kind == Scope::Kind::Enum; }));
    }

    Value cast(Value value, Tokens words) const {
        if (const auto type = evaluator_.typeOf(words, place_)) value.number = converted(value.number.value, *type);
        return value;
    }

    /// Kotlin's `.toShort()`, `.inv()` and `.or(x)`, and TypeScript's `as number`.
    Value readPostfix(Value value) {
        if (at_ + 1 >= end_ || !at_[1].isWord() || (at_->is("as") && language_ != Language::JavaScript)) refuseNext();
        const Token& name = at_[1];
        const bool isAssertion = at_->is("as");
        at_ += 2;
        if (isAssertion) return value;
        const auto type = typeOfConversion(name.text);
        const std::string_view sign = signOfInfix(name.text);
        if (!type && sign.empty() && !name.is("inv"))
            throw Unevaluable(concat("It depends on ", quote(name.text), "."));
        const Tokens argument = takeBracket();
        if (!sign.empty()) return combine(sign, value, read(argument));
        value.number = type ? converted(value.number.value, *type) : converted(~value.number.value, value.number.type);
        return value;
    }

    Value readOperand() {
        if (sees("(")) return read(takeBracket());
        if (sees("::")) ++at_;
        if (at_ < end_ && at_->kind == Token::Kind::Number) return {readLiteral(at_++->text, language_)};
        if (at_ >= end_ || !at_->isWord()) refuseNext();
        if (sees("static_cast") && at_[1].is("<")) {
            const Tokens type(at_ + 2, findOutside({at_ + 1, end_}, ">"));
            if (endOf(type) == end_ || !isType(type)) throw Unevaluable("The cast is to a type that is not known.");
            at_ = endOf(type) + 1;
            return cast(read(takeBracket()), type);
        }
        const Token* start = at_++;
        const auto isKotlinMethod = [](const Token* name) {
            return name[1].is("(") &&
                   (typeOfConversion(name->text) || name->is("inv") || !signOfInfix(name->text).empty());
        };
        while (at_ + 1 < end_ && at_->isMemberSign() && at_[1].isWord() && !isKotlinMethod(at_ + 1)) at_ += 2;
        const Tokens name(start, at_);
        return sees("(") ? readCall(name) : readName(pathOf(name));
    }

    Symbols find(Path path) const {
        evaluator_.spend(evaluator_.program().members.count(path.back()));
        return findSymbols(evaluator_.program(), path, place_);
    }

    /// The entry of an enum whose member `path` names.
    const Symbol* entryOf(Path path) const {
        if (path.size() == 1) return path[0] == "ordinal" ? call_.entry : nullptr;
        const Symbols found = find(path.first(path.size() - 1));
        return found.size() == 1 && found[0]->kind == Symbol::Kind::Entry ? found[0] : nullptr;
    }

    Value readName(Path path) const {
        if (const Symbol* macro = soleMacro(evaluator_.program(), path.back(), place_.file());
            macro && path.size() == 1) {
            Value value = evaluator_.evaluate(macro->value, place_, call_);
            value.constants.push_back(macro);
            return value;
        }
        if (const Symbol* entry = entryOf(path)) return evaluator_.memberOf(*entry, path.back(), false);
        const Symbols meanings = find(path);
        if (const auto builtin = builtinConstant(path, language_); builtin && meanings.empty()) return {*builtin};
        if (meanings.empty() && path.size() > 1) {
            const Symbols roots = findLexically(path[0], place_);
            if (!roots.empty() && roots[0]->kind == Symbol::Kind::Parameter)
                throw Unevaluable(concat(quote(path[0]), " is a parameter."));
        }
        return evaluator_.valueOf(meanings, join(Names(path.begin(), path.end()), "."), call_);
    }

    Value readCall(Tokens name) {
        const std::vector<std::string_view> path = pathOf(name);
        const Tokens list = takeBracket();
        const std::vector<Tokens> arguments = split(list);
        if (isType(name) || name.back().isAny("unchecked to_underlying")) return cast(read(list), name.last(1));
        if (name.back().isAny("UINT64_C")) return {converted(read(list).number.value, kUint64)};
        if (name.back().isAny("parseInt tonumber") && arguments.size() == 2 && list[0].kind == Token::Kind::Text &&
            arguments[0].size() == 1) {
            const std::int64_t base = read(arguments[1]).number.value;
            if (base == 2 || base == 10 || base == 16) return {readDigits(list[0].unquoted(), static_cast<int>(base))};
        }
        if (isBuiltinFunction(path)) return readBuiltinCall(path, arguments);
        if (const Symbol* entry = entryOf(path); entry && arguments.empty())
            return evaluator_.memberOf(*entry, path.back(), true);
        return readOwnCall(path, arguments);
    }

    Value readBuiltinCall(Path path, const std::vector<Tokens>& arguments) const {
        std::vector<Integer> numbers;
        Symbols constants;
        for (const Tokens argument : arguments) {
            const Value value = read(argument);
            numbers.push_back(value.number);
            if (isAmong(path.back(), "bor band bxor bnot")) {
                addConstants(constants, value.constants);
            } else if (numbers.size() == 2) {
                evaluator_.bitNumbers.insert(value.constants.begin(), value.constants.end());
            }
        }
        const auto result = callBuiltin(path, numbers);
        if (!result) throw Unevaluable(concat(quote(path.back()), " has the wrong number of arguments."));
        return {*result, constants};
    }

    /// Only a function that no other can be taken for.
    Value readOwnCall(Path path, const std::vector<Tokens>& arguments) const {
        const auto functions = valuesAt(evaluator_.program().functionsByName, path.back());
        if (functions.size() != 1 || !shareNames(functions[0]->body.scope->file->language, language_) ||
            (path.size() > 1 && path[path.size() - 2] != ownerOf(*functions[0])))
            throw Unevaluable(concat("It depends on what ", quote(path.back()), " returns."));
        std::vector<Outcome> values;
        values.reserve(arguments.size());
        for (const Tokens argument : arguments) values.emplace_back(read(argument));
        return evaluator_.resultOf(*functions[0], values);
    }

    Evaluator& evaluator_;
    const Token* at_;
    const Token* end_;
    Place place_;
    const Call& call_;
    Language language_;
    int depth_;
};

}  // namespace

Value readExpression(Evaluator& evaluator, Tokens expression, Place place, const Call& call) {
    Symbols macros;
    const std::vector<Token> tokens =
        balanced(expandMacros(evaluator, expression, place.file(), macros), place.file().language);
    Value value = ExpressionReader(evaluator, contentOf(tokens), place, call, 0).readAll();
    addConstants(value.constants, macros);
    return value;
}

}  // namespace b2scene::exchange::code
