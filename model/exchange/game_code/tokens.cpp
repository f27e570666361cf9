#include "model/exchange/game_code/tokens.h"

#include <algorithm>

#include "model/base/text.h"
#include "model/exchange/game_code/limits.h"

namespace b2scene::exchange::code {
namespace {

/// Empty for a token that opens nothing.
std::string_view closerOf(const Token& token, Language language) {
    if (token.is("(")) return ")";
    if (token.is("[")) return "]";
    if (token.is("{")) return "}";
    if (language != Language::Lua || !token.isWord()) return {};
    if (token.is("repeat")) return "until";
    return token.isAny("function if do") ? "end" : "";
}

bool isCloser(const Token& token, Language language) {
    return token.kind == Token::Kind::Sign ? token.isAny(") ] }")
                                           : language == Language::Lua && token.isAny("end until");
}

}  // namespace

bool isAmong(std::string_view word, std::string_view words) {
    if (word.empty()) return false;
    for (std::size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
    }
    return false;
}

std::string_view Token::unquoted() const {
    return kind == Kind::Text && text.size() >= 2 ? text.substr(1, text.size() - 2) : text;
}

std::vector<Token> balanced(Tokens tokens, Language language) {
    std::vector<Token> result(kEdgeTokens);
    result.reserve(tokens.size() + 2 * kEdgeTokens);
    std::vector<std::size_t> open;
    const auto closeInnermost = [&](Token closer) {
        Token& opener = result[open.back()];
        opener.reach = static_cast<int>(result.size() - open.back());
        closer.text = closerOf(opener, language);
        closer.kind = opener.kind;
        closer.reach = -opener.reach;
        result.push_back(closer);
        open.pop_back();
    };
    for (const Token& token : tokens) {
        if (isCloser(token, language)) {
            const auto isPartner = [&](std::size_t at) { return token.is(closerOf(result[at], language)); };
            if (std::ranges::none_of(open, isPartner)) continue;
            while (!isPartner(open.back())) closeInnermost(token);
            closeInnermost(token);
            continue;
        }
        if (!closerOf(token, language).empty()) open.push_back(result.size());
        if (open.size() > kDeepestSource)
            throw SourceOverLimit(concat("Line ", token.line, " is nested more than ", kDeepestSource, " deep."));
        result.push_back(token);
    }
    while (!open.empty()) closeInnermost(tokens.back());
    result.resize(result.size() + kEdgeTokens);
    return result;
}

const Token* findOutside(Tokens tokens, std::string_view words) {
    const Token* at = tokens.data();
    while (at < endOf(tokens) && !at->isAny(words)) at = after(at);
    return std::min(at, endOf(tokens));
}

std::vector<Tokens> split(Tokens tokens, std::string_view separators) {
    std::vector<Tokens> parts;
    for (const Token* start = tokens.data(); start < endOf(tokens);) {
        const Token* end = findOutside({start, endOf(tokens)}, separators);
        if (end != start) parts.emplace_back(start, end);
        start = end + 1;
    }
    return parts;
}

bool holdsAny(Tokens tokens, std::string_view words) {
    return std::ranges::any_of(tokens, [words](const Token& token) { return token.isAny(words); });
}

std::vector<std::string_view> pathOf(Tokens tokens) {
    std::vector<std::string_view> path;
    if (tokens.size() % 2 == 0) return path;
    for (std::size_t i = 0; i < tokens.size(); i += 2) {
        if (!tokens[i].isWord() || (i > 0 && !tokens[i - 1].isMemberSign())) return {};
        path.push_back(tokens[i].text);
    }
    return path;
}

}  // namespace b2scene::exchange::code
