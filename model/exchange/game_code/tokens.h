#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/exchange/game_code/language.h"

namespace b2scene::exchange::code {

/// Whether `word` is one of `words`, which spaces divide.
bool isAmong(std::string_view word, std::string_view words);

struct Token {
    enum class Kind : std::uint8_t { Edge, Word, Number, Text, Sign };

    std::string_view text;
    int line = 0;
    int reach = 0;   // from a bracket to its partner, in tokens; Lua's blocks count as brackets
    int branch = 0;  // tells the branches of #if apart; 0 outside of any
    Kind kind = Kind::Edge;
    bool startsLine = true;

    bool is(std::string_view other) const { return text == other; }
    bool isAny(std::string_view others) const { return isAmong(text, others); }
    bool isWord() const { return kind == Kind::Word; }
    bool isAssignment() const { return kind == Kind::Sign && isAny("= |= &= ^= += -= *= /= %= <<= >>= >>>= ||= ?\?="); }
    bool isMemberSign() const { return kind == Kind::Sign && isAny(". -> :: ?."); }
    bool endsOperand() const { return (kind != Kind::Sign && kind != Kind::Edge) || reach < 0; }
    /// A string without its quotes, or anything else as it is.
    std::string_view unquoted() const;
};

using Tokens = std::span<const Token>;

/// A list of tokens has so many of Kind::Edge at each end, so that a token's neighbours can always be looked at.
constexpr std::size_t kEdgeTokens = 3;

struct MacroText {
    std::vector<Token> tokens;  // from its name on
    bool takesArguments = false;
};

struct TokenizedText {
    std::vector<Token> tokens;
    std::vector<MacroText> macros;
};

/// Leaves out comments and what `#if 0` disables, and completes the brackets of a fragment. The tokens point into
/// `text`. Throws SourceOverLimit.
TokenizedText tokenize(std::string_view text, Language language);

/// Pairs the brackets, adds the missing ones and the edges, and drops stray ones. Throws SourceOverLimit.
std::vector<Token> balanced(Tokens tokens, Language language);

/// Without the edges.
inline Tokens contentOf(const std::vector<Token>& tokens) {
    return Tokens(tokens).subspan(kEdgeTokens, tokens.size() - 2 * kEdgeTokens);
}

inline const Token* endOf(Tokens tokens) {
    return tokens.data() + tokens.size();
}

/// What follows a token, or the whole bracket that it opens.
inline const Token* after(const Token* at) {
    return at + (at->reach > 0 ? at->reach : 0) + 1;
}

inline Tokens inside(const Token* opener) {
    return {opener + 1, opener + (opener->reach > 0 ? opener->reach : 1)};
}

/// The first of `words` outside of brackets, or the end.
const Token* findOutside(Tokens tokens, std::string_view words);

/// Divides at the separators outside of brackets, and leaves out empty parts.
std::vector<Tokens> split(Tokens tokens, std::string_view separators = ",");

bool holdsAny(Tokens tokens, std::string_view words);

/// The words of `a.b::c`; none if the tokens are anything else.
std::vector<std::string_view> pathOf(Tokens tokens);

}  // namespace b2scene::exchange::code
