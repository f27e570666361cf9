#include "model/exchange/game_code/macros.h"

#include <algorithm>

#include "model/base/text.h"

namespace b2scene::exchange::code {
namespace {

constexpr int kDeepestMacro = 32;
constexpr std::size_t kLongestExpansion = 10'000;  // tokens

/// Whether the macro means the same as a constant would: it is one token, or in brackets.
bool actsAsConstant(const Symbol& macro) {
    const Tokens text = macro.value;
    return !macro.parameters && !text.empty() && after(text.data()) == endOf(text);
}

class Expander {
public:
    Expander(Evaluator& evaluator, const SourceFile& file, Symbols& used)
        : evaluator_(evaluator), file_(file), used_(used) {}

    void expand(Tokens tokens, int depth) {
        evaluator_.spend(tokens.size());
        for (const Token* at = tokens.data(); at < endOf(tokens);) {
            const Symbol* macro = at->isWord() ? soleMacro(evaluator_.program(), at->text, file_) : nullptr;
            const bool hasArguments = at + 1 < endOf(tokens) && at[1].is("(");
            if (!macro || actsAsConstant(*macro) || (macro->parameters && !hasArguments)) {
                result.push_back(*at++);
                continue;
            }
            if (depth > kDeepestMacro || result.size() > kLongestExpansion) refuse(*macro);
            if (macro->parameters) {
                expand(contentOf(substituted(*macro, split(inside(at + 1)))), depth + 1);
                at = after(at + 1);
            } else {
                expand(macro->value, depth + 1);
                used_.push_back(macro);
                ++at;
            }
        }
    }

    std::vector<Token> result;

private:
    [[noreturn]] static void refuse(const Symbol& macro) {
        throw Unevaluable(concat("The macro ", quote(macro.name()), " cannot be expanded."));
    }

    static std::vector<Token> substituted(const Symbol& macro, const std::vector<Tokens>& arguments) {
        const std::vector<Tokens> parameters = split(inside(macro.parameters));
        if (parameters.size() != arguments.size()) refuse(macro);
        std::vector<Token> text;
        for (const Token& token : macro.value) {
            const auto found =
                std::ranges::find_if(parameters, [&token](Tokens name) { return name[0].is(token.text); });
            const Tokens part = found == parameters.end()
                                    ? Tokens(&token, 1)
                                    : arguments[static_cast<std::size_t>(found - parameters.begin())];
            text.insert(text.end(), part.begin(), part.end());
            if (text.size() > kLongestExpansion) refuse(macro);
        }
        return balanced(text, Language::C);
    }

    Evaluator& evaluator_;
    const SourceFile& file_;
    Symbols& used_;
};

}  // namespace

const Symbol* soleMacro(const Program& program, std::string_view name, const SourceFile& file) {
    const Symbols macros = findMacros(program, name, file);
    for (const Symbol* other : macros) {
        if (std::ranges::equal(other->value, macros[0]->value, {}, &Token::text, &Token::text)) continue;
        throw Unevaluable(concat("The macro ", quote(name), " is defined in several ways."));
    }
    return macros.empty() ? nullptr : macros[0];
}

std::vector<Token> expandMacros(Evaluator& evaluator, Tokens expression, const SourceFile& file, Symbols& used) {
    Expander expander(evaluator, file, used);
    expander.expand(expression, 0);
    return std::move(expander.result);
}

}  // namespace b2scene::exchange::code
